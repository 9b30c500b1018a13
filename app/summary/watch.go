package summary

import (
	"slices"

	"bivouac/model"
)

// doing is how someone spent a watch, as the story words it.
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
	stayed    doing = "stayed"
)

// watch is what each did in one watch, and what came of it.
type watch struct {
	at             model.Time
	town           string // the settlement that they were in, if any
	underway       bool   // they were on the way to it or from it
	moving, booked bool   // someone travelled; someone took a full rest
	did            []model.Fact
	lodgers        []model.ID
	journeying     bool // it took them along a route, so they did not arrive where it began
}

// crew is those who spent a watch alike.
type crew struct {
	doing doing
	names []string
}

func withCrew(crews []crew, did doing, names ...string) []crew {
	i := slices.IndexFunc(crews, func(c crew) bool { return c.doing == did })
	if i < 0 {
		i, crews = len(crews), append(crews, crew{doing: did})
	}
	for _, name := range names {
		crews[i].names = including(crews[i].names, name)
	}
	return crews
}

// crews are what most of the party did, and who did something else.
func (w *watch) crews(c *model.Campaign) (most doing, others []crew) {
	// How the rest pass the time while some take a full rest is no story.
	waiting := w.town != "" && w.booked
	for i := range w.did {
		f := &w.did[i]
		is := c.Spec().Activity(model.Activity(f.What))
		did := w.doing(c, f.Who.ID, is)
		if waiting && did != foraged && !is.Booked {
			did = stayed
		}
		others = withCrew(others, did, f.Who.Name)
	}
	most = slices.MaxFunc(others, func(a, b crew) int { return a.weight() - b.weight() }).doing
	if waiting && len(others) > 1 {
		most = stayed
	}
	// Foragers are named with their finds, and are on the road with the rest.
	return most, slices.DeleteFunc(others, func(o crew) bool {
		return o.doing == most || o.doing == foraged || o.doing == travelled && most == foraged
	})
}

// weight ranks crews by size. Of two alike, the party is the one that kept to the usual round.
func (c crew) weight() int {
	if c.doing == foraged || c.doing == busied || c.doing == stayedUp {
		return 2*len(c.names) - 1
	}
	return 2 * len(c.names)
}

func (w *watch) doing(c *model.Campaign, who model.ID, is *model.ActivitySpec) doing {
	night := w.at%model.Day >= model.Day*2/3
	switch abed := is.Sleeps && night && c.Spec().Needs != nil; {
	case abed && slices.Contains(w.lodgers, who):
		return lodged
	case abed && (w.town == "" || len(w.lodgers) > 0):
		return camped
	case abed:
		return slept
	case is.Booked:
		return rested
	case is.Gathers:
		return foraged
	case is.Moves && w.town != "" && !w.underway:
		return stayed
	case is.Moves && night:
		return marched
	case is.Key != model.Other:
		return doing(is.Past)
	case night:
		return stayedUp
	case w.town != "":
		return stayed
	}
	return busied
}
