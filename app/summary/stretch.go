package summary

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// doing is what most of a party did in a watch, as the story words it.
type doing string

const (
	travelled doing = "travelled"
	marched   doing = "marched through the night"
	foraged   doing = "foraged"
	rested    doing = "rested"
	slept     doing = "slept"
	camped    doing = "camped"
	lodged    doing = "took lodgings"
	busied    doing = "saw to other matters"
	stayedUp  doing = "stayed up"
)

func doingOf(c *model.Campaign, activity model.Activity, at model.Time) doing {
	night := at%model.Day >= model.Day*2/3
	bed := model.Rest
	if slices.Contains(c.Rules.Activities(), model.Sleeping) {
		bed = model.Sleeping
	}
	switch {
	case activity == bed && night && c.HasMeals():
		return camped
	case activity == model.Sleeping:
		return slept
	case activity == model.Rest, activity == model.FullRest:
		return rested
	case activity == model.Forage:
		return foraged
	case activity == model.Travel && night:
		return marched
	case activity == model.Travel:
		return travelled
	case night:
		return stayedUp
	}
	return busied
}

// stretch is watches in a row in which nothing befell anyone.
type stretch struct {
	start  string // where the campaign began
	doings []doing
	places []string // those reached, in order
	moved  bool     // someone travelled in it, and didn't just arrive
	again  bool     // they had travelled earlier in the day
}

// predicate words the stretch: "travelled to Oakby and took lodgings".
func (s *stretch) predicate(d *day) string {
	var parts []string
	if s.start != "" && len(s.doings) > 0 && s.doings[0] == travelled && len(s.places) == 0 {
		// A place is set before the watch that leads to it.
		s = &stretch{doings: s.doings, places: []string{s.start}, moved: s.moved}
	} else if s.start != "" {
		parts = append(parts, "began at "+s.start)
	}
	for _, did := range s.doings {
		switch {
		case did == travelled:
			parts = append(parts, s.journey())
		case did == camped && d.routine.lodging > 0:
			parts = append(parts, string(lodged))
		case did == busied && slices.Contains(d.done, travelled):
		default:
			parts = append(parts, string(did))
		}
	}
	return series(parts)
}

func (s *stretch) journey() string {
	verb, n := string(travelled), len(s.places)
	if s.again {
		verb = "went on"
	}
	switch {
	case n == 0:
		return verb
	case !s.moved && !s.again:
		return "reached " + form.And(s.places)
	case n == 1:
		return verb + " to " + s.places[0]
	}
	return verb + " by way of " + form.And(s.places[:n-1]) + " to " + s.places[n-1]
}
