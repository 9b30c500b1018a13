package model

import (
	"slices"

	"bivouac/model/words"
)

// ItemKey is a kind of item, however its name is typed (S10).
type ItemKey string

// KeyOf is the kind of item that a name stands for.
func KeyOf(name string) ItemKey { return ItemKey(words.Key(name)) }

// The items that the shared rules know by name. Ration stands for every kind of
// ration; the other two name foraged food, which a pack keeps in lots.
const (
	Ration        = "ration"
	FreshRation   = "fresh ration"
	DubiousRation = "dubious ration"
	Water         = "water"
	DoseItem      = "dose" // of whatever an addict needs
)

// Pack is what a character carries, or a party's stock and purse.
type Pack struct {
	Coins Money
	Items []Stack
	Lots  []Lot
}

// Stack is so many of one item. It keeps its id as it is handed on. Secret items
// are stacked apart from any of their kind that the players know of.
type Stack struct {
	Thing
	Name string // as it was first typed
	Key  ItemKey
	N    int
}

func (s Stack) String() string { return words.Count(s.N, s.Name) }

// Lot is foraged food that is still to be eaten, and where it came from.
type Lot struct {
	N       int
	Dubious bool
	Keeps   bool // preserved, so that it doesn't perish
	Finder  ID
	Find    int // the attempt in the foraging log
}

// Item is the lot's kind of ration.
func (l Lot) Item() ItemKey {
	if l.Dubious {
		return DubiousRation
	}
	return FreshRation
}

// Foraged reports whether a pack keeps the item in lots.
func (k ItemKey) Foraged() bool { return k == FreshRation || k == DubiousRation }

func (p Pack) clone() Pack {
	p.Items, p.Lots = slices.Clone(p.Items), slices.Clone(p.Lots)
	return p
}

func (p Pack) copyOver(old Pack) Pack {
	p.Items, p.Lots = append(old.Items[:0], p.Items...), append(old.Lots[:0], p.Lots...)
	return p
}

func (p *Pack) things(list []*Thing) []*Thing {
	for i := range p.Items {
		list = append(list, &p.Items[i].Thing)
	}
	return list
}

// Exactly counts one kind of item, with foraged food apart from other rations.
func (p *Pack) Exactly(item ItemKey) (n int) {
	if item.Foraged() {
		for i := range p.Lots {
			if lot := &p.Lots[i]; lot.Item() == item {
				n += lot.N
			}
		}
		return n
	}
	for i := range p.Items {
		if stack := &p.Items[i]; stack.Key == item {
			n += stack.N
		}
	}
	return n
}

// Count counts an item. Rations include the fresh and the dubious.
func (p *Pack) Count(item ItemKey) int {
	n := p.Exactly(item)
	if item == Ration {
		for _, lot := range p.Lots {
			n += lot.N
		}
	}
	return n
}

// Contents lists everything, with foraged food apart from other rations.
func (p *Pack) Contents() []Stack {
	var contents []Stack
	for _, item := range []ItemKey{FreshRation, DubiousRation} {
		if n := p.Exactly(item); n > 0 {
			contents = append(contents, Stack{Name: string(item), Key: item, N: n})
		}
	}
	return append(contents, p.Items...)
}

// Find is the place of an item's stack, or -1. Of a secret and a known one, it prefers as asked.
func (p *Pack) Find(item ItemKey, secret bool) int {
	found := -1
	for i := range p.Items {
		if stack := &p.Items[i]; stack.Key == item {
			if found = i; stack.Secret == secret {
				break
			}
		}
	}
	return found
}

// mergeKnown puts a stack that has been revealed together with the one that was known.
func (p *Pack) mergeKnown() {
	for i := len(p.Items) - 1; i > 0; i-- {
		if first := p.Find(p.Items[i].Key, false); !p.Items[i].Secret && first < i {
			p.Items[first].N += p.Items[i].N
			p.Items = slices.Delete(p.Items, i, i+1)
		}
	}
}
