package fatigue

import (
	"slices"

	"bivouac/model"
)

// sleeping is what rules F10 and F11 need to know of a character's sleep. Its zero
// value is someone who has just slept. It ages by the watches that they play.
type sleeping struct {
	Awake     model.Time `json:"awake,omitempty"` // since a sleep that was enough by itself, up to a day
	Naps      []nap      `json:"naps,omitempty"`  // the shorter ones of the last 24 hours
	Run       int        `json:"sleepless,omitempty"`
	NextCheck model.Time `json:"next_check,omitempty"`
	Deprived  bool       `json:"deprived,omitempty"` // no whole watch of sleep since the last check
	SpoiltBy  model.ID   `json:"spoilt_by,omitzero"` // the condition that has cost them sleep since their last whole watch of it
}

// IsZero keeps someone who has just slept out of the file.
func (s sleeping) IsZero() bool {
	return s.Awake == 0 && len(s.Naps) == 0 && s.Run == 0 && s.NextCheck == 0 && !s.Deprived && s.SpoiltBy == model.ID{}
}

type nap struct {
	Ago    model.Time `json:"ago"`
	Length model.Time `json:"length"`
}

func (g *game) enoughSleep() model.Time { return model.Time(g.Rest.SleepHours) * model.Hour }

// age starts a watch.
func (s *sleeping) age(watch model.Time) {
	s.Awake = min(s.Awake+watch, model.Day)
	for i := range s.Naps {
		s.Naps[i].Ago += watch
	}
	if len(s.Naps) > 0 && s.Naps[0].Ago >= model.Day {
		s.Naps = slices.DeleteFunc(s.Naps, func(n nap) bool { return n.Ago >= model.Day })
	}
}

// add counts sleep in the present watch.
func (s *sleeping) add(length, enough model.Time) {
	if length >= enough {
		s.Awake, s.Naps = 0, s.Naps[:0]
	} else if length > 0 {
		s.Naps = append(s.Naps, nap{Length: length})
	}
}

// lacks is how much sleep is missing from the last 24 hours of watches.
func (s *sleeping) lacks(enough model.Time) model.Time {
	if s.Awake < model.Day {
		return 0
	}
	for _, n := range s.Naps {
		enough -= n.Length
	}
	return max(0, enough)
}

// setRun puts someone so many days into a sleepless run, whose next check is a day's watches away.
func (s *sleeping) setRun(days int, watches model.Watches, now model.Time) {
	if days > 0 && s.Run == 0 {
		s.Awake, s.Naps, s.NextCheck = model.Day, nil, watches.Start(now)+model.Day-watches.Length()
	}
	s.Run = days
}

// checkSleep is rule F10: too little sleep in the last 24 hours is a check, once a day, and harder each time.
func (g *game) checkSleep(t *model.Turn, a *model.Actor) {
	ch, s := a.Character, &of(a.Character).sleep
	if s.lacks(g.enoughSleep()) == 0 || ch.Kind == model.Unliving {
		s.Run = 0
		return
	}
	start := t.Watches.Start(t.Party.Now)
	if start < s.NextCheck {
		return
	}
	defer t.Because(t.Because(t.Thing(s.SpoiltBy)))
	s.Run, s.Deprived, s.NextCheck = min(s.Run+1, maxHP), true, start+model.Day
	t.Emit(sleepless.For(ch, ""))
	if a.Text(penalty) == model.Waived {
		return
	}
	die := g.check(ch, "F10", "CON check for lost sleep", of(ch).conTerm(), model.Term{Name: "lost sleep", N: -g.Rest.SleepPenalty * s.Run})
	die.Note = "A failure adds fatigue; a critical removes it."
	switch t.Check(ch, die) {
	case model.Fail:
		g.tire(t, ch, "F10", "lost sleep", 1)
	case model.Critical:
		g.ease(t, ch, "F10", "a second wind", false)
	}
}

// sleepNote tells the GM when sleep is next needed, if that is within the coming two watches.
func (g *game) sleepNote(ch *model.Character) string {
	s := of(ch).sleep
	s.Naps = slices.Clone(s.Naps)
	for _, when := range [...]string{"in this watch", "by the end of the next watch"} {
		s.age(g.Watches.Length())
		if lack := s.lacks(g.enoughSleep()); lack > 0 && ch.Kind != model.Unliving {
			return "Needs " + lack.Length() + " of sleep " + when
		}
	}
	return ""
}
