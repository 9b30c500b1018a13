package camp

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// reach is how far a character goes for a supply.
type reach int

const (
	own reach = 1 << iota
	stock
	spare
	anywhere = own | stock | spare
)

// source is one supply, and the rounds in which it is handed out. Each round
// goes through the whole roster, so nobody's last ration is taken as spare.
type source struct {
	kinds  []model.ItemKey
	rounds []reach
	risky  bool
	fodder bool
}

var (
	nearestFirst = []reach{own, stock, spare}
	atOnce       = []reach{anywhere}
)

// claim is one character's call on a supply.
type claim struct {
	*model.Actor
	mouth       int // its place among the mouths
	wants, gets int
	left        form.Figure // of the last portion, once they have had their fill
	risky       bool        // some of what they get is dubious
	theirOwn    bool        // some of it is from a pack that nobody else may touch
	short       bool        // the players chose them to go without
	risks       bool        // or to eat the dubious ration
	outrun      bool        // there isn't enough for their appetite
}

func (c *claim) served() bool { return c.gets == c.wants }

// portion is one unit of a supply, allotted to a claim.
type portion struct {
	claim  *claim
	source *source
	holder *model.Character
}

// sharing is one need being shared out.
type sharing struct {
	claims   []claim
	portions []portion
	sources  []source
	left     []int // of the supply in hand, by place in the roster
	stock    int
	kinds    [3]model.ItemKey // those of the sources that have just one
}

// arrange puts the supplies for a need in the order of rule S5.
func (s *sharing) arrange(c *Camp, t *model.Turn, need model.Need) {
	s.sources = s.sources[:0]
	if need == model.Food && c.Fodder != "" {
		s.kinds[0] = c.Fodder
		s.add(s.kinds[:1], nearestFirst).fodder = true
	}
	gamble, ok := c.Forager.(Gamble)
	if !ok || need != model.Food {
		s.add(t.Supplies(need), nearestFirst)
		return
	}
	s.kinds[1], s.kinds[2] = gamble.Finds()
	s.add(s.kinds[1:2], atOnce)
	s.add(t.Supplies(need), nearestFirst)
	s.add(s.kinds[2:], atOnce).risky = true
}

func (s *sharing) add(kinds []model.ItemKey, rounds []reach) *source {
	s.sources = append(s.sources, source{})
	added := &s.sources[len(s.sources)-1]
	added.kinds, added.rounds = kinds, rounds
	return added
}

// allot fills in the claims without taking anything. Part of a meal is no meal,
// so what would have gone to one is left for the others.
func (s *sharing) allot(p *model.Party) {
	for i := range s.claims {
		s.claims[i].outrun = false
	}
	for {
		s.deal(p)
		last := len(s.claims) - 1
		for last >= 0 && (s.claims[last].gets == 0 || s.claims[last].served()) {
			last--
		}
		if last < 0 {
			return
		}
		s.claims[last].outrun = true
	}
}

func (s *sharing) deal(p *model.Party) {
	s.portions = s.portions[:0]
	open := 0
	for i := range s.claims {
		c := &s.claims[i]
		c.gets, c.risky, c.theirOwn = 0, false, false
		open += c.wants
	}
	for k := 0; k < len(s.sources) && open > 0; k++ {
		src := &s.sources[k]
		total, risky := s.count(p, src.kinds), src.risky
		for _, round := range src.rounds {
			if p.Hoards {
				round &^= spare
			}
			if total == s.stock { // nobody has any of their own
				round &= stock
			}
			for i := 0; round != 0 && i < len(s.claims) && total > 0 && open > 0; i++ {
				c := &s.claims[i]
				for !c.served() && !c.short && !c.outrun && (!src.fodder || c.Kind == model.Animal) && (!c.risks || risky || c.gets+1 < c.wants) {
					holder, found := s.draw(p, c.Character, round)
					if !found {
						break
					}
					s.portions = append(s.portions, portion{c, src, holder})
					c.gets, c.risky, c.theirOwn = c.gets+1, risky, c.theirOwn || p.Hoards && holder != nil
					total, open = total-1, open-1
				}
			}
		}
	}
}

// count notes who has how much of a supply, and returns the total.
func (s *sharing) count(p *model.Party, kinds []model.ItemKey) int {
	s.stock, s.left = p.Stock.Held(kinds...), s.left[:0]
	total := s.stock
	for _, ch := range p.Members {
		n := 0
		if ch.Active() {
			n = ch.Pack.Held(kinds...)
		}
		s.left = append(s.left, n)
		total += n
	}
	return total
}

// draw counts one off the nearest holder within reach who has some left.
func (s *sharing) draw(p *model.Party, ch *model.Character, r reach) (holder *model.Character, found bool) {
	if r&own != 0 {
		if h := slices.Index(p.Members, ch); s.left[h] > 0 {
			s.left[h]--
			return ch, true
		}
	}
	if r&stock != 0 && s.stock > 0 {
		s.stock--
		return nil, true
	}
	if r&spare != 0 {
		if h := slices.IndexFunc(s.left, func(n int) bool { return n > 0 }); h >= 0 {
			s.left[h]--
			return p.Members[h], true
		}
	}
	return nil, false
}
