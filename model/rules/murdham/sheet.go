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

func (a ability) String() string { return [...]string{"STR", "AGI", "WIT"}[a] }
func (a ability) key() string    { return [...]string{"str", "agi", "wit"}[a] }

// score is an ability. Its current value is derived from its marks, so that it
// can always say how it came to be.
type score struct {
	original int
	marks    []model.Mark
}

func (s *score) now() int {
	now := s.original
	for i := range s.marks {
		now += s.marks[i].By
	}
	return now
}

type sheet struct {
	scores          [len(abilities)]score
	health          int
	omens, maxOmens int
	mana, maxMana   int
	corruption      int
	awake           model.Time // since the last day rest: whole watches, and the minutes spent in this one
}

const maxPool = 999

func of(ch *model.Character) *sheet { return ch.Sheet.(*sheet) }

func (s *sheet) maxHealth() int { return s.scores[str].now() }

// mark moves a current score. Health falls with STR, but not below 1 (M2).
func (s *sheet) mark(a ability, m model.Mark) {
	if m.By == 0 {
		return
	}
	score := &s.scores[a]
	score.marks = append(score.marks, m)
	if score.now() == score.original && !slices.ContainsFunc(score.marks, func(m model.Mark) bool { return m.Permanent }) {
		score.marks = score.marks[:0]
	}
	if a == str && m.By < 0 {
		s.health = min(max(s.health+m.By, 1), s.health, s.maxHealth())
	}
}

func (s *sheet) Clone() model.Sheet {
	clone := *s
	for a := range clone.scores {
		clone.scores[a].marks = slices.Clone(s.scores[a].marks)
	}
	return &clone
}

func (s *sheet) Restore(from model.Sheet) {
	old := s.scores
	*s = *from.(*sheet)
	for a := range s.scores {
		s.scores[a].marks = append(old[a].marks[:0], s.scores[a].marks...)
	}
}

func (*sheet) Things() []*model.Thing { return nil }

// Public folds each score's marks into what lasts and what doesn't.
func (s *sheet) Public(model.Secrets) model.Sheet {
	public := *s
	for a := range public.scores {
		lasting, passing := model.Mark{Permanent: true}, model.Mark{}
		for _, m := range s.scores[a].marks {
			if m.Permanent {
				lasting.By += m.By
			} else {
				passing.By += m.By
			}
		}
		public.scores[a].marks = slices.DeleteFunc([]model.Mark{lasting, passing}, func(m model.Mark) bool { return m.By == 0 })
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
			Key: a.key(), Label: a.String(), Required: true, Relative: true,
			Value: form.Level(func() int { return score.original }, 1, form.UpTo(g.Body.MaxScore), func(n int) {
				if a == str {
					s.health += n - score.original
				}
				score.original = n
				s.health = max(0, min(s.health, s.maxHealth()))
			}),
		})
		currents = append(currents, form.Field{
			Key: a.key() + "_now", Label: a.String() + " now", Hint: "As above", More: true, Relative: true,
			Value: form.Level(score.now, 0, form.UpTo(g.Body.MaxScore), func(n int) {
				s.mark(a, model.Mark{By: n - score.now(), Why: "set by the GM", At: scene.Party.Now})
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
		if now := s.scores[a].now(); s.scores[a].original < 1 || now < 0 || now == 0 && !ch.Dead {
			return fmt.Errorf("%s can't be %d of %d", a, now, s.scores[a].original)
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

type savedScore struct {
	Original int          `json:"original"`
	Marks    []model.Mark `json:"marks,omitempty"`
}

type savedSheet struct {
	Str        savedScore `json:"str"`
	Agi        savedScore `json:"agi"`
	Wit        savedScore `json:"wit"`
	Health     int        `json:"health"`
	Omens      int        `json:"omens"`
	MaxOmens   int        `json:"max_omens"`
	Mana       int        `json:"mana,omitempty"`
	MaxMana    int        `json:"max_mana,omitempty"`
	Corruption int        `json:"corruption,omitempty"`
	Awake      model.Time `json:"awake_minutes"`
}

func (s *sheet) Encode() ([]byte, error) {
	save := func(a ability) savedScore { return savedScore{s.scores[a].original, s.scores[a].marks} }
	return json.Marshal(savedSheet{
		Str: save(str), Agi: save(agi), Wit: save(wit), Health: s.health, Omens: s.omens, MaxOmens: s.maxOmens,
		Mana: s.mana, MaxMana: s.maxMana, Corruption: s.corruption, Awake: s.awake,
	})
}

func (g *game) DecodeSheet(data []byte) (model.Sheet, error) {
	var v savedSheet
	err := model.DecodeSaved(data, &v)
	return &sheet{
		scores: [...]score{{v.Str.Original, v.Str.Marks}, {v.Agi.Original, v.Agi.Marks}, {v.Wit.Original, v.Wit.Marks}},
		health: v.Health, omens: v.Omens, maxOmens: v.MaxOmens, mana: v.Mana, maxMana: v.MaxMana,
		corruption: v.Corruption, awake: v.Awake,
	}, err
}
