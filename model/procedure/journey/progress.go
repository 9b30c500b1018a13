package journey

import (
	"sync"

	"bivouac/model"
	"bivouac/model/form"
)

// Grace is how much of a watch can be spent without shortening its travel (S1).
const Grace = model.Hour

// going is what sets a party's speed in one watch.
type going struct {
	*Journey
	base     form.Figure // with a path
	time     form.Figure // the share of a whole watch that there is
	why      string
	hurry    string
	pathless bool // the lack of a path has slowed them
	secret   bool
}

func (j *Journey) going(s model.Scene, travellers []*model.Character, span model.Time, worded bool) going {
	g := going{Journey: j, base: j.Speed, time: form.Whole}
	var slow []string
	for i := 0; i < len(travellers) && j.Drag != nil; i++ {
		what, secret := j.Drag(travellers[i])
		if g.secret = g.secret || secret; what != "" {
			slow = append(slow, travellers[i].Name+"'s "+what)
		}
	}
	if slow != nil {
		g.base, g.why = g.base/2, ", slowed by "+form.And(slow[:min(len(slow), 3)])
	}
	if j.Halves && (s.Party.Harsh || j.Weather.Today(s).Harsh) {
		g.base, g.why = g.base/2, g.why+", in harsh weather"
	}
	if watches := s.Campaign.Watches(); watches.Length()-span > Grace {
		if g.time = form.Whole * form.Figure(span) / form.Figure(watches.Length()); worded {
			g.hurry = ", in the " + watches.Left(0, span) + " that were left"
		}
	}
	return g
}

func (g *going) speed(pathless bool) form.Figure {
	if pathless && g.Halves {
		g.pathless = true
		return max(1, g.base/2)
	}
	return max(1, g.base)
}

// how words what set the speed, to follow a distance.
func (g *going) how() string {
	if g.pathless {
		return g.why + ", with no path" + g.hurry
	}
	return g.why + g.hurry
}

func (j *Journey) tell(t *model.Turn, distance form.Figure, how string, secret bool) {
	t.Emit(model.Fact{Kind: Covered.Kind, Rule: j.Cites, N: int64(distance), Text: j.Words(distance) + how, Secret: secret})
}

// Due is while people work, once they have, and after any action.
func (*Journey) Due() []model.Phase {
	return []model.Phase{model.Working, model.Ending, model.ActionEnding}
}

// Step makes progress once the game has played the watch where it began.
func (j *Journey) Step(t *model.Turn, phase model.Phase) {
	switch {
	case phase == model.Ending && t.Party.Underway:
		j.travel(t)
	case phase == model.Working && j.Roams && !t.Party.Underway && !t.Quiet():
		if travellers, _ := muster(t); len(travellers) > 0 {
			g := j.going(t.Scene(nil), travellers, t.Span, true)
			distance := g.speed(t.Party.NoPath) * g.time / form.Whole
			j.tell(t, distance, g.how(), g.secret)
		}
	case phase == model.ActionEnding:
		if !t.Party.Underway && model.StateOf[*Trip](t.Party.States) != nil { // it was moved by hand
			t.Party.States = t.Party.States.Without(name)
		}
		if len(t.Campaign.Places) < len(t.Before().Places) {
			forget(t)
		}
	}
}

// muster sorts those who travel from those who could and don't. The helpless are carried.
func muster(t *model.Turn) (travellers, others []*model.Character) {
	if !anyMoves(t.Actors) {
		return nil, nil
	}
	conduct, travellers := t.Campaign.Rules.Conduct(), make([]*model.Character, 0, len(t.Actors))
	for i := range t.Actors {
		switch a := &t.Actors[i]; {
		case !a.Active():
		case a.Is.Moves:
			travellers = append(travellers, a.Character)
		case conduct.Helpless(a.Character) == "":
			others = append(others, a.Character)
		}
	}
	return travellers, others
}

func anyMoves(actors []model.Actor) bool {
	for i := range actors {
		if actors[i].Is.Moves {
			return true
		}
	}
	return false
}

// travel is rules J3 and J6.
func (j *Journey) travel(t *model.Turn) {
	old := TripOf(t.Party)
	if old == nil {
		return
	}
	travellers, others := muster(t)
	borne := j.Pacer != nil && j.Pacer.Borne(t.Scene(nil), &old.Ahead[0].Leg)
	if len(travellers) == 0 && !borne && t.Quiet() { // a forecast never stops for an idle day, so needn't count it
		return
	}
	trip := *old
	trip.Idle++
	switch {
	case len(travellers) == 0 && !borne:
	case len(others) > 0 && !borne:
		var names []string
		for _, ch := range others[:min(len(others), 4)] {
			names = append(names, ch.Name)
		}
		stall(t, "J3", "it would leave "+form.And(names)+" behind")
	default:
		if trip.Idle = 0; len(others) > 0 {
			travellers = nil
		}
		walk := newWalk(t, &trip, travellers)
		if walk.Lost = j.strays(t, trip.Ahead[0].Path); j.Pacer != nil {
			j.Pacer.March(t, walk)
		} else {
			j.advance(t, walk)
		}
	}
	if trip.Idle >= len(t.Watches) {
		trip.Idle = 0
		t.Halt("after a day without progress")
	}
	if t.Party.Underway = len(trip.Ahead) > 0; t.Party.Underway {
		t.Party.States = t.Party.States.With(&trip)
		return
	}
	t.Party.States = t.Party.States.Without(name)
	t.Halt("on arriving at " + t.Place.Name)
}

func stall(t *model.Turn, rule, why string) {
	t.Emit(model.Fact{Kind: stalled.Kind, Rule: rule, Text: why})
}

func (j *Journey) strays(t *model.Turn, path Path) bool {
	odds := j.Lost.on(path)
	die := model.Die{Rule: "J6", What: "roll to get lost", Sides: 6, Target: odds, Under: true, World: "lost", Secret: true, Verdicts: [2]string{"Lost", "On course"}}
	return odds > 0 && t.Check(nil, die) == model.Pass
}

// navigates has the first traveller who can try to find a way without a path do so (J5).
func (j *Journey) navigates(t *model.Turn, travellers []*model.Character) bool {
	for i := 0; i < len(travellers) && j.Navigate != nil; i++ {
		if die, can := j.Navigate(travellers[i]); can {
			die.World = "lost"
			return t.Check(travellers[i], die).Passed()
		}
	}
	return false
}

// advance is rule J4: what is left of the watch at the end of a leg goes on into the next.
func (j *Journey) advance(t *model.Turn, w *Walk) {
	g := j.going(t.Scene(nil), w.Travellers, t.Span, !t.Quiet())
	finds := sync.OnceValue(func() bool { return j.navigates(t, w.Travellers) })
	for time := g.time; time > 0 && w.Leg() != nil && !w.Lost; {
		speed := g.speed(w.Leg().Path == NoPath && !finds())
		time -= w.Go(speed*time/form.Whole) * form.Whole / speed
	}
	w.Tell(g.how(), g.secret)
}
