package camp

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

var shortages = [...]struct{ mouth, prompt string }{
	model.Food:  {"mouth", "Who goes hungry?"},
	model.Drink: {"mouth", "Who goes thirsty?"},
	model.Sleep: {"sleeper", "Who goes without?"},
}

// argue lets the players say who goes short and who risks the dubious food,
// with the order of S5 as the suggestion.
func (s *sharing) argue(t *model.Turn, need model.NeedSpec) {
	short := shortages[need.Need]
	title := fmt.Sprintf("%s for %s.", words.Count(len(s.portions), string(need.Item)), form.Plural(len(s.claims), short.mouth))
	for _, c := range s.pick(t, model.Choice{What: "short of " + need.Need.String(), Title: title, Prompt: short.prompt}, func(c *claim) (could, would bool) {
		return true, !c.served()
	}) {
		c.short = true
	}
	s.allot(t.Party)
	for _, c := range s.pick(t, model.Choice{What: "dubious food", Title: "Some food is dubious.", Prompt: "Who risks it?"}, func(c *claim) (could, would bool) {
		return c.served(), c.risky
	}) {
		c.risks = true
	}
	s.allot(t.Party)
	s.offerSpoiling(t)
}

// offerSpoiling offers the dubious food that nobody has to eat, since it won't keep.
func (s *sharing) offerSpoiling(t *model.Turn) {
	src := &s.sources[len(s.sources)-1]
	left := 0
	for _, holder := range t.Party.Holders() {
		for _, stack := range t.Party.Pack(holder).Items {
			if src.risky && stack.Key == src.kinds[0] && stack.Perishes() && (holder == nil || holder.Active() && !t.Party.Hoards) {
				left += stack.N
			}
		}
	}
	choice := model.Choice{What: "spoiling food", Prompt: "Who eats it first?", Several: true}
	for i := range s.claims {
		if c := &s.claims[i]; c.risky {
			return // they are short, and have been asked
		} else if c.served() {
			choice.Options = append(choice.Options, form.Option{Value: c.Name, Label: c.Name})
		}
	}
	if left == 0 || len(choice.Options) == 0 {
		return
	}
	choice.Title = words.Count(left, string(src.kinds[0])) + " will spoil."
	picks := t.Choose(nil, choice)
	for i := range s.claims {
		s.claims[i].risks = s.claims[i].risks || slices.Contains(picks[max(0, len(picks)-left):], s.claims[i].Name)
	}
	s.allot(t.Party)
}

// pick asks who should bear something in place of those who would, if anyone else could.
func (s *sharing) pick(t *model.Turn, choice model.Choice, bears func(*claim) (could, would bool)) (picked []*claim) {
	for i := range s.claims {
		c := &s.claims[i]
		if could, would := bears(c); could && !c.short && !c.theirOwn {
			choice.Options = append(choice.Options, form.Option{Value: c.Name, Label: c.Name})
			if would {
				choice.Suggested = append(choice.Suggested, c.Name)
			}
		}
	}
	if n := len(choice.Suggested); n == 0 || n == len(choice.Options) {
		return nil
	}
	picks := t.Choose(nil, choice)
	if slices.Equal(picks, choice.Suggested) {
		return nil
	}
	for i := range s.claims {
		if slices.Contains(picks, s.claims[i].Name) {
			picked = append(picked, &s.claims[i])
		}
	}
	return picked
}
