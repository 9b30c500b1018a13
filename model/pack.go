package model

import (
	"slices"

	"bivouac/model/words"
)

// Pack is what a character carries, or a party's stock and purse.
type Pack struct {
	Coins Money
	Items []Stack
}

// Stack is so many of one item. It keeps its id as it is handed on. Items are stacked
// apart from any others of their kind that differ in secrecy, or came from another find.
type Stack struct {
	Thing
	Name string // as it was first typed
	Key  ItemKey
	N    int
	Lot
}

// Lot is where gathered items came from, for the rules by which they perish.
type Lot struct {
	Finder ID
	Find   int  // the attempt, in the log
	Keeps  bool // they are preserved
}

// Perishes reports whether they were gathered, and won't keep.
func (l Lot) Perishes() bool { return l.Find > 0 && !l.Keeps }

func (s Stack) String() string { return words.Count(s.N, s.Name) }

func (p Pack) clone() Pack {
	p.Items = slices.Clone(p.Items)
	return p
}

func (p *Pack) things(list []*Thing) []*Thing {
	for i := range p.Items {
		list = append(list, &p.Items[i].Thing)
	}
	return list
}

// Held counts exactly these kinds of item, of which none is given twice.
func (p *Pack) Held(kinds ...ItemKey) (n int) {
	for _, kind := range kinds {
		for i := range p.Items {
			if stack := &p.Items[i]; stack.Key == kind {
				n += stack.N
			}
		}
	}
	return n
}

// Contents lists everything, with an item's lots put together.
func (p *Pack) Contents() (contents []Stack) {
	for _, stack := range p.Items {
		if i := slices.IndexFunc(contents, func(s Stack) bool { return s.Key == stack.Key && s.Secret == stack.Secret }); i >= 0 {
			contents[i].N += stack.N
		} else {
			contents = append(contents, stack)
		}
	}
	return contents
}

// Find is the place of an item's first stack, or -1. Of a secret and a known one, it prefers as asked.
func (p *Pack) Find(item ItemKey, secret bool) int {
	found := -1
	for i := range p.Items {
		if stack := &p.Items[i]; stack.Key == item && stack.Secret == secret {
			return i
		} else if stack.Key == item && found < 0 {
			found = i
		}
	}
	return found
}

// first is Find for the first of these kinds that the pack has, which it must.
func (p *Pack) first(kinds []ItemKey, secret bool) int {
	for k := 0; ; k++ {
		if i := p.Find(kinds[k], secret); i >= 0 {
			return i
		}
	}
}

// twin is the place of the first stack that another can be put together with, or -1.
func (p *Pack) twin(s *Stack) int {
	for i := range p.Items {
		if other := &p.Items[i]; other.Key == s.Key && other.Secret == s.Secret && other.Lot == s.Lot {
			return i
		}
	}
	return -1
}

// mergeKnown puts a stack that has been revealed together with the one that was known.
func (p *Pack) mergeKnown() {
	for i := len(p.Items) - 1; i > 0; i-- {
		if first := p.twin(&p.Items[i]); !p.Items[i].Secret && first < i {
			p.Items[first].N += p.Items[i].N
			p.Items = slices.Delete(p.Items, i, i+1)
		}
	}
}
