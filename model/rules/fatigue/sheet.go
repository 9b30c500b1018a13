package fatigue

import (
	"errors"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

type sheet struct {
	hp, baseHP       int // baseHP is the maximum before wounds
	hd               dice.Expr
	con, wil, caster int
	recovery         dice.Expr // zero is HD + CON
	healer           bool
	strain, lasting  int
	levels           []model.Mark // of fatigue, one each, oldest first
	extraLevels      int          // shed in a day, from traits or items
	shed             []model.Time // when levels that count towards the limit came off
	wounds           []wound
	sleep            sleeping
}

// byRecover is the cause of a level that comes off outside the daily limit (F7).
const byRecover = "Recover"

const maxHP = 9999

func of(ch *model.Character) *sheet { return ch.Sheet.(*sheet) }

// maxHP is rule F12: wounds lower the maximum, never below 1.
func (s *sheet) maxHP() int {
	most := s.baseHP
	for _, w := range s.wounds {
		most -= w.size
	}
	return max(1, most)
}

func (s *sheet) Clone() model.Sheet {
	clone := *s
	clone.levels, clone.shed, clone.wounds = slices.Clone(s.levels), slices.Clone(s.shed), slices.Clone(s.wounds)
	clone.sleep.Naps = slices.Clone(s.sleep.Naps)
	return &clone
}

func (s *sheet) Things() (things []*model.Thing) {
	for i := range s.wounds {
		things = append(things, &s.wounds[i].Thing)
	}
	return things
}

// Public keeps the maximum that a secret wound leaves, and of the causes of fatigue only a Recover that was seen.
func (s *sheet) Public(secrets model.Secrets) model.Sheet {
	public := s.Clone().(*sheet)
	public.wounds = slices.DeleteFunc(public.wounds, func(w wound) bool {
		if secrets[w.ID] {
			public.baseHP = max(1, public.baseHP-w.size)
		}
		return secrets[w.ID]
	})
	for i, level := range public.levels {
		if level.Why != byRecover || level.Secret {
			public.levels[i] = model.Mark{By: 1}
		}
	}
	if public.sleep.SpoiltBy = (model.ID{}); secrets[s.sleep.SpoiltBy] {
		public.sleep = sleeping{}
	}
	return public
}

// NewSheet is of someone who has just slept (F10).
func (g *game) NewSheet(model.Scene) model.Sheet { return &sheet{hd: dice.Expr{Bonus: 1}} }

func (g *game) SheetFields(scene model.Scene) []form.Field {
	s := of(scene.Who)
	modifier := func(key, label string, to *int, headings ...string) form.Field {
		return form.Field{Key: key, Label: label, Modifier: true, Headings: headings, Hint: "+0", Value: form.Int(to, -99, 99)}
	}
	count := func(key, label string, to *int) form.Field {
		return form.Field{Key: key, Label: label, Hint: "0", More: true, Relative: true, Value: form.Int(to, 0, maxHP)}
	}
	return []form.Field{
		{Key: "max_hp", Label: "Maximum HP", Required: true, Relative: true, Value: form.Level(
			func() int { return s.baseHP }, 1, form.UpTo(maxHP), func(n int) {
				s.hp, s.baseHP = s.hp+max(0, n-s.baseHP), n
				s.hp = min(s.hp, s.maxHP())
			})},
		{Key: "hp", Label: "HP", Hint: "Full", Relative: true, Value: form.Level(func() int { return s.hp }, 0, s.maxHP, func(n int) { s.hp = n })},
		{Key: "hd", Label: "HD", Headings: []string{"Hit dice", "Hit die"}, Hint: "1; or dice, as 2d8", Value: form.Of(&s.hd)},
		modifier("con", "CON", &s.con, "Constitution"), modifier("wil", "WIL", &s.wil, "Willpower", "Will", "Wisdom", "WIS"), modifier("caster", "Caster's modifier", &s.caster),
		{Key: "recovery", Label: "Recovery amount", Hint: "HD + CON", Value: form.Func{Get: func() string { return s.recovery.String() }, Put: func(text string) error {
			amount, err := dice.Parse(text)
			if err == nil && text != "" && amount.IsZero() {
				err = errors.New("a recovery amount is at least 1; leave it empty for HD + CON")
			}
			if err == nil {
				s.recovery = amount
			}
			return err
		}}},
		{Key: "healer", Label: "Healer", Value: form.Bool(&s.healer)},
		{Key: "fatigue", Label: "Fatigue", Hint: "0", More: true, Relative: true, Value: form.Level(
			func() int { return len(s.levels) }, 0, form.UpTo(g.top()), func(n int) {
				for len(s.levels) < n {
					s.levels = append(s.levels, model.Mark{By: 1, Why: "set by the GM", At: scene.Party.Now})
				}
				s.levels = s.levels[:n]
			})},
		count("strain", "Strain", &s.strain), count("lasting_strain", "Lasting strain", &s.lasting),
		count("extra_levels", "Extra levels shed in a day", &s.extraLevels),
		{Key: "sleepless", Label: "Sleepless days in a row", Hint: "0", More: true, Relative: true, Value: form.Level(
			func() int { return s.sleep.Run }, 0, form.UpTo(maxHP), func(n int) { s.sleep.setRun(n, g.Watches, scene.Party.Now) })},
	}
}

func (g *game) CheckSheet(ch *model.Character) error {
	s := of(ch)
	switch {
	case s.baseHP < 1 || s.hp < 0 || s.hp > s.maxHP():
		return fmt.Errorf("HP can't be %d of %d", s.hp, s.maxHP())
	case len(s.levels) > g.top():
		return fmt.Errorf("fatigue %d is past the ladder's last level, %d", len(s.levels), g.top())
	case len(s.wounds) > maxWounds:
		return fmt.Errorf("nobody has more than %d wounds", maxWounds)
	}
	return nil
}

// setHP stops HP at 0, where the character is Down, and at the maximum (F2).
func setHP(t *model.Turn, ch *model.Character, rule string, hp int, why string) {
	s := of(ch)
	hp = max(0, min(hp, s.maxHP()))
	t.Change(ch, rule, hpGauge, s.hp, hp, why)
	if s.hp = hp; hp > 0 {
		t.Cure(ch, "F2", down)
	} else if !ch.Is(down) {
		t.Afflict(ch, "F2", model.Condition{Name: down})
	}
}

func (g *game) Reconcile(t *model.Turn, ch *model.Character) { setHP(t, ch, "F2", of(ch).hp, "") }

func (g *game) Revive(t *model.Turn, ch *model.Character) {
	setHP(t, ch, "F2", max(1, of(ch).hp), "returning")
}

// check is rule F2, with the fatigue penalty of F3.
func (g *game) check(ch *model.Character, rule, what string, modifier, further model.Term) model.Die {
	penalty := g.Ladder[len(of(ch).levels)].Penalty
	die := g.checkAt(rule, what, modifier.N+further.N-penalty)
	die.Terms = [...]model.Term{{N: g.Checks.Target}, modifier, further, {Name: "fatigue", N: -penalty}}
	for i := 1; i < len(die.Terms) && !die.Under; i++ {
		die.Terms[i].N = -die.Terms[i].N
	}
	return die
}

func (s *sheet) conTerm() model.Term  { return model.Term{Name: "CON", N: s.con} }
func (s *sheet) wilTerm() model.Term  { return model.Term{Name: "WIL", N: s.wil} }
func healerTerm(bonus int) model.Term { return model.Term{Name: "Healer", N: bonus} }

func (g *game) checkAt(rule, what string, modifier int) model.Die {
	c := g.Checks
	if c.Under {
		return model.Die{Rule: rule, What: what, Sides: c.Die, Target: c.Target + modifier, Under: true, Critical: 1}
	}
	return model.Die{Rule: rule, What: what, Sides: c.Die, Target: c.Target - modifier, Critical: c.Die}
}
