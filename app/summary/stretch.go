package summary

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// stretch is watches and arrivals in a row, in which nothing befell anyone.
type stretch []leg

// leg is a watch, or else an arrival.
type leg struct {
	watch *watch
	place string
	start bool // the campaign began there
}

// step is something that the party did, and who did otherwise meanwhile.
type step struct {
	doing  doing
	town   string
	others []crew
}

// outing is a stretch being worded.
type outing struct {
	start      string
	steps      []step
	places     []string // those reached, in order
	moved      bool     // someone travelled in it, and didn't just arrive
	journeying bool
	again      bool // they had travelled earlier in the day
}

// round is what a day's telling has said so far, so that it says nothing twice.
type round struct {
	done   []doing
	others []crew
}

func (r *round) outing(c *model.Campaign, s stretch) *outing {
	o := &outing{again: slices.Contains(r.done, travelled)}
	for _, l := range s {
		switch {
		case l.start:
			o.start, r.done = l.place, append(r.done, stayed)
		case l.watch == nil:
			o.places, r.done = append(o.places, l.place), append(r.done, stayed)
			o.step(travelled)
		default:
			r.spend(c, o, l.watch)
		}
	}
	return o
}

func (r *round) spend(c *model.Campaign, o *outing, w *watch) {
	most, others := w.crews(c)
	o.journeying = o.journeying || w.journeying
	others = slices.DeleteFunc(others, func(other crew) bool {
		return most == stayed && slices.Contains(r.done, other.doing) ||
			slices.ContainsFunc(r.others, func(c crew) bool { return c.doing == other.doing && slices.Equal(c.names, other.names) })
	})
	if slices.Contains(r.done, most) && len(others) == 0 {
		return
	}
	s := o.step(most)
	s.town, o.moved = w.town, o.moved || most == travelled
	for _, other := range others {
		s.others = withCrew(s.others, other.doing, other.names...)
	}
	r.done, r.others = append(r.done, most), append(r.others, others...)
}

func (o *outing) step(did doing) *step {
	i := slices.IndexFunc(o.steps, func(s step) bool { return s.doing == did })
	if i < 0 {
		i, o.steps = len(o.steps), append(o.steps, step{doing: did})
	}
	return &o.steps[i]
}

// predicates word the outing: "travelled to Oakby and took lodgings". Those who
// did otherwise end a sentence, so that it is plain what they had no part in.
func (o *outing) predicates(r *round) (predicates []string) {
	var parts []string
	if o.start != "" && len(o.steps) > 0 && o.steps[0].doing == travelled && len(o.places) == 0 && !o.journeying {
		// A place is set before the watch that leads to it.
		o.places = []string{o.start}
	} else if o.start != "" {
		parts = append(parts, "began at "+o.start)
	}
	for i, s := range o.steps {
		switch {
		case s.doing == travelled:
			parts = append(parts, o.journey())
		case s.doing == marched && i > 0 && o.steps[i-1].doing == travelled:
			parts = append(parts, "marched on through the night")
		case s.doing == stayed:
			parts = append(parts, "stayed in "+s.town)
		case s.doing == slept && len(s.others) == 0 && i > 0 && o.steps[i-1].doing == stayed:
		case s.doing == busied && len(s.others) == 0 && slices.Contains(r.done, travelled):
		default:
			parts = append(parts, string(s.doing))
		}
		if len(s.others) > 0 {
			predicates, parts = append(predicates, series(parts)+s.exceptions()), nil
		}
	}
	if len(parts) > 0 {
		predicates = append(predicates, series(parts))
	}
	return predicates
}

// These lead to those who did otherwise.
const though, where = ", though ", ", where "

func (s step) exceptions() string {
	var parts []string
	for _, other := range s.others {
		if other.doing == stayed { // they all did
			other.doing = busied
		}
		parts = append(parts, form.And(other.names)+" "+string(other.doing))
	}
	if s.doing == stayed {
		return where + series(parts)
	}
	return though + series(parts)
}

func (o *outing) journey() string {
	verb, n := string(travelled), len(o.places)
	if o.again {
		verb = "went on"
	}
	switch {
	case n == 0:
		return verb
	case !o.moved && !o.again:
		return "reached " + form.And(o.places)
	case n == 1:
		return verb + " to " + o.places[0]
	}
	return verb + " by way of " + form.And(o.places[:n-1]) + " to " + o.places[n-1]
}
