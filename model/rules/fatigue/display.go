package fatigue

import (
	"encoding/json"
	"fmt"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) Describe(scene model.Scene) model.Display {
	ch, s := scene.Who, of(scene.Who)
	var d model.Display
	var needs []string
	hp := model.Stat{Key: "hp", Label: "HP", Kind: model.Meter, Now: s.hp, Max: s.maxHP(), Usual: s.baseHP, Public: true}
	if s.hp < hp.Max {
		hp.Cure = "a recovery check in a rest watch, Recover, or magic"
		needs = append(needs, fmt.Sprintf("rest for %d HP", hp.Max-s.hp))
	}
	for _, w := range s.wounds {
		cure := g.cure(w.severity)
		hp.Marks = append(hp.Marks, model.Mark{By: -w.size, Why: w.severity.String() + " wound, to maximum HP", At: w.at})
		hp.Cure = cure
		d.Tags = append(d.Tags, model.Tag{
			Name: form.Capital(w.severity.String()) + " wound", Detail: w.name, Tone: model.Bad, Secret: w.Secret,
			About: fmt.Sprintf("Since day %d, it lowers maximum HP by %d. It takes %s.", w.at.Day(), w.size, cure),
			Offers: []model.Offer{
				{Label: "Heal by magic", Do: "magic-heal", Given: []form.Setting{{Key: "wound", Text: w.severity.String()}}},
				{Label: "Take it away", Do: "wound", Given: []form.Setting{{Key: "severity", Text: w.severity.String()}, {Key: "name", Text: w.name}, {Key: "remove", Text: "true"}}, Ready: true},
			},
		})
	}
	if len(s.wounds) > 0 {
		needs = append(needs, "care for "+form.Plural(len(s.wounds), "wound"))
	}
	level := len(s.levels)
	fatigue := model.Stat{
		Key: "fatigue", Label: "Fatigue", Kind: model.Ladder, Now: level, Max: g.top(), Step: g.Ladder[level].Name, Marks: s.levels, Public: true,
	}
	if level > 0 {
		fatigue.Cure = fmt.Sprintf("a rest watch for each level; at most %d in 24 hours, besides those from Recover", g.Rest.DailyLevels+s.extraLevels)
		needs = append(needs, g.restNeeded(scene))
		if !g.canEase(s, scene.Party.Now) {
			fatigue.Aside = "at its limit"
			fatigue.Cure = "nothing just now. It takes " + fatigue.Cure
		}
	}
	strain := model.Stat{Key: "strain", Label: "Strain", Kind: model.Tally, Now: s.strain, Public: true}
	if s.strain > 0 {
		strain.Cure = "a short rest, or any rest watch"
	}
	if s.lasting > 0 {
		strain.Aside = fmt.Sprintf("%d lasting", s.lasting)
	}
	d.Stats = []model.Stat{hp, fatigue, strain}
	if s.lasting > 0 {
		d.Stats = append(d.Stats, model.Stat{Key: "lasting_strain", Label: "Lasting strain", Kind: model.Tally, Now: s.lasting, Minor: true, Public: true})
	}
	if s.sleep.Deprived {
		d.Tags = append(d.Tags, model.Tag{
			Name: "Sleepless", Tone: model.Bad, About: "Nothing heals until a whole watch is slept, with no guard's shift in it.",
			Secret: s.sleep.SpoiltBy != (model.ID{}) && scene.Campaign.Secrets()[s.sleep.SpoiltBy],
		})
		needs = append(needs, "a whole watch of sleep")
	}
	for _, c := range ch.Conditions {
		d.Tags = append(d.Tags, c.Tag(scene))
	}
	d.Recovery = form.And(needs)
	d.Notes = []string{fmt.Sprintf("HD %s, CON %+d, WIL %+d, caster %+d", s.hd, s.con, s.wil, s.caster)}
	if s.healer {
		d.Notes = append(d.Notes, "A Healer")
	}
	if note := g.sleepNote(ch); note != "" {
		d.Notes = append(d.Notes, note)
	}
	return d
}

func (g *game) cure(sev severity) string {
	magic := g.Wounds.of(sev).Magic
	if sev.grave() {
		return fmt.Sprintf("tending with a Healer and a medical kit, or %d specialist healing", magic)
	}
	return fmt.Sprintf("tending in a rest watch, or %d magical healing", magic)
}

func (g *game) Report(ch *model.Character) ([]byte, error) {
	s := of(ch)
	wounds := make([]string, len(s.wounds))
	for i, w := range s.wounds {
		wounds[i] = w.severity.String()
	}
	return json.Marshal(struct {
		HP      int      `json:"hp"`
		MaxHP   int      `json:"max_hp"`
		Fatigue int      `json:"fatigue"`
		Strain  int      `json:"strain"`
		Lasting int      `json:"lasting_strain"`
		Wounds  []string `json:"wounds"`
	}{s.hp, s.maxHP(), len(s.levels), s.strain, s.lasting, wounds})
}
