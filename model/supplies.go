package model

import (
	"slices"

	"bivouac/model/form"
	"bivouac/model/words"
)

// Need is something that a rest requires.
type Need int

// The needs.
const (
	Food Need = iota
	Drink
	Sleep
	NeedCount
)

func (n Need) String() string { return [...]string{"food", "drink", "sleep"}[n] }

// NeedSpec is a need that a game has, and what meets it.
type NeedSpec struct {
	Need Need
	// Item is what usually meets it, if that takes an item, and Serves the word by which others in the house rules do.
	Item   ItemKey
	Serves string
	// Variants count as the usual item, but are handed out by rules of their own.
	Variants []ItemKey
	// Namesakes is set if any item whose name ends in the usual one's meets it too.
	Namesakes bool
}

// Consumed reports whether meeting the need uses its item up.
func (n NeedSpec) Consumed() bool { return n.Item != "" && n.Need != Sleep }

// Need describes a need. One that the game lacks takes no item.
func (s *Spec) Need(need Need) NeedSpec {
	for _, n := range s.Needs {
		if n.Need == need {
			return n
		}
	}
	return NeedSpec{Need: need}
}

// Consumed lists the needs that use supplies up. A game without any has no meals.
func (s *Spec) Consumed() []NeedSpec {
	return slices.DeleteFunc(slices.Clone(s.Needs), func(n NeedSpec) bool { return !n.Consumed() })
}

// CountedAs is the item of which this one is a variant, or else itself.
func (s *Spec) CountedAs(item ItemKey) ItemKey {
	for i := range s.Needs {
		if slices.Contains(s.Needs[i].Variants, item) {
			return s.Needs[i].Item
		}
	}
	return item
}

// WithVariants is an item, and then those that count as it.
func (s *Spec) WithVariants(item ItemKey) []ItemKey {
	for _, n := range s.Needs {
		if n.Item == item {
			return append([]ItemKey{item}, n.Variants...)
		}
	}
	return []ItemKey{item}
}

// Supplies are the kinds of item that meet a need, variants aside (S10): the usual
// one, those that the house rules say do, and any namesakes that the party has.
func (s Scene) Supplies(need Need) []ItemKey {
	n := s.Campaign.Spec().Need(need)
	kinds := []ItemKey{n.Item}
	add := func(kind ItemKey) {
		if !slices.Contains(kinds, kind) && !slices.Contains(n.Variants, kind) {
			kinds = append(kinds, kind)
		}
	}
	for _, item := range s.Campaign.Spec().Items {
		if item.Serves == n.Serves && n.Item != "" {
			add(KeyOf(item.Name))
		}
	}
	for _, holder := range s.Party.Holders() {
		for _, stack := range s.Party.Pack(holder).Items {
			if n.Namesakes && words.EndsIn(string(stack.Key), string(n.Item)) {
				add(stack.Key)
			}
		}
	}
	return kinds
}

// Supplies is Scene.Supplies, worked out once for a turn.
func (t *Turn) Supplies(need Need) []ItemKey {
	if t.supplies[need] == nil {
		t.supplies[need] = t.Scene(nil).Supplies(need)
	}
	return t.supplies[need]
}

// Provisions are Supplies with their variants.
func (s Scene) Provisions(need Need) []ItemKey {
	return append(s.Supplies(need), s.Campaign.Spec().Need(need).Variants...)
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
