package forecast

import (
	"fmt"
	"slices"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
)

// draft is a plan as it is being edited. The campaign may change under it, so
// it is fitted to the party and the rules each time that it is used. It is saved as JSON.
type draft struct {
	Legs    []*leg
	Extra   []form.Count
	Journey plan.Journey // with a destination, it takes the place of the legs
	job     job
}

type leg struct {
	Days     string
	Here     bool        // wherever the party is
	Place    model.Place // a known one, or without a name the leg's own
	Everyone day
	Except   []*exception
}

type exception struct {
	Who model.ID
	Day day
}

// day is the activities that were chosen, by watch.
type day []model.Activity

func (d *draft) clone() *draft {
	clone := &draft{Journey: d.Journey, Extra: slices.Clone(d.Extra)}
	for _, l := range d.Legs {
		clone.Legs = append(clone.Legs, l.clone())
	}
	return clone
}

func (l *leg) clone() *leg {
	clone := *l
	clone.Everyone, clone.Except = slices.Clone(l.Everyone), nil
	for _, e := range l.Except {
		clone.Except = append(clone.Except, &exception{e.Who, slices.Clone(e.Day)})
	}
	return &clone
}

// fitted has an entry for each of the game's watches, and none that the game lacks.
func (d day) fitted(c *model.Campaign) day {
	fit := make(day, len(c.Watches()))
	for watch, a := range d[:min(len(d), len(fit))] {
		if c.Spec().Activity(a).Key == a {
			fit[watch] = a
		}
	}
	return fit
}

func (l *leg) where(s model.Scene) model.Place {
	if l.Here {
		return s.Place()
	}
	if known, ok := s.Campaign.Place(l.Place.ID); ok {
		return known
	}
	return l.Place
}

// duties is the leg but for its length. An animal forages only if it is sent by name.
func (l *leg) duties(s model.Scene) forecast.Leg {
	planned := forecast.Leg{Place: l.where(s), Everyone: l.Everyone.fitted(s.Campaign), Except: map[model.ID][]model.Activity{}}
	for _, e := range l.Except {
		planned.Except[e.Who] = e.Day.fitted(s.Campaign)
	}
	for ch := range s.Party.Active() {
		own := day(planned.Except[ch.ID]).fitted(s.Campaign)
		for watch, a := range planned.Everyone {
			if own[watch] == "" {
				own[watch] = s.With(ch).AlongWith(a)
			}
		}
		planned.Except[ch.ID] = own
	}
	return planned
}

func (d *draft) question(s model.Scene) (q question, err error) {
	q = question{scene: s, plan: forecast.Plan{Extra: slices.Clone(d.Extra)}, journey: d.Journey}
	if _, known := s.Campaign.Place(d.Journey.To); !known {
		d.Journey = plan.Journey{Who: d.Journey.Who}
		q.journey = d.Journey
	}
	q.journey.Who = slices.DeleteFunc(slices.Clone(q.journey.Who), func(name string) bool { return s.Party.Named(name) == nil })
	for i := 0; i < len(d.Legs) && !d.travels(); i++ {
		planned := d.Legs[i].duties(s)
		if planned.Days, err = form.ParseInt(d.Legs[i].Days, 1, model.MaxDays); err != nil {
			return q, fmt.Errorf("the days of leg %d: %w", i+1, err)
		}
		q.plan.Legs = append(q.plan.Legs, planned)
	}
	return q, nil
}

func (d *draft) travels() bool { return d.Journey.To != model.ID{} }
