package model

// Orders gives each character's order for a watch. The zero Order is their
// standing one.
type Orders func(ch *Character) Order

// StandingOrders leaves everyone to their standing orders.
func StandingOrders(*Character) Order { return Order{} }

// LastWatch reports whether the watch being played ends the day.
func (t *Turn) LastWatch() bool { return t.Watches.Index(t.Party.Now) == len(t.Watches)-1 }

// PlayWatch plays the rest of the current watch. Play, long rests and advances
// all come through here, so they can't disagree.
func (t *Turn) PlayWatch(orders Orders) {
	rules := t.Campaign.Rules
	t.Forbid("", nil, rules.Unfit(t.Party))
	t.Actors = t.Actors[:0]
	for _, ch := range t.Party.Members {
		if ch.Active() {
			order := orders(ch)
			t.Actors = append(t.Actors, Actor{})
			t.Scene(ch).cast(&t.Actors[len(t.Actors)-1], order.Activity, order.Options)
		}
	}
	if !t.quiet {
		t.announce()
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; !rules.Allows(t.Scene(a.Character), a.Activity) {
			t.Forbid("", a.Character, rules.Barred(t.Scene(a.Character), a.Activity))
		}
	}
	end := t.Watches.End(t.Party.Now)
	t.meetEvents(t.Watches.Start(t.Party.Now), end)
	rules.Watch(t)
	t.MoveClock(end)
}

func (t *Turn) announce() {
	t.Emit(Fact{Kind: WatchBegan, What: t.Place.Name, About: t.Place.ID})
	for _, a := range t.Actors {
		t.Emit(Fact{Kind: Did, Who: a.Ref(), What: string(a.Activity), Why: a.Forced})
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
	t.Forbid("", nil, t.Campaign.Rules.Unfit(t.Party))
	until := t.Party.Now + minutes
	for t.Watches.End(t.Party.Now) <= until && !t.Failed() {
		t.PlayWatch(func(ch *Character) Order {
			if ch.WeekLeft > 0 {
				return Order{}
			}
			return Order{Activity: Other}
		})
	}
	t.MoveClock(until)
}

// Span is many watches played as one action.
type Span struct {
	Watches int
	Orders  Orders
	// Hurried rolls the dice and takes the suggestions without asking.
	Hurried bool
	// Careful stops before a watch in which someone would die.
	Careful bool
	// Heedless goes past events that are marked to stop.
	Heedless bool
}

// PlaySpan plays the span and reports whether it got to its end. An event stops a
// party once, and a death not in the first watch, so going on makes progress.
func (t *Turn) PlaySpan(span Span) bool {
	t.hurried = span.Hurried
	defer func() { t.hurried = false }()
	for i := 0; i < span.Watches && !t.Failed(); i++ {
		if !span.Heedless && t.stopsForEvent() {
			return false
		}
		if !span.Careful {
			t.PlayWatch(span.Orders)
			continue
		}
		party, serials, facts, questions := t.Party.Clone(), t.Campaign.Serials, len(t.facts), len(t.questions)
		t.deaths = nil
		t.PlayWatch(span.Orders)
		if len(t.deaths) == 0 || i+1 == span.Watches && i == 0 {
			continue
		}
		if i == 0 {
			t.Emit(Fact{Kind: Stopped, Text: "at the death of " + t.deaths[0]})
			return false
		}
		*t.Party, t.Campaign.Serials, t.facts, t.questions = *party, serials, t.facts[:facts], t.questions[:questions]
		t.Emit(Fact{Kind: Stopped, Text: "before a watch in which " + t.deaths[0] + " would die"})
		return false
	}
	return true
}
