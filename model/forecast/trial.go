package forecast

import (
	"context"

	"bivouac/model"
	"bivouac/model/dice"
)

// stream is one run's dice. It follows from the run's number alone, so it owes
// nothing to the campaign's seed, or to the core that plays the run.
type stream struct {
	key   dice.Key
	drawn int64
}

func streamOf(run int) stream { return stream{key: dice.Key(0).Text("forecast").Number(int64(run))} }

func (s *stream) Face(sides int) int {
	s.drawn++
	return s.key.Number(s.drawn).Face(sides)
}

// trial plays a plan again and again on one copy of the party.
type trial struct {
	stream
	*model.Turn
	start            *model.Party
	trips            []Departure
	horizon, watches int // the days that trips are given, and the watches that they have taken
	arrivals         []model.Time
	legs             []Leg
	places           []model.Place
	// rota is the activities, by leg, then watch of the day, then place in the roster. Nil is the standing order.
	rota   [][][]*model.ActivitySpec
	duties []*model.ActivitySpec // this watch's
	next   int                   // the place in the roster that order has reached
	saw    func(f *model.Fact)
	passed func(phase model.Phase)
}

func newTrial(s model.Scene, p Plan) *trial {
	t := &trial{legs: p.Legs, trips: p.Trips, horizon: p.horizon, saw: func(*model.Fact) {}, passed: func(model.Phase) {}}
	t.Turn = model.NewRehearsal(s, t)
	for _, item := range p.Extra {
		t.Stow(nil, s.ItemName(item.Name), item.N, model.Cause{})
	}
	t.start = t.Party.Clone()
	t.Campaign.Events = costlyEvents(s, p.Days()+MaxRecoveryDays)
	for _, leg := range p.Legs {
		day := make([][]*model.ActivitySpec, len(t.Watches))
		for watch := range day {
			for _, ch := range t.Party.Members {
				var duty *model.ActivitySpec
				if a := leg.activity(ch.ID, watch); a != "" {
					duty = t.Spec.Activity(a)
				}
				day[watch] = append(day[watch], duty)
			}
		}
		t.rota, t.places = append(t.rota, day), append(t.places, leg.Place)
	}
	return t
}

// costlyEvents are those that can change a forecast. Every watch looks through
// them, and an old campaign has hundreds of others.
func costlyEvents(s model.Scene, days int) []model.Event {
	c, ahead := s.Campaign, model.Period{From: s.Party.Met, To: s.Party.Now + model.Time(days+1)*model.Day}
	var costly []model.Event
	for _, e := range c.Events {
		if e.Concerns(s.Party.ID) && c.Charges(&e, s.Party.ID) {
			for range c.Occurrences(&e, ahead) {
				e.EachPays = true // so that no run need find the payer again
				costly = append(costly, e)
				break
			}
		}
	}
	return costly
}

func (t *trial) Saw(f *model.Fact)        { t.saw(f) }
func (t *trial) Passed(phase model.Phase) { t.passed(phase) }

// order gives an actor their activity. One that isn't possible gives way, as a standing order does.
func (t *trial) order(a *model.Actor) {
	for t.Party.Members[t.next] != a.Character {
		t.next++
	}
	switch duty := t.duties[t.next]; {
	case duty == nil:
	case duty.Barred != nil && duty.Barred(t.Scene(a.Character)) != "":
		a.Activity = model.Other
	default:
		a.Activity, a.Is = duty.Key, duty
	}
}

// arrive takes the party to a place, given as a list of one: that list then
// stands for the campaign's places, since a plan may make up its own.
func (t *trial) arrive(place []model.Place) {
	t.Campaign.Places, t.Place, t.Party.Place = place, place[0], place[0].ID
	t.Party.Between, t.Party.Underway = nil, false
}

// play plays one run, and calls dusk after each day, counted from 1.
func (t *trial) play(ctx context.Context, run int, dusk func(day int)) {
	t.stream = streamOf(run)
	if t.Rewind(t.start); len(t.trips) > 0 {
		t.travel(ctx, dusk)
		return
	}
	day, watch := 0, t.Watches.Index(t.Party.Now)
	for i := range t.legs {
		t.arrive(t.places[i : i+1])
		for range t.legs[i].Days {
			if ctx.Err() != nil {
				return
			}
			for range t.Watches {
				t.duties, t.next = t.rota[i][watch], 0
				t.Direct(t.order)
				if watch++; watch == len(t.Watches) {
					watch = 0
				}
			}
			day++
			dusk(day)
		}
	}
}

// coins is all the party's money. What the dead leave hasn't been spent.
func coins(p *model.Party) model.Money {
	total := p.Stock.Coins
	for _, ch := range p.Members {
		total += ch.Pack.Coins
	}
	return total
}
