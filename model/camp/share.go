package camp

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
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
	item   model.ItemKey
	rounds []reach
}

var (
	nearestFirst = []reach{own, stock, spare}
	atOnce       = []reach{anywhere}

	// sources is the order of rule S5.
	sources = [...][]source{
		model.Food:  {{model.FreshRation, atOnce}, {model.Ration, nearestFirst}, {model.DubiousRation, atOnce}},
		model.Drink: {{model.Water, nearestFirst}},
		model.Sleep: {{CampingKit, nearestFirst}},
	}
)

// claim is one character's call on a supply, and how it is met.
type claim struct {
	*Mouth
	item   model.ItemKey // empty if they go without
	holder *model.Character
	short  bool // the players chose them to go without
	risks  bool // or to eat the dubious ration
}

// sharing is one need being shared out.
type sharing struct {
	claims []claim
	left   []int // of the supply in hand, by place in the roster
	stock  int
}

// allot fills in the claims without taking anything.
func (s *sharing) allot(p *model.Party, need model.Need) {
	for i := range s.claims {
		s.claims[i].item = ""
	}
	open := len(s.claims)
	for _, src := range sources[need] {
		if open == 0 {
			return
		}
		total := s.count(p, src.item)
		for _, round := range src.rounds {
			if p.Hoards {
				round &^= spare
			}
			for i := 0; i < len(s.claims) && total > 0 && open > 0; i++ {
				c := &s.claims[i]
				if c.item != "" || c.short || c.risks && src.item != model.DubiousRation {
					continue
				}
				if holder, found := s.draw(p, c.Character, round); found {
					c.item, c.holder = src.item, holder
					total--
					open--
				}
			}
		}
	}
}

// count notes who has how much of an item, and returns the total.
func (s *sharing) count(p *model.Party, item model.ItemKey) int {
	s.stock, s.left = p.Stock.Exactly(item), s.left[:0]
	total := s.stock
	for _, ch := range p.Members {
		n := 0
		if ch.Active() && len(ch.Pack.Items)+len(ch.Pack.Lots) > 0 {
			n = ch.Pack.Exactly(item)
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

var shortages = [...]struct{ what, mouth, prompt string }{
	model.Food:  {model.Ration, "mouth", "Who goes hungry?"},
	model.Drink: {model.Water, "mouth", "Who goes thirsty?"},
	model.Sleep: {CampingKit, "sleeper", "Who goes without?"},
}

// argue lets the players say who goes short and who risks the dubious food,
// with the order of S5 as the suggestion.
func (s *sharing) argue(t *model.Turn, need model.Need) {
	claims, short := s.claims, shortages[need]
	served := 0
	for _, c := range claims {
		if c.item != "" {
			served++
		}
	}
	for _, c := range pick(t, claims, "", model.Choice{
		What:   "short of " + need.String(),
		Title:  fmt.Sprintf("%s for %s.", words.Count(served, short.what), form.Plural(len(claims), short.mouth)),
		Prompt: short.prompt,
	}) {
		c.short = true
	}
	s.allot(t.Party, need)
	for _, c := range pick(t, claims, model.DubiousRation, model.Choice{
		What: "dubious food", Title: "Some food is dubious.", Prompt: "Who risks it?",
	}) {
		c.risks = true
	}
	s.allot(t.Party, need)
}

// pick asks who should get item in place of those it is allotted to, if anyone else could.
func pick(t *model.Turn, claims []claim, item model.ItemKey, choice model.Choice) (picked []*claim) {
	for _, c := range claims {
		if c.short || item != "" && c.item == "" || t.Party.Hoards && c.item != "" && c.holder != nil {
			continue
		}
		choice.Options = append(choice.Options, form.Option{Value: c.Name, Label: c.Name})
		if c.item == item {
			choice.Suggested = append(choice.Suggested, c.Name)
		}
	}
	if n := len(choice.Suggested); n == 0 || n == len(choice.Options) {
		return nil
	}
	picks := t.Choose(nil, choice)
	if slices.Equal(picks, choice.Suggested) {
		return nil
	}
	for i := range claims {
		if slices.Contains(picks, claims[i].Name) {
			picked = append(picked, &claims[i])
		}
	}
	return picked
}
