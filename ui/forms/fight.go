package forms

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// Fight takes what a fight did to each of some characters, down one column.
func Fight(d desk.Desk, who []*model.Character) {
	about, names := "Damage for each, such as 7 or 2d6; +3 heals. Tab or Down goes to the next.", Names(who)
	if _, severity, wounds := command.Wounding(d.Scene()); wounds {
		var grades []string
		for _, o := range severity.Options {
			grades = append(grades, o.Value)
		}
		about += fmt.Sprintf(" Follow it with a wound (%s), and what that is if you like: 7 %s gashed thigh.", strings.Join(grades, ", "), grades[len(grades)/3])
	}
	Offer(d, Form{
		Verb: model.Verb{Do: "fight", Label: "After a fight", About: about, New: func() model.Command { return &command.Fight{Who: names} }},
		Beside: func(f form.Field) w.Node {
			ch := d.Scene().Party.Named(f.Label)
			if ch == nil {
				return nil
			}
			stats := d.Scene().With(ch).Display().Stats
			health := stats[max(0, slices.IndexFunc(stats, func(s model.Stat) bool { return s.Kind == model.Meter }))]
			return w.Small(fmt.Sprintf("%d of %d", health.Now, health.Max)).Size(13)
		},
	})
}
