package fatigue

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// top is the ladder's last level: Useless.
func (g *game) top() int { return len(g.Ladder) - 1 }

func (g *game) useless(ch *model.Character) bool { return len(of(ch).levels) >= g.top() }

// spent says so if s.Who is too fatigued to Recover, push on or forage (F3).
func (g *game) spent(s model.Scene) string {
	if s.Who != nil && g.useless(s.Who) {
		return s.Who.Name + " is " + g.Ladder[g.top()].Name
	}
	return ""
}

// Helpless is rule F2: someone who is Down can't forage, guard, assist or cast.
func (g *game) Helpless(ch *model.Character) string {
	if of(ch).hp == 0 || len(ch.Conditions) > 0 && ch.Is(down) {
		return ch.Name + " is " + down
	}
	return ""
}

// tire adds levels of fatigue, as far as the ladder goes.
func (g *game) tire(t *model.Turn, ch *model.Character, rule, why string, levels int) {
	s := of(ch)
	was := len(s.levels)
	for range min(levels, g.top()-was) {
		s.levels = append(s.levels, model.Mark{By: 1, Why: why, At: t.Party.Now, Secret: t.Concealed()})
	}
	t.Change(ch, rule, g.fatigue, was, len(s.levels), why)
}

func (s *sheet) recoverLevel() int {
	return slices.IndexFunc(s.levels, func(m model.Mark) bool { return m.Why == byRecover })
}

// canEase is rule F7: levels from Recover come off without limit, and others at
// most twice in any 24 hours of watches.
func (g *game) canEase(s *sheet, now model.Time) bool {
	if len(s.levels) == 0 {
		return false
	}
	recent := 0
	for _, at := range s.shed {
		if at > g.Watches.Start(now)-model.Day {
			recent++
		}
	}
	return s.recoverLevel() >= 0 || recent < g.Rest.DailyLevels+s.extraLevels
}

// ease takes off one level, from Recover first. If counted, any other level
// counts towards the limit of F7.
func (g *game) ease(t *model.Turn, ch *model.Character, rule, why string, counted bool) {
	s := of(ch)
	was := len(s.levels)
	if was == 0 {
		return
	}
	s.drop(t.Watches.Start(t.Party.Now), counted)
	t.Change(ch, rule, g.fatigue, was, len(s.levels), why)
}

func (s *sheet) drop(now model.Time, counted bool) {
	i := s.recoverLevel()
	if i < 0 && counted {
		s.shed = append(slices.DeleteFunc(s.shed, func(at model.Time) bool { return at <= now-model.Day }), now)
	}
	s.levels = slices.Delete(s.levels, max(0, i), max(0, i)+1)
}

// restNeeded words the rest that will take off all fatigue, by playing rule F7 forward.
func (g *game) restNeeded(scene model.Scene) string {
	s, start := of(scene.Who).Clone().(*sheet), g.Watches.Start(scene.Party.Now)
	levels, limit, now := len(s.levels), g.Rest.DailyLevels+s.extraLevels, start
	for ; len(s.levels) > 0 && (limit > 0 || s.recoverLevel() >= 0); now += g.Watches.Length() {
		if g.canEase(s, now) {
			s.drop(now, true)
		}
	}
	rest := form.Plural(levels, "watch") + " of rest for fatigue"
	switch {
	case len(s.levels) > 0:
		return "more than rest for fatigue"
	case now-start > model.Time(levels)*g.Watches.Length():
		return fmt.Sprintf("%s (over %s, at %d in 24 hours)", rest, g.Watches.Left(start, now), limit)
	}
	return rest
}
