package cairn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

type attribute int

const (
	str attribute = iota
	dex
	wil
)

var attributes = [...]attribute{str, dex, wil}

func (a attribute) String() string { return attributeGauges[a].Name }
func (a attribute) key() string    { return [...]string{"str", "dex", "wil"}[a] }

// attributeHeadings are what other games' rosters call them.
var attributeHeadings = [...][]string{{"Strength"}, {"Dexterity", "Agility", "AGI"}, {"Willpower", "Will", "Wisdom", "WIS", "Charisma", "CHA"}}

// sheet is saved as it stands.
type sheet struct {
	Str     model.Ability `json:"str"`
	Dex     model.Ability `json:"dex"`
	Wil     model.Ability `json:"wil"`
	HP      int           `json:"hp"`
	MaxHP   int           `json:"max_hp"`
	Armor   int           `json:"armor,omitempty"`
	Fatigue int           `json:"fatigue,omitempty"`
	Slots   int           `json:"slots,omitempty"` // if they aren't those of the house rules
	// Camped is whether they have rested today, and Wanting whether they were Deprived when yesterday ended (K42).
	Camped  bool `json:"camped,omitempty"`
	Wanting bool `json:"wanting,omitempty"`
	Unslept bool `json:"unslept,omitempty"` // they missed a day's camp, and haven't made one since (K17)
}

const mostScore, mostCount = 99, 999

func of(ch *model.Character) *sheet { return ch.Sheet.(*sheet) }

func (s *sheet) score(a attribute) *model.Ability {
	return [...]*model.Ability{&s.Str, &s.Dex, &s.Wil}[a]
}

func (s *sheet) lowered() bool { return s.Str.Lowered() || s.Dex.Lowered() || s.Wil.Lowered() }

func (s *sheet) Clone() model.Sheet      { return new(*s) }
func (*sheet) Things() []*model.Thing    { return nil }
func (s *sheet) Encode() ([]byte, error) { return json.Marshal(s) }

func (s *sheet) Public(model.Secrets) model.Sheet {
	public := *s
	for _, a := range attributes {
		*public.score(a) = s.score(a).Public()
	}
	return &public
}

func (g *game) NewSheet(model.Scene) model.Sheet { return new(sheet) }

func (g *game) DecodeSheet(data []byte) (model.Sheet, error) {
	s := new(sheet)
	return s, model.DecodeSaved(data, s)
}

func (g *game) SheetFields(scene model.Scene) []form.Field {
	s := of(scene.Who)
	var originals, currents []form.Field
	for _, a := range attributes {
		score := s.score(a)
		originals = append(originals, form.Field{Key: a.key(), Label: a.String(), Headings: attributeHeadings[a], Required: true, Relative: true, Value: form.Level(
			func() int { return score.Original }, 1, form.UpTo(mostScore), func(n int) {
				score.Original = n
				score.Mark(model.Mark{By: max(0, -score.Now()), Why: "set by the GM", At: scene.Party.Now})
			})})
		currents = append(currents, form.Field{Key: a.key() + "_now", Label: a.String() + " now", Hint: "As above", More: true, Relative: true, Value: form.Level(
			score.Now, 0, form.UpTo(mostScore), func(n int) {
				score.Mark(model.Mark{By: n - score.Now(), Why: "set by the GM", At: scene.Party.Now})
			})})
	}
	return slices.Concat(originals, []form.Field{
		{Key: "max_hp", Label: "Maximum HP", Required: true, Relative: true, Value: form.Level(
			func() int { return s.MaxHP }, 1, form.UpTo(mostCount), func(n int) { s.HP, s.MaxHP = min(n, s.HP+max(0, n-s.MaxHP)), n })},
		{Key: "hp", Label: "HP", Headings: []string{"Hit protection"}, Hint: "Full", Relative: true, Value: form.Level(
			func() int { return s.HP }, 0, func() int { return s.MaxHP }, func(n int) { s.HP = n })},
		{Key: "armor", Label: "Armour", Hint: "0", Relative: true, Value: form.Int(&s.Armor, 0, g.Pack.MostArmor)},
		{Key: "fatigue", Label: "Fatigue", Hint: "0", More: true, Relative: true, Value: form.Int(&s.Fatigue, 0, mostCount)},
		{Key: "max_slots", Label: "Slots", Hint: "By kind; a mule has 6", More: true, Value: form.Amount(&s.Slots, 1, 100)},
	}, currents)
}

func (g *game) CheckSheet(ch *model.Character) error {
	s := of(ch)
	for _, a := range attributes {
		if score := s.score(a); score.Original < 1 || score.Now() < 0 || a == str && score.Now() == 0 && !ch.Dead {
			return fmt.Errorf("%s can't be %d of %d", a, score.Now(), score.Original)
		}
	}
	if s.HP < 0 || s.HP > s.MaxHP || min(s.Fatigue, s.Armor, s.Slots) < 0 {
		return errors.New("HP, Fatigue, armour or slots are outside their limits")
	}
	return nil
}
