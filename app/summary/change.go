package summary

import (
	"cmp"

	"bivouac/model"
)

// course is how one of a character's numbers went through a scene.
type course struct {
	*model.Gauge
	first, last  *model.Fact
	lowest       int64
	fell, gained int64
}

// change words a number's whole course once: a burden's at its last change, after
// all that led to it, and any other at its first. It never gives a cause, which may be the GM's own word for it.
func (s *scene) change(facts []model.Fact, at int) {
	f := &facts[at]
	c := course{Gauge: s.day.campaign.Spec().Gauge(f.What), lowest: f.Was}
	for i := range facts {
		if g := &facts[i]; g.Kind == model.Changed && g.Who.ID == f.Who.ID && g.What == f.What {
			if c.Burden && i > at || !c.Burden && i < at {
				return
			}
			c.first, c.last, c.lowest = cmp.Or(c.first, g), g, min(c.lowest, g.Now)
			c.fell, c.gained = c.fell+max(0, g.Was-g.Now), c.gained+max(0, g.Now-g.Was)
		}
	}
	if c.Burden {
		s.burden(c)
	} else {
		s.resource(c)
	}
}

// resource words a number of which more is better.
func (s *scene) resource(c course) {
	who := c.first.Who
	if c.lowest < c.first.Was && c.lowest < c.last.Now {
		s.clause(who, dip).did("fell to "+c.Amount(c.lowest)+", but recovered to", c.Amount(c.last.Now))
		return
	}
	if c.fell > 0 {
		s.clause(who, ills).count(c.fell, c.Gauge)
	}
	if c.gained > 0 {
		s.clause(who, mending).count(c.gained, c.Gauge)
	}
}

// burden words a number of which more is worse, by its named step if it has one.
func (s *scene) burden(c course) {
	who, step, by := c.first.Who, c.last.Text, c.last.Now-c.first.Was
	switch {
	case by > 0 && step != "":
		s.clause(who, ills).did("became", step)
	case by > 0:
		s.shift(c, ills, "took on", by)
	case by < 0 && step != "" && c.last.Now == 0:
		s.clause(who, mending).did("felt", step+" again")
	case by < 0 && step != "":
		s.clause(who, mending).did("recovered to", step)
	case by < 0:
		s.shift(c, mending, "shed", -by)
	}
}

func (s *scene) shift(c course, m mood, verb string, by int64) {
	if s.days > 1 {
		m, verb = total, verb+" a total of"
	}
	s.clause(c.first.Who, m).did(verb, c.Amount(by*int64(s.days)))
}
