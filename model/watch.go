package model

// LastWatch reports whether the watch being played ends the day.
func (t *Turn) LastWatch() bool { return t.Party.Now%Day >= Day-t.Watches.Length() }

// PlayWatch plays the current watch. Play, long rests and advances all come
// through here, so they can't disagree.
func (t *Turn) PlayWatch(orders Orders) {
	t.Direct(func(a *Actor) { a.Order = orders(a.Character) })
}

// Direct is PlayWatch with each order written straight onto its actor. Copying orders is a fifth of a forecast's time.
func (t *Turn) Direct(order func(a *Actor)) { t.play(order, false) }

// play is rule S1: a watch in which anyone rests or forages takes its whole length, and any
// other ends at the next boundary. So does one that has been filled minute by minute.
func (t *Turn) play(order func(a *Actor), filled bool) {
	t.Forbid("", nil, t.Scene(nil).Unfit())
	t.Actors, t.Filled = t.Actors[:0], filled
	t.step(Dawning)
	start := t.Watches.Start(t.Party.Now)
	boundary := start + t.Watches.Length()
	t.Span = boundary - t.Party.Now
	conduct := t.Campaign.Rules.Conduct()
	for _, ch := range t.Party.Members {
		if !ch.Active() {
			continue
		}
		t.Actors = append(t.Actors, Actor{})
		a := &t.Actors[len(t.Actors)-1]
		a.Character = ch
		if order(a); filled {
			a.Is = t.Spec.Activity(a.Activity)
		} else if t.Scene(ch).cast(a, t.Spec, conduct); a.Is.Rests || a.Is.Gathers {
			t.Span = boundary - start
		}
	}
	if !t.quiet {
		t.announce()
	}
	if len(t.Party.Rota) > 0 {
		t.postGuards()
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
	for _, p := range t.Spec.due[phase] {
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
	if t.Span, t.Party.Now = to-t.Party.Now, to; !t.quiet {
		for _, p := range t.Spec.due[ClockMoved] {
			p.Step(t, ClockMoved)
		}
	}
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
		t.play(func(a *Actor) {
			a.Activity = Other
			if a.Booked > 0 {
				a.Activity = t.Spec.Booking()
			}
		}, true)
	}
	if left := until - t.Party.Now; left > 0 && !t.Failed() {
		t.Span = left
		t.step(MinutesPassing)
		t.MoveClock(until)
	}
}

// PlayTurn passes a dungeon turn (L1), and reports whether nothing in it called Halt.
func (t *Turn) PlayTurn(length Time) bool {
	t.InTurn, t.halt = true, ""
	t.Spend(length)
	t.Party.Turns, t.Actors = t.Party.Turns+1, t.Actors[:0]
	t.step(TurnEnding)
	t.InTurn = false
	return t.halt == ""
}
