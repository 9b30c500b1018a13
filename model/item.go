package model

import (
	"errors"

	"bivouac/model/form"
)

// Item is a thing in a game's ready-made list (S10). One with several uses is
// counted use by use, and its price and bulk are those of a whole one.
type Item struct {
	Name   string `toml:"name" label:"Name" required:"yes"`
	Price  Money  `toml:"price" label:"Price"`
	Bulk   Bulk   `toml:"bulk" label:"Bulk"`
	Uses   int    `toml:"uses" label:"Uses" range:"0,1000"`
	Serves string `toml:"serves" label:"Serves as" options:",food,water,bed,light" lower:"yes"`
	About  string `toml:"about" label:"What it is for"`
}

// Wholes is how many of the item it takes to hold so many uses.
func (i Item) Wholes(uses int) int { return (uses + max(1, i.Uses) - 1) / max(1, i.Uses) }

// Cost is the price of so many uses.
func (i Item) Cost(uses int) Money { return i.Price * Money(i.Wholes(uses)) }

// FindItem finds a listed item.
func FindItem(items []Item, key ItemKey) (Item, bool) {
	for _, item := range items {
		if KeyOf(item.Name) == key {
			return item, true
		}
	}
	return Item{}, false
}

// Bulk is how much of a load something is. It counts in quarters, as money does.
type Bulk int64

// WholeBulk is the bulk of most things.
const WholeBulk Bulk = 4

func (b Bulk) String() string { return Money(b).Figure() }

// MarshalText writes the bulk as people do.
func (b Bulk) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads "2", "0.5" or "½".
func (b *Bulk) UnmarshalText(text []byte) error {
	var quarters Money
	if quarters.UnmarshalText(text) != nil || quarters > form.MaxCount {
		return errBulk
	}
	*b = Bulk(quarters)
	return nil
}

// UnmarshalTOML reads a bare number as whole bulk, not as quarters.
func (b *Bulk) UnmarshalTOML(value []byte) error { return b.UnmarshalText(tomlText(value)) }

var errBulk = errors.New("bulk is a number in quarters, such as 2 or 0.5")
