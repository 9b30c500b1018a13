package murdham

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

type ability int

const (
	str ability = iota
	agi
	wit
)

var abilities = [...]ability{str, agi, wit}

func (a ability) String() string { return scoreGauges[a].Name }
func (a ability) key() string    { return [...]string{"str", "agi", "wit"}[a] }

// abilityHeadings are what other games' rosters call them.
var abilityHeadings = [...][]string{{"Strength"}, {"Agility", "Dexterity", "DEX"}, {"Wits", "Wisdom", "WIS", "Willpower", "WIL", "Intelligence", "INT"}}

type sheet struct {
	scores          [len(abilities)]model.Ability
	health          int
	omens, maxOmens int
	mana, maxMana   int
	corruption      int
	awake           model.Time // since the last day rest: whole watches, and the minutes spent in this one
}

const maxPool = 999

func of(ch *model.Character) *sheet { return ch.Sheet.(*sheet) }

func (s *sheet) maxHealth() int { return s.scores[str].Now() }

// mark moves a current score. Health falls with STR, but not below 1 (M2).
func (s *sheet) mark(a ability, m model.Mark) {
	s.scores[a].Mark(m)
	if a == str && m.By < 0 {
		s.health = min(max(s.health+m.By, 1), s.health, s.maxHealth())
	}
}

func (s *sheet) Clone() model.Sheet { return new(*s) }

func (*sheet) Things() []*model.Thing { return nil }

func (s *sheet) Public(model.Secrets) model.Sheet {
	public := *s
	for a := range public.scores {
		public.scores[a] = s.scores[a].Public()
	}
	return &public
}

func (g *game) NewSheet(s model.Scene) model.Sheet {
	if s.Who.Kind != model.Person {
		return &sheet{}
	}
	return &sheet{omens: g.Body.Omens, maxOmens: g.Body.Omens}
}

func (g *game) SheetFields(scene model.Scene) []form.Field {
	s := of(scene.Who)
	var originals, currents []form.Field
	for _, a := range abilities {
		score := &s.scores[a]
		originals = append(originals, form.Field{
			Key: a.key(), Label: a.String(), Headings: abilityHeadings[a], Required: true, Relative: true,
			Value: form.Level(func() int { return score.Original }, 1, form.UpTo(g.Body.MaxScore), func(n int) {
				if a == str {
					s.health += n - score.Original
				}
				score.Original = n
				s.health = max(0, min(s.health, s.maxHealth()))
			}),
		})
		currents = append(currents, form.Field{
			Key: a.key() + "_now", Label: a.String() + " now", Hint: "As above", More: true, Relative: true,
			Value: form.Level(score.Now, 0, form.UpTo(g.Body.MaxScore), func(n int) {
				s.mark(a, model.Mark{By: n - score.Now(), Why: "set by the GM", At: scene.Party.Now})
			}),
		})
	}
	pool := func(key, label string, now, most *int) []form.Field {
		return []form.Field{
			{Key: "max_" + key, Label: "Most " + label, Hint: "By kind", More: true, Relative: true, Value: form.Level(
				func() int { return *most }, 0, form.UpTo(maxPool), func(n int) { *now, *most = max(0, min(n, *now+n-*most)), n })},
			{Key: key, Label: form.Capital(label), Hint: "Full", More: true, Relative: true, Value: form.Level(
				func() int { return *now }, 0, func() int { return *most }, func(n int) { *now = n })},
		}
	}
	return slices.Concat(originals, currents,
		[]form.Field{{Key: "health", Label: "Health", Hint: "Full", Relative: true, Value: form.Level(
			func() int { return s.health }, 0, s.maxHealth, func(n int) { s.health = n })}},
		pool("omens", "omens", &s.omens, &s.maxOmens), pool("mana", "mana", &s.mana, &s.maxMana),
		[]form.Field{
			{Key: "corruption", Label: "Corruption", Hint: "0", More: true, Relative: true, Value: form.Int(&s.corruption, 0, maxPool)},
			{Key: "awake", Label: "Watches since a rest", Hint: "0", More: true, Relative: true, Value: form.Level(
				func() int { return g.awake(scene.Who) }, 0, form.UpTo(maxPool), func(n int) { s.awake = model.Time(n) * g.Watches.Length() })},
		})
}

func (g *game) CheckSheet(ch *model.Character) error {
	s := of(ch)
	for _, a := range abilities {
		if now := s.scores[a].Now(); s.scores[a].Original < 1 || now < 0 || now == 0 && !ch.Dead {
			return fmt.Errorf("%s can't be %d of %d", a, now, s.scores[a].Original)
		}
	}
	if s.health < 0 || s.health > s.maxHealth() {
		return fmt.Errorf("health can't be %d of %d", s.health, s.maxHealth())
	}
	if s.omens < 0 || s.omens > s.maxOmens || s.mana < 0 || s.mana > s.maxMana {
		return errors.New("omens or mana are outside their limits")
	}
	return nil
}

type savedSheet struct {
	Str        model.Ability `json:"str"`
	Agi        model.Ability `json:"agi"`
	Wit        model.Ability `json:"wit"`
	Health     int           `json:"health"`
	Omens      int           `json:"omens"`
	MaxOmens   int           `json:"max_omens"`
	Mana       int           `json:"mana,omitempty"`
	MaxMana    int           `json:"max_mana,omitempty"`
	Corruption int           `json:"corruption,omitempty"`
	Awake      model.Time    `json:"awake_minutes"`
}

func (s *sheet) Encode() ([]byte, error) {
	return json.Marshal(savedSheet{
		Str: s.scores[str], Agi: s.scores[agi], Wit: s.scores[wit], Health: s.health, Omens: s.omens, MaxOmens: s.maxOmens,
		Mana: s.mana, MaxMana: s.maxMana, Corruption: s.corruption, Awake: s.awake,
	})
}

func (g *game) DecodeSheet(data []byte) (model.Sheet, error) {
	var v savedSheet
	err := model.DecodeSaved(data, &v)
	return &sheet{
		scores: [...]model.Ability{v.Str, v.Agi, v.Wit},
		health: v.Health, omens: v.Omens, maxOmens: v.MaxOmens, mana: v.Mana, maxMana: v.MaxMana,
		corruption: v.Corruption, awake: v.Awake,
	}, err
}
