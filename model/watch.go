package model

// LastWatch reports whether the watch being played ends the day.
func (t *Turn) LastWatch() bool { return t.Watches.Index(t.Party.Now) == len(t.Watches)-1 }

// PlayWatch plays the current watch. Play, long rests and advances all come
// through here, so they can't disagree.
func (t *Turn) PlayWatch(orders Orders) { t.play(orders, false) }

// play is rule S1: a watch in which anyone rests or forages takes its whole length, and any
// other ends at the next boundary. So does one that has been filled minute by minute.
func (t *Turn) play(orders Orders, filled bool) {
	t.Forbid("", nil, t.Scene(nil).Unfit())
	t.Actors, t.Filled = t.Actors[:0], filled
	t.step(Dawning)
	start, boundary := t.Watches.Start(t.Party.Now), t.Watches.End(t.Party.Now)
	t.Span = boundary - t.Party.Now
	for _, ch := range t.Party.Members {
		if !ch.Active() {
			continue
		}
		t.Actors = append(t.Actors, Actor{Character: ch, Order: orders(ch)})
		if a := &t.Actors[len(t.Actors)-1]; filled {
			a.Is = t.Spec.Activity(a.Activity)
		} else if t.Scene(ch).cast(a); a.Is.Rests || a.Is.Gathers {
			t.Span = boundary - start
		}
	}
	if !t.quiet {
		t.announce()
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Barred != nil {
			t.Forbid("", a.Character, a.Is.Barred(t.Scene(a.Character)))
		}
	}
	t.meetEvents(start, boundary)
	for phase := Beginning; phase <= Ending; phase++ {
		if phase != DayEnding || boundary%Day == 0 {
			t.step(phase)
		}
	}
	t.MoveClock(t.Party.Now + t.Span)
}

// step is the one clock: it calls the game's procedures, and then the game.
func (t *Turn) step(phase Phase) {
	for _, p := range t.Spec.Procedures {
		p.Step(t, phase)
	}
	t.Campaign.Rules.Step(t, phase)
	if t.witness != nil {
		t.witness.Passed(phase)
	}
}

func (t *Turn) announce() {
	t.Emit(Fact{Kind: WatchBegan, What: t.Place.Name, Place: t.Place.ID})
	for _, a := range t.Actors {
		t.Emit(Fact{Kind: Did, Who: a.Ref(), What: string(a.Activity), Why: a.Forced})
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; len(a.given) > 0 {
			t.weigh(a, a.given)
		}
	}
}

// MoveClock sets the party's time, and ends the conditions that run out by then.
// It applies no other rule.
func (t *Turn) MoveClock(to Time) {
	t.Party.Now = to
	t.throws = t.throws[:0]
	for _, ch := range t.Party.Members {
		if !ch.Dead && len(ch.Conditions) > 0 {
			t.Relieve(ch, "S6", func(c Condition) bool { return c.Ends > 0 && c.Ends <= to })
		}
	}
}

// Spend passes some minutes. Each watch that they fill passes as activity (S1).
func (t *Turn) Spend(minutes Time) {
	t.Forbid("", nil, t.Scene(nil).Unfit())
	until := t.Party.Now + minutes
	for t.Watches.End(t.Party.Now) <= until && !t.Failed() {
		t.play(func(ch *Character) Order {
			if ch.Booked > 0 {
				return Order{Activity: t.Spec.Booking()}
			}
			return Order{Activity: Other}
		}, true)
	}
	if left := until - t.Party.Now; left > 0 && !t.Failed() {
		t.Span = left
		t.step(MinutesPassing)
		t.MoveClock(until)
	}
}
