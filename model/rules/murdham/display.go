package murdham

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) Describe(scene model.Scene) model.Display {
	ch, s := scene.Who, of(scene.Who)
	price := g.Currency.Format(g.Lodging.FullRest.Money)
	week := fmt.Sprintf("a full rest (%s in a settlement, %s)", form.Plural(g.Lodging.FullRestDays, "day"), price)
	day := "a day rest with food, drink and sleep"
	health := model.Stat{Key: "health", Label: "Health", Kind: model.Meter, Now: s.health, Max: s.maxHealth(), Public: true}
	d := model.Display{}
	if s.health < health.Max {
		health.Cure, d.Recovery = day, day
	}
	d.Stats = []model.Stat{health}
	for _, a := range abilities {
		score := s.scores[a]
		stat := model.Stat{
			Key: a.key() + "_now", Label: a.String(), Kind: model.Score, Now: score.Now(), Max: score.Original, Marks: score.Marks, Public: true,
		}
		if slices.ContainsFunc(score.Marks, func(m model.Mark) bool { return !m.Permanent && m.By < 0 }) {
			stat.Cure = week
		}
		// Players read Recovery, so a loss that a blessing hides mustn't show in it.
		if stat.Cure != "" && stat.Now < stat.Max {
			d.Recovery = "a full rest: " + price
		}
		d.Stats = append(d.Stats, stat)
	}
	omens := model.Stat{Key: "omens", Label: "Omens", Kind: model.Pips, Now: s.omens, Max: s.maxOmens, Public: true}
	if s.omens < s.maxOmens {
		omens.Cure = week
	}
	d.Stats = append(d.Stats, omens)
	if s.maxMana > 0 {
		d.Stats = append(d.Stats, model.Stat{Key: "mana", Label: "Mana", Kind: model.Meter, Now: s.mana, Max: s.maxMana, Minor: true, Public: true})
	}
	if s.corruption > 0 {
		d.Stats = append(d.Stats, model.Stat{Key: "corruption", Label: "Corruption", Kind: model.Tally, Now: s.corruption, Minor: true, Public: true})
	}
	for _, c := range ch.Conditions {
		tag := c.Tag(scene)
		if strings.EqualFold(c.Name, sick) {
			tag.Detail = fmt.Sprintf("%d of %d saves", c.Progress, g.Body.DiseasePasses)
		}
		if c.Until == fullRest {
			d.Recovery = "a full rest: " + price
		}
		d.Tags = append(d.Tags, tag)
	}
	g.describeLoad(ch, &d)
	d.Notes = append(d.Notes, form.Plural(g.awake(ch), "watch")+" since a day rest")
	return d
}

func (g *game) describeLoad(ch *model.Character, d *model.Display) {
	load := g.spec.Load(&ch.Pack)
	free, most := g.capacity(ch)
	note := fmt.Sprintf("Carries %s bulk; over %s is Encumbered, and %s is the limit", load, free, most)
	d.Notes = append(d.Notes, note)
	if load > most {
		d.Tags = append(d.Tags, model.Tag{Name: "Overloaded", Detail: load.String() + " of " + most.String(), About: note + ".", Tone: model.Bad})
	} else if load > free {
		d.Tags = append(d.Tags, model.Tag{Name: "Encumbered", About: note + "."})
	}
}

func (g *game) Report(ch *model.Character) ([]byte, error) {
	s := of(ch)
	return json.Marshal(struct {
		Str        int     `json:"str"`
		Agi        int     `json:"agi"`
		Wit        int     `json:"wit"`
		Health     int     `json:"health"`
		MaxHealth  int     `json:"max_health"`
		Omens      int     `json:"omens"`
		MaxOmens   int     `json:"max_omens"`
		Mana       int     `json:"mana"`
		Corruption int     `json:"corruption"`
		Bulk       float64 `json:"bulk"`
		Encumbered bool    `json:"encumbered"`
	}{
		s.scores[str].Now(), s.scores[agi].Now(), s.scores[wit].Now(), s.health, s.maxHealth(), s.omens, s.maxOmens,
		s.mana, s.corruption, g.spec.Load(&ch.Pack).Number(), g.encumbered(ch),
	})
}
