package camp

import (
	"fmt"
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
	item   string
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
	item   string // empty if they go without
	holder *model.Character
	short  bool // the players chose them to go without
	risks  bool // or to eat the dubious ration
}

// allot fills in the claims without taking anything.
func allot(p *model.Party, need model.Need, claims []claim) {
	for i := range claims {
		claims[i].item = ""
	}
	holders := append([]*model.Character{nil}, p.Members...)
	left := make([]int, len(holders))
	for _, src := range sources[need] {
		total := 0
		for h, holder := range holders {
			if left[h] = 0; holder == nil || holder.Active() {
				left[h] = p.Pack(holder).Exactly(src.item)
			}
			total += left[h]
		}
		for _, round := range src.rounds {
			if p.Hoards {
				round &^= spare
			}
			for i := 0; i < len(claims) && total > 0; i++ {
				c := &claims[i]
				if c.item != "" || c.short || c.risks && src.item != model.DubiousRation {
					continue
				}
				if h := nearest(holders, left, c.Character, round); h >= 0 {
					c.item, c.holder = src.item, holders[h]
					left[h]--
					total--
				}
			}
		}
	}
}

// nearest is the index of the first holder within reach who has some left, or -1.
func nearest(holders []*model.Character, left []int, ch *model.Character, r reach) int {
	if h := slices.Index(holders, ch); r&own != 0 && left[h] > 0 {
		return h
	}
	if r&stock != 0 && left[0] > 0 {
		return 0
	}
	if r&spare != 0 {
		return slices.IndexFunc(left, func(n int) bool { return n > 0 })
	}
	return -1
}

var shortages = [...]struct{ what, mouth, prompt string }{
	model.Food:  {model.Ration, "mouth", "Who goes hungry?"},
	model.Drink: {model.Water, "mouth", "Who goes thirsty?"},
	model.Sleep: {CampingKit, "sleeper", "Who goes without?"},
}

// argue lets the players say who goes short and who risks the dubious food,
// with the order of S5 as the suggestion.
func argue(t *model.Turn, need model.Need, claims []claim) {
	words := shortages[need]
	served := 0
	for _, c := range claims {
		if c.item != "" {
			served++
		}
	}
	for _, c := range pick(t, claims, "", model.Choice{
		What:   "short of " + need.String(),
		Title:  fmt.Sprintf("%s for %s.", model.Quantity(served, words.what), form.Plural(len(claims), words.mouth)),
		Prompt: words.prompt,
	}) {
		c.short = true
	}
	allot(t.Party, need, claims)
	for _, c := range pick(t, claims, model.DubiousRation, model.Choice{
		What: "dubious food", Title: "Some food is dubious.", Prompt: "Who risks it?",
	}) {
		c.risks = true
	}
	allot(t.Party, need, claims)
}

// pick asks who should get item in place of those it is allotted to, if anyone else could.
func pick(t *model.Turn, claims []claim, item string, choice model.Choice) (picked []*claim) {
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
