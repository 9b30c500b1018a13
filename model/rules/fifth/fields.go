package fifth

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
)

const byTheGM = "set by the GM"

func (g *game) SheetFields(scene model.Scene) []form.Field {
	s := of(scene.Who)
	var sizes []form.Option
	for _, size := range g.Sizes {
		sizes = append(sizes, form.Choices(size.Name)...)
	}
	return slices.Concat(s.healthFields(), []form.Field{
		{Key: "con", Label: "Constitution modifier", Hint: "0", Modifier: true, Headings: []string{"Constitution", "Con mod", "Con modifier"}, Value: form.Int(&s.Con, -5, 10)},
		{Key: "con_save", Label: "Constitution save", Hint: "The modifier", Headings: []string{"Con saving throw", "Constitution saving throw"}, Value: s.conSaveValue()},
		{Key: "survival", Label: "Survival bonus", Hint: "0", Value: form.Int(&s.Survival, -mostBonus, mostBonus)},
		{Key: "strength", Label: "Strength score", Hint: "10", Relative: true, Headings: []string{"Str", "Str score"}, Value: form.Level(
			func() int { return s.Strength.Original }, 1, form.UpTo(mostScore), func(n int) {
				s.Strength.Original = n
				s.Strength.Mark(model.Mark{By: max(0, -s.Strength.Now()), Why: byTheGM, At: scene.Party.Now})
			})},
		{Key: "speed", Label: "Speed, in feet", Hint: "30", Relative: true, Headings: []string{"Speed ft", "Walking speed"}, Value: feet(&s.Speed)},
		{Key: "size", Label: "Size", Options: sizes, Value: or(&s.Size, usualSize)},
		{Key: "trance", Label: "Rests in a trance", Value: form.Bool(&s.Trance)},
		{Key: "exhaustion", Label: "Exhaustion", Hint: "0", More: true, Relative: true, Value: form.Level(
			func() int { return len(s.Levels) }, 0, form.UpTo(g.Exhaustion.Death), func(n int) { s.setLevels(n, level{Why: byTheGM, At: scene.Party.Now}) })},
		{Key: "strength_now", Label: "Strength now", Hint: "The score", More: true, Relative: true, Value: form.Level(
			s.Strength.Now, 0, form.UpTo(mostScore), func(n int) {
				s.Strength.Mark(model.Mark{By: n - s.Strength.Now(), Why: byTheGM, At: scene.Party.Now})
			})},
		{Key: "capacity", Label: "Can carry, in lb", Hint: "By the rules", More: true, Value: form.Amount(&s.Capacity, 1, 100_000)},
		{Key: "lifestyle", Label: "Lifestyle, by the day", More: true, Options: g.lifestyles(), Value: form.Line(&s.Lifestyle)},
		{Key: "inn", Label: "Pays for an inn and meals instead", More: true, Value: form.Bool(&s.Inn)},
		{Key: "high_days", Label: "Days at high altitude", Hint: "0", More: true, Relative: true, Value: form.Int(&s.HighDays, 0, model.MaxDays)},
	})
}

func (s *sheet) healthFields() []form.Field {
	return []form.Field{
		{Key: "max_hp", Label: "Maximum HP", Required: true, Relative: true, Headings: []string{"Hit point maximum", "Max hit points", "HP max"}, Value: form.Level(
			func() int { return s.MaxHP }, 1, form.UpTo(mostHP), func(n int) {
				gain := max(0, n-s.MaxHP)
				s.MaxHP, s.Drained = n, min(s.Drained, n-1)
				s.HP = min(s.maxHP(), s.HP+gain)
			})},
		{Key: "drained", Label: drainGauge.Name, Hint: "0", More: true, Relative: true, Value: form.Level(
			func() int { return s.Drained }, 0, func() int { return s.MaxHP }, func(n int) { s.Drained, s.HP = n, min(s.HP, s.MaxHP-n) })},
		{Key: "hp", Label: "HP", Hint: "Full", Relative: true, Headings: []string{"Hit points", "Current HP"}, Value: form.Level(
			func() int { return s.HP }, 0, s.maxHP, func(n int) { s.HP = n })},
		{Key: "temp_hp", Label: tempGauge.Name, Hint: "0", More: true, Relative: true, Value: form.Int(&s.TempHP, 0, mostHP)},
		{Key: "hit_dice", Label: "Hit Dice", Hint: "1d8; or 3d10 + 2d6", Headings: []string{"HD"}, Value: form.Func{
			Get: func() string { return s.HitDice.String() },
			Put: func(text string) error {
				err := s.HitDice.UnmarshalText([]byte(text))
				s.Spent = min(s.Spent, len(s.HitDice))
				return err
			},
		}},
		{Key: "hit_dice_left", Label: "Hit Dice left", Hint: "All", More: true, Relative: true, Value: form.Level(
			s.diceLeft, 0, func() int { return len(s.HitDice) }, func(n int) { s.Spent = len(s.HitDice) - n })},
	}
}

func (s *sheet) conSaveValue() form.Value {
	return form.Func{
		Get: func() string {
			if s.ConSave == nil {
				return ""
			}
			return strconv.Itoa(*s.ConSave)
		},
		Put: func(text string) error {
			if text == "" {
				s.ConSave = nil
				return nil
			}
			bonus, err := form.ParseInt(text, -mostBonus, mostBonus)
			if err == nil {
				s.ConSave = &bonus
			}
			return err
		},
	}
}

var feetSuffix = regexp.MustCompile(`(?i)\s*(ft\.?|feet|')$`)

// feet is a Speed, with or without its unit.
func feet(to *int) form.Value {
	number := form.Int(to, 0, 1000)
	return form.Func{Get: number.String, Put: func(text string) error { return number.Set(feetSuffix.ReplaceAllString(text, "")) }}
}

// or is a line that takes its usual text when it is emptied.
func or(to *string, usual string) form.Value {
	line := form.Line(to)
	return form.Func{Get: line.String, Put: func(text string) error { return line.Set(cmp.Or(text, usual)) }}
}
