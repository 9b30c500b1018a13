package model

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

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
	Items []form.Count
	Lots  []Lot
}

// Lot is foraged food that is still to be eaten, and where it came from.
type Lot struct {
	N       int
	Dubious bool
	Keeps   bool // preserved, so that it doesn't perish
	Finder  ID
	Find    int // the attempt in the foraging log
}

// Item is the name of the lot's kind of ration.
func (l Lot) Item() string {
	if l.Dubious {
		return DubiousRation
	}
	return FreshRation
}

// IsRation reports whether an item is food of any kind.
func IsRation(item string) bool {
	return item == Ration || item == FreshRation || item == DubiousRation
}

func (p Pack) clone() Pack {
	p.Items, p.Lots = slices.Clone(p.Items), slices.Clone(p.Lots)
	return p
}

func (p Pack) copyOver(old Pack) Pack {
	p.Items, p.Lots = append(old.Items[:0], p.Items...), append(old.Lots[:0], p.Lots...)
	return p
}

// Exactly counts one kind of item, with foraged food apart from other rations.
func (p *Pack) Exactly(item string) int {
	if item == FreshRation || item == DubiousRation {
		n, dubious := 0, item == DubiousRation
		for i := range p.Lots {
			if lot := &p.Lots[i]; lot.Dubious == dubious {
				n += lot.N
			}
		}
		return n
	}
	for _, stack := range p.Items {
		if stack.Name == item {
			return stack.N
		}
	}
	return 0
}

// Count counts an item. Rations include the fresh and the dubious.
func (p *Pack) Count(item string) int {
	n := p.Exactly(item)
	if item == Ration {
		for _, lot := range p.Lots {
			n += lot.N
		}
	}
	return n
}

// Contents lists everything, with foraged food apart from other rations.
func (p *Pack) Contents() []form.Count {
	var contents []form.Count
	for _, item := range []string{FreshRation, DubiousRation} {
		if n := p.Exactly(item); n > 0 {
			contents = append(contents, form.Count{Name: item, N: n})
		}
	}
	return append(contents, p.Items...)
}

func (p *Pack) change(item string, n int) {
	i := slices.IndexFunc(p.Items, func(stack form.Count) bool { return stack.Name == item })
	switch {
	case i < 0:
		p.Items = append(p.Items, form.Count{Name: item, N: n})
	case p.Items[i].N+n == 0:
		p.Items = slices.Delete(p.Items, i, i+1)
	default:
		p.Items[i].N += n
	}
}

// Quantity words so many of an item: "2 rations", "3 water", "2 × Rope". Only
// the nouns that we know get a plural, since the GM's own may be any phrase.
func Quantity(n int, item string) string {
	for _, noun := range [...]string{Ration, " kit", "kitchen", "draught", " box", DoseItem} {
		if strings.HasSuffix(item, noun) {
			return form.Plural(n, item)
		}
	}
	if item == Water || n == 1 {
		return strconv.Itoa(n) + " " + item
	}
	return strconv.Itoa(n) + " × " + item
}
