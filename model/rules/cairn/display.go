package cairn

import (
	"encoding/json"
	"fmt"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) Describe(scene model.Scene) (d model.Display) {
	ch, s := scene.Who, of(scene.Who)
	hp := model.Stat{Key: "hp", Label: "HP", Kind: model.Meter, Now: s.HP, Max: s.MaxHP, Public: true}
	fatigue := model.Stat{Key: "fatigue", Label: "Fatigue", Kind: model.Tally, Now: s.Fatigue, Public: true}
	switch {
	case s.Fatigue > 0 || ch.Is(deprived):
		d.Recovery = "a rest with a meal"
	case g.full(ch):
		d.Recovery = "a free slot, and then a breather"
	case s.HP < s.MaxHP:
		d.Recovery = "a breather"
	}
	if s.HP < s.MaxHP {
		hp.Cure = "a breather, with a slot free and unless they are Deprived"
	}
	if s.Fatigue > 0 {
		fatigue.Cure = "a rest with a meal"
	}
	d.Stats = []model.Stat{hp}
	for _, a := range attributes {
		score := s.score(a)
		stat := model.Stat{Key: a.key() + "_now", Label: a.String(), Kind: model.Score, Now: score.Now(), Max: score.Original, Marks: score.Marks, Public: true}
		if score.Lowered() {
			price := g.Currency.Format(g.camp.Week.Cost(ch))
			stat.Cure = fmt.Sprintf("a full rest (%s in a settlement, %s)", form.Plural(g.Upkeep.WeekDays, "day"), price)
			d.Recovery = "a full rest: " + price
		}
		d.Stats = append(d.Stats, stat)
	}
	used, most := g.used(ch), g.capacity(ch)
	slots := model.Stat{Label: "Slots", Kind: model.Tally, Now: used, Public: true, About: fmt.Sprintf(
		"%d of %d are in use: %d for items and coins, and %d for Fatigue.", used, most, used-s.Fatigue, s.Fatigue)}
	d.Stats = append(d.Stats, fatigue, slots, model.Stat{Key: "armor", Label: "Armour", Kind: model.Tally, Now: s.Armor, Minor: true, Public: true})
	for _, c := range ch.Conditions {
		tag := c.Tag(scene)
		if strings.EqualFold(c.Name, critical) {
			tag.Offers = append(tag.Offers, model.Offer{Label: "Bandage", Do: "aid", Ready: true})
		}
		d.Tags = append(d.Tags, tag)
	}
	if g.full(ch) || used > most {
		d.Tags = append(d.Tags, model.Tag{
			Name: "Full pack", Detail: fmt.Sprintf("%d of %d", used, most), Tone: model.Bad, About: slots.About + " With none free, a person has no HP.",
			Offers: []model.Offer{{Label: "Hand something over", Do: "move"}, {Label: "Drop something", Do: "give"}},
		})
	}
	return d
}

func (g *game) Report(ch *model.Character) ([]byte, error) {
	s := of(ch)
	return json.Marshal(struct {
		Str      int  `json:"str"`
		Dex      int  `json:"dex"`
		Wil      int  `json:"wil"`
		HP       int  `json:"hp"`
		MaxHP    int  `json:"max_hp"`
		Armor    int  `json:"armor"`
		Fatigue  int  `json:"fatigue"`
		Deprived bool `json:"deprived"`
		Slots    int  `json:"slots"`
	}{s.Str.Now(), s.Dex.Now(), s.Wil.Now(), s.HP, s.MaxHP, s.Armor, s.Fatigue, ch.Is(deprived), g.used(ch)})
}
