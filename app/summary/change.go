package summary

import (
	"cmp"
	"strconv"
	"strings"

	"bivouac/model"
)

// course is how one of a character's numbers went through a scene.
type course struct {
	first, last  *model.Fact
	lowest       int64
	fell, gained int64
}

// change words a number's whole course once: a burden's at its last change, after
// all that led to it, and any other at its first. It never gives a cause, which may be the GM's own word for it.
func (s *scene) change(facts []model.Fact, at int) {
	f := &facts[at]
	c := course{lowest: f.Was}
	for i := range facts {
		if g := &facts[i]; g.Kind == model.Changed && g.Who.ID == f.Who.ID && g.What == f.What {
			if f.N == model.Burden && i > at || f.N != model.Burden && i < at {
				return
			}
			c.first, c.last, c.lowest = cmp.Or(c.first, g), g, min(c.lowest, g.Now)
			c.fell, c.gained = c.fell+max(0, g.Was-g.Now), c.gained+max(0, g.Now-g.Was)
		}
	}
	if f.N == model.Burden {
		s.burden(c)
	} else {
		s.resource(c)
	}
}

// resource words a number of which more is better.
func (s *scene) resource(c course) {
	who, what := c.first.Who, c.first.What
	if c.lowest < c.first.Was && c.lowest < c.last.Now {
		s.clause(who, dip).did("fell to "+amount(c.lowest, what)+", but recovered to", amount(c.last.Now, what))
		return
	}
	if c.fell > 0 {
		s.clause(who, ills).count(c.fell, what)
	}
	if c.gained > 0 {
		s.clause(who, mending).count(c.gained, what)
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
	s.clause(c.first.Who, m).did(verb, amount(by*int64(s.days), c.first.What))
}

// amount words so much of a number: "3 STR", "2 omens", "1 omen".
func amount(n int64, what string) string {
	if n == 1 && !strings.HasSuffix(what, "ss") {
		what = strings.TrimSuffix(what, "s")
	}
	return strconv.FormatInt(n, 10) + " " + what
}
