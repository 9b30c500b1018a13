package model

import (
	"iter"
	"slices"
	"strings"

	"bivouac/model/form"
)

// MaxCharacters and MaxParties bound a campaign.
const (
	MaxCharacters = 1000
	MaxParties    = 100
)

// Party is the characters who share a date, a place and a stock.
type Party struct {
	Thing
	Name  string
	Now   Time
	Place ID
	// Between is the stretch of country that the party is in, once it has left that place. It is replaced, never changed.
	Between  *Place
	Underway bool // it has set out for somewhere
	Stock    Pack
	Hoards   bool // companions don't share their supplies
	Harsh    bool // the weather slows travel
	NoPath   bool // so does the lack of a path
	Orders   Standing
	Rota     []ID // who keeps guard, in order (S8). It is replaced, never changed
	Turns    int  // dungeon turns since it came here
	States   States
	Throws   int // actions with dice of its own between watches, so that each gets fresh ones
	Members  []*Character
	// Absorbed are the parties that were merged into this one, whose past is now its own.
	Absorbed []ID
	// Met is how far the party has met its events: the end of the last watch that it
	// played, as the watches were then.
	Met Time
	// Warned is the end of the last watch whose event stopped the party, which may now go on through it.
	Warned Time
}

// Lineage is the ids under which the party's past is recorded.
func (p *Party) Lineage() []ID { return append([]ID{p.ID}, p.Absorbed...) }

// Clone returns a party that shares nothing changeable with this one.
func (p *Party) Clone() *Party {
	clone := *p
	clone.Stock = p.Stock.clone()
	clone.Members = make([]*Character, len(p.Members))
	for i, ch := range p.Members {
		clone.Members[i] = ch.Clone()
	}
	return &clone
}

// Active yields, in roster order, those who are not dead, retired or benched.
func (p *Party) Active() iter.Seq[*Character] {
	return func(yield func(*Character) bool) {
		for _, ch := range p.Members {
			if ch.Active() && !yield(ch) {
				return
			}
		}
	}
}

// HasBooking reports whether anyone is part of the way through a booked activity, which keeps the others from travelling by routine.
func (p *Party) HasBooking() bool {
	return slices.ContainsFunc(p.Members, func(ch *Character) bool { return ch.Booked > 0 && ch.Active() })
}

// Member finds a character by id, or returns nil.
func (p *Party) Member(id ID) *Character {
	for _, ch := range p.Members {
		if ch.ID == id {
			return ch
		}
	}
	return nil
}

// Named finds a character whatever the letter case, or returns nil.
func (p *Party) Named(name string) *Character {
	for _, ch := range p.Members {
		if strings.EqualFold(ch.Name, name) {
			return ch
		}
	}
	return nil
}

// Holders are all who have a pack: nil for the party's stock, and then its members.
func (p *Party) Holders() []*Character { return append([]*Character{nil}, p.Members...) }

// Pack is a character's pack, or the party's stock for nil.
func (p *Party) Pack(holder *Character) *Pack {
	if holder == nil {
		return &p.Stock
	}
	return &holder.Pack
}

// Wealth is the party's purse and those of everyone active.
func (p *Party) Wealth() Money {
	total := p.Stock.Coins
	for ch := range p.Active() {
		total += ch.Pack.Coins
	}
	return total
}

// Holds reports whether an item is within a character's reach: their own, in
// the stock or, if the party shares, a companion's.
func (p *Party) Holds(ch *Character, item ItemKey) bool {
	if p.Hoards {
		return ch.Pack.Held(item)+p.Stock.Held(item) > 0
	}
	return p.Held(item) > 0
}

// Names offers everyone active as options, after any leading ones.
func (p *Party) Names(leading ...form.Option) []form.Option {
	options := slices.Clone(leading)
	for ch := range p.Active() {
		options = append(options, form.Option{Value: ch.Name, Label: ch.Name})
	}
	return options
}
