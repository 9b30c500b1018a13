package fatigue

import (
	"slices"

	"bivouac/model"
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

// tire adds levels of fatigue, as far as the ladder goes.
func (g *game) tire(t *model.Turn, ch *model.Character, rule, why string, levels int) {
	s := of(ch)
	was := len(s.levels)
	for range min(levels, g.top()-was) {
		s.levels = append(s.levels, model.Mark{By: 1, Why: why, At: t.Party.Now, Secret: t.Concealed()})
	}
	if levels > 0 {
		t.Report(model.Wear, ch, levels)
	}
	g.noteLevel(t, ch, rule, was, why)
}

func (g *game) noteLevel(t *model.Turn, ch *model.Character, rule string, was int, why string) {
	if now := len(of(ch).levels); now != was && !t.Quiet() {
		t.Emit(model.Fact{
			Kind: model.Changed, Rule: rule, Who: ch.Ref(), What: "fatigue", Was: int64(was), Now: int64(now), Why: why,
			Text: g.Ladder[now].Name, N: model.Burden,
		})
	}
}

func (s *sheet) recoverLevel() int {
	return slices.IndexFunc(s.levels, func(m model.Mark) bool { return m.Why == byRecover })
}

// canEase is rule F7: levels from Recover come off without limit, and others at
// most twice in any 24 hours of watches.
func (g *game) canEase(t *model.Turn, s *sheet) bool {
	if len(s.levels) == 0 {
		return false
	}
	recent := 0
	for _, at := range s.shed {
		if at > t.Watches.Start(t.Party.Now)-model.Day {
			recent++
		}
	}
	return s.recoverLevel() >= 0 || recent < g.Rest.DailyLevels+s.extraLevels
}

// ease takes off one level, from Recover first. If counted, any other level
// counts towards the limit of F7.
func (g *game) ease(t *model.Turn, ch *model.Character, rule, why string, counted bool) {
	s := of(ch)
	was, i := len(s.levels), s.recoverLevel()
	if was == 0 {
		return
	}
	if i < 0 && counted {
		now := t.Watches.Start(t.Party.Now)
		s.shed = append(slices.DeleteFunc(s.shed, func(at model.Time) bool { return at <= now-model.Day }), now)
	}
	s.levels = slices.Delete(s.levels, max(0, i), max(0, i)+1)
	g.noteLevel(t, ch, rule, was, why)
}
