package forecast

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
)

// draft is a plan as it is being edited. The campaign may change under it, so
// it is fitted to the party and the rules each time that it is used.
type draft struct {
	legs  []*leg
	extra []form.Count
	job   job
}

type leg struct {
	days     string
	here     bool        // wherever the party is
	place    model.Place // a known one, or without a name the leg's own
	everyone day
	except   []*exception
}

type exception struct {
	who model.ID
	day day
}

// day is the activities that were chosen, by watch.
type day []model.Activity

func (d *draft) clone() *draft {
	clone := &draft{extra: slices.Clone(d.extra)}
	for _, l := range d.legs {
		clone.legs = append(clone.legs, l.clone())
	}
	return clone
}

func (l *leg) clone() *leg {
	clone := *l
	clone.everyone, clone.except = slices.Clone(l.everyone), nil
	for _, e := range l.except {
		clone.except = append(clone.except, &exception{e.who, slices.Clone(e.day)})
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
	if l.here {
		return s.Place()
	}
	if known, ok := s.Campaign.Place(l.place.ID); ok {
		return known
	}
	return l.place
}

// duties is the leg but for its length. An animal forages only if it is sent by name.
func (l *leg) duties(s model.Scene) forecast.Leg {
	planned := forecast.Leg{Place: l.where(s), Everyone: l.everyone.fitted(s.Campaign), Except: map[model.ID][]model.Activity{}}
	for _, e := range l.except {
		planned.Except[e.who] = e.day.fitted(s.Campaign)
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

func (d *draft) plan(s model.Scene) (plan forecast.Plan, err error) {
	plan.Extra = slices.Clone(d.extra)
	for i, l := range d.legs {
		planned := l.duties(s)
		if planned.Days, err = form.ParseInt(l.days, 1, model.MaxDays); err != nil {
			return forecast.Plan{}, fmt.Errorf("the days of leg %d: %w", i+1, err)
		}
		plan.Legs = append(plan.Legs, planned)
	}
	return plan, nil
}
