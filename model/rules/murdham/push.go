package murdham

import (
	"bivouac/model"
)

// Rule M7: a third watch without rest costs every ability, and the fourth is a rest.

// grace is how much of a watch can be spent without its counting.
const grace = model.Hour

// awake is the whole watches since a character's last day rest.
func (g *game) awake(ch *model.Character) int { return int(of(ch).awake / g.watch) }

// spent reports whether a character has pushed on as far as they can.
func (g *game) spent(ch *model.Character) bool {
	return of(ch).awake >= model.Time(g.Rest.FreeWatches+g.Rest.PushWatches)*g.watch
}

const tooTired = "too tired to go on"

func (g *game) Compel(a *model.Actor) (model.Activity, string) {
	if g.spent(a.Character) && !a.Is.Rests && a.Text(g.forced) == "" {
		return rest, tooTired
	}
	return "", ""
}

func (g *game) Idle(s model.Scene) model.Activity {
	if g.awake(s.Who) >= g.Rest.FreeWatches {
		return rest
	}
	return model.Other
}

// pushOn counts an actor's watch. Its loss is taken once, so not again if the minutes before it brought it.
func (g *game) pushOn(t *model.Turn, a *model.Actor) {
	s, length := of(a.Character), g.watch
	if a.Is.Rests || s.awake+t.Span <= grace { // a stub left by a rest that ended out of step isn't a watch
		s.awake = 0
		return
	}
	whole := s.awake / length
	if minutes := s.awake - whole*length; minutes <= grace {
		g.strain(t, a.Character, t.Filled && minutes+t.Span > grace, a.Text(penalty) == model.Waived)
	}
	s.awake = min(whole+1, maxPool) * length
}

// countMinutes counts those that don't fill the watch.
func (g *game) countMinutes(t *model.Turn) {
	minutes, length := t.Span, g.watch
	for ch := range t.Party.Active() {
		if ch.Booked > 0 {
			continue
		}
		s := of(ch)
		before := s.awake % length
		if before <= grace && before+minutes > grace {
			g.strain(t, ch, true, false)
		}
		s.awake += min(minutes, length-1-before)
	}
}

// strain takes the loss for going on through the present watch, if it isn't a free one.
// Minutes can't be turned into a rest as a watch is, so past the limit they take a ruling.
func (g *game) strain(t *model.Turn, ch *model.Character, byMinutes, spared bool) {
	if byMinutes && g.spent(ch) {
		t.Forbid("M7", ch, ch.Name+" is "+tooTired+" for more than an hour")
	}
	if of(ch).awake < model.Time(g.Rest.FreeWatches)*g.watch {
		return
	}
	t.Emit(pushedOn.For(ch, ""))
	if !spared {
		g.drain(t, ch, "M7", "pushing on", g.Rest.PushLoss)
	}
}

// FollowWatches makes all but one of a new number of watches free, or the routine would be pushing on.
func (c *Config) FollowWatches(said func(key string) bool) {
	if !said("rest.free_watches") {
		c.Rest.FreeWatches = len(c.Watches) - 1
	}
}
