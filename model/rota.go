package model

import "slices"

// night is the stretch that a rota splits if this is a watch of it: a long rest that is being played, or
// else the watches in a row that the routine gives to sleep. It runs on from the present minute, as a rest does.
func (t *Turn) night() (night Period, ok bool) {
	if t.longRest.Holds(t.Party.Now) {
		return t.longRest, true
	}
	routine, now, length := t.Spec.Routine, t.Watches.Index(t.Party.Now), t.Watches.Length()
	sleeps := func(i int) bool { return i >= 0 && i < len(routine) && t.Spec.Activity(routine[i]).Sleeps }
	night = Period{t.Party.Now, t.Party.Now + length}
	for i := now - 1; sleeps(i); i-- {
		night.From -= length
	}
	for i := now + 1; sleeps(i); i++ {
		night.To += length
	}
	return night, sleeps(now)
}

// postGuards is rule S8: it splits the night evenly among those of the rota who are resting and able.
func (t *Turn) postGuards() {
	night, ok := t.night()
	if !ok || t.Place.Settlement {
		return
	}
	guards := make([]*Actor, 0, 8)
	for _, id := range t.Party.Rota {
		i := slices.IndexFunc(t.Actors, func(a Actor) bool { return a.ID == id })
		if i >= 0 && t.Actors[i].Is.Rests && !t.Actors[i].Is.Booked && t.Actors[i].Forced == "" && t.Campaign.Rules.Conduct().Helpless(t.Actors[i].Character) == "" {
			guards = append(guards, &t.Actors[i])
		}
	}
	length := night.To - night.From
	if t.Spec.Shift > 0 {
		length = min(length, t.Spec.Shift*Time(len(guards)))
	}
	for i, a := range guards {
		from, to := night.From+length*Time(i)/Time(len(guards)), night.From+length*Time(i+1)/Time(len(guards))
		if from, to = max(from, t.Party.Now), min(to, t.Party.Now+t.Span); from >= to {
			continue
		}
		if a.Shift = (Period{from, to}); !t.quiet {
			t.Emit(Fact{Kind: Guarded, Rule: "S8", Who: a.Ref(), Text: from.Clock() + " to " + to.Clock()})
		}
	}
}

// OnGuard is how much of the watch an actor spends on their shift.
func (a *Actor) OnGuard() Time { return a.Shift.To - a.Shift.From }

// Wakeful reports whether their shift is too long for a need of sleep to be met: over half the watch.
func (a *Actor) Wakeful(t *Turn) bool { return 2*a.OnGuard() > t.Span && a.Kind != Unliving }

// Guards are the party's rota, without anyone who has since left it.
func (p *Party) Guards() (guards []*Character) {
	for _, id := range p.Rota {
		if ch := p.Member(id); ch != nil && ch.Active() {
			guards = append(guards, ch)
		}
	}
	return guards
}
