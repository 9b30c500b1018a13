package model

import (
	"regexp"
	"slices"

	"bivouac/model/form"
	"bivouac/model/words"
)

// servings are what a listed item can serve as, and the item that always does, for each need.
var servings = [needCount]struct {
	as    string
	usual ItemKey
}{Food: {"food", Ration}, Drink: {"water", Water}, Sleep: {"bed", CampingKit}}

// CampingKit is the usual bed.
const CampingKit = "camping kit"

// Supplies are the kinds of item that meet a need (S10): the usual one, those that the
// house rules say do, and any that the party has whose name ends in "ration".
func (s Scene) Supplies(need Need) []ItemKey {
	kinds := []ItemKey{servings[need].usual}
	add := func(kind ItemKey) {
		if !slices.Contains(kinds, kind) && !kind.Foraged() {
			kinds = append(kinds, kind)
		}
	}
	for _, item := range s.Campaign.Rules.Items() {
		if item.Serves == servings[need].as {
			add(KeyOf(item.Name))
		}
	}
	for _, holder := range s.Party.Holders() {
		for _, stack := range s.Party.Pack(holder).Items {
			if need == Food && endsInRation.MatchString(string(stack.Key)) {
				add(stack.Key)
			}
		}
	}
	return kinds
}

var endsInRation = regexp.MustCompile(`\brations?\s*(\(.*\))?$`)

// Supplies is Scene.Supplies, worked out once for as long as the party gains no new kind of item.
func (t *Turn) Supplies(need Need) []ItemKey {
	if t.supplies[need] == nil {
		t.supplies[need] = t.Scene(nil).Supplies(need)
	}
	return t.supplies[need]
}

// Provisions are Supplies with, for food, what has been foraged.
func (s Scene) Provisions(need Need) []ItemKey {
	if need == Food {
		return append(s.Supplies(need), FreshRation, DubiousRation)
	}
	return s.Supplies(need)
}

// Held counts exactly these kinds of item, in the stock and on everyone active.
func (p *Party) Held(kinds ...ItemKey) int {
	n := p.Stock.Held(kinds...)
	for _, ch := range p.Members {
		if ch.Active() {
			n += ch.Pack.Held(kinds...)
		}
	}
	return n
}

// Held counts exactly these kinds of item.
func (p *Pack) Held(kinds ...ItemKey) (n int) {
	for _, kind := range kinds {
		n += p.Exactly(kind)
	}
	return n
}

// Reach is whose packs a character can take from, the nearest first; nil is the stock.
func (p *Party) Reach(ch *Character) []*Character {
	if p.Hoards {
		return []*Character{ch, nil}
	}
	return slices.AppendSeq([]*Character{ch, nil}, p.Active())
}

// Consumables offers the items within s.Who's reach, other than food, water and beds.
func (s Scene) Consumables() (options []form.Option) {
	seen := slices.Concat(s.Supplies(Food), s.Supplies(Drink), s.Supplies(Sleep))
	for _, holder := range s.Party.Reach(s.Who) {
		for _, stack := range s.Party.Pack(holder).Items {
			if name := words.Noun(1, stack.Name); !slices.Contains(seen, stack.Key) {
				seen, options = append(seen, stack.Key), append(options, form.Option{Value: name, Label: name})
			}
		}
	}
	return options
}
