package model

import (
	"slices"
	"strings"

	"bivouac/model/form"
)

// Stretch is many watches played as one action.
type Stretch struct {
	Watches int
	Orders  Orders
	// Hurried rolls the dice and takes the suggestions without asking.
	Hurried bool
	// Careful stops before a watch in which someone would die.
	Careful bool
	// Wary also stops before a watch in which someone would go without food or drink, and after any that calls Halt (J7).
	Wary bool
	// Heedless goes past events that are marked to stop.
	Heedless bool
	// Rest makes it one long rest, which the guard rota splits.
	Rest bool
}

// wants are who goes without in a watch, and what.
type wants struct{ names, needs []string }

func (w *wants) add(name, need string) {
	const named = 4
	if len(w.names) == named && !slices.Contains(w.names, name) {
		name = "others"
	}
	if len(w.names) <= named && !slices.Contains(w.names, name) {
		w.names = append(w.names, name)
	}
	if !slices.Contains(w.needs, need) {
		w.needs = append(w.needs, need)
	}
}

// Wary reports whether a Wary stretch is being played.
func (t *Turn) Wary() bool { return t.wary }

// Halt stops a Wary stretch after this watch, or a run of turns after this one. The reason completes "Time stops".
func (t *Turn) Halt(why string) {
	if t.wary || t.InTurn {
		t.halt = strings.TrimPrefix(t.halt+", and "+why, ", and ")
	}
}

// Halted is the reason given to Halt.
func (t *Turn) Halted() string { return t.halt }

// PlaySpan plays the span and reports whether it got to its end. An event or a want stops a
// party once, and a death not in the first watch, so going on makes progress.
func (t *Turn) PlaySpan(span Stretch) bool {
	t.stretched, t.hurried, t.wary = true, span.Hurried, span.Wary
	if span.Rest {
		t.longRest = Period{t.Party.Now, t.Party.Now + Time(span.Watches)*t.Watches.Length()}
	}
	defer func() { t.stretched, t.hurried, t.wary, t.longRest = false, false, false, Period{} }()
	for i := 0; i < span.Watches && !t.Failed(); i++ {
		if !span.Heedless && t.stopsForEvent() {
			return false
		}
		if !span.Careful {
			t.PlayWatch(span.Orders)
		} else if why := t.playCarefully(span, i); why != "" {
			t.Emit(Fact{Kind: Stopped, Text: why})
			return false
		}
	}
	return true
}

// playCarefully plays a stretch's nth watch, or takes it back, and says why the stretch stops if it does.
func (t *Turn) playCarefully(span Stretch, n int) (why string) {
	party, campaign, facts, questions := t.Party.Clone(), *t.Campaign, len(t.facts), len(t.questions)
	end := t.Watches.End(party.Now)
	t.deaths, t.wanting, t.halt = nil, wants{}, ""
	t.PlayWatch(span.Orders)
	switch {
	case len(t.deaths) > 0 && n > 0:
		why = t.deaths[0] + " would die"
	case len(t.wanting.names) > 0 && party.Warned < end:
		why = form.And(t.wanting.names) + " would go without " + strings.Join(t.wanting.needs, " or ")
	case len(t.deaths) > 0 && span.Watches > 1:
		return "at the death of " + t.deaths[0]
	case span.Wary:
		return t.halt
	default:
		return ""
	}
	if span.Wary {
		party.Warned = max(party.Warned, end)
	}
	*t.Party, *t.Campaign, t.facts, t.questions = *party, campaign, t.facts[:facts], t.questions[:questions]
	t.Place = t.Scene(nil).Place()
	return "before a watch in which " + why
}
