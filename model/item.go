package model

import (
	"slices"

	"bivouac/model/form"
	"bivouac/model/words"
)

// ItemKey is a kind of item, however its name is typed (S10).
type ItemKey string

// KeyOf is the kind of item that a name stands for.
func KeyOf(name string) ItemKey { return ItemKey(words.Key(name)) }

// Item is a thing in a game's ready-made list (S10). One with several uses is
// counted use by use, and its price and load are those of a whole one.
type Item struct {
	Name    string      `toml:"name" label:"Name" required:"yes"`
	Price   Price       `toml:"price" label:"Price"`
	Load    form.Figure `toml:"bulk" label:"Load"`
	Uses    int         `toml:"uses" label:"Uses" range:"0,1000"`
	Durable bool        `toml:"durable" label:"Its count is of uses"`
	Serves  string      `toml:"serves" label:"Serves as" options:",food,water,bed,light" lower:"yes"`
	About   string      `toml:"about" label:"What it is for"`
}

// WholeOne is how many uses one of an item holds.
func (s *Spec) WholeOne(name string) int {
	item, _ := s.Item(KeyOf(name))
	return max(1, item.Uses)
}

// Count words so many of an item: "3 rations" or, for one that is used again and again, "7 uses of healer's kit".
func (s *Spec) Count(n int, name string) string {
	if item := s.item(KeyOf(name)); item != nil && item.Durable {
		return words.Count(n, "use") + " of " + words.Noun(1, name)
	}
	return words.Count(n, name)
}

// Wholes is how many of the item it takes to hold so many uses.
func (i Item) Wholes(uses int) int { return (uses + max(1, i.Uses) - 1) / max(1, i.Uses) }

// Cost is the price of so many uses.
func (i Item) Cost(uses int) Money { return i.Price.Times(i.Wholes(uses)) }

// Item finds a listed item. Any other has a load of one, and no price.
func (s *Spec) Item(key ItemKey) (item Item, listed bool) {
	if found := s.item(key); found != nil {
		return *found, true
	}
	return Item{Name: string(key), Load: form.Whole}, false
}

func (s *Spec) item(key ItemKey) *Item {
	s.index.Do(func() {
		s.listed = map[ItemKey]*Item{}
		for i, item := range slices.Backward(s.Items) { // the first of two namesakes counts
			s.listed[KeyOf(item.Name)] = &s.Items[i]
		}
	})
	return s.listed[key]
}

// Load is the load of all that a pack holds but its coins.
func (s *Spec) Load(p *Pack) (load form.Figure) {
	for i := range p.Items {
		stack := &p.Items[i]
		key := s.CountedAs(stack.Key)
		item := s.item(key)
		if item == nil {
			load += form.Whole * form.Figure(stack.N)
			continue
		}
		earlier := 0 // uses in other stacks, which may leave room in a whole one
		for k := 0; k < i && item.Uses > 1; k++ {
			if s.CountedAs(p.Items[k].Key) == key {
				earlier += p.Items[k].N
			}
		}
		load += item.Load * form.Figure(item.Wholes(earlier+stack.N)-item.Wholes(earlier))
	}
	return load
}

// ItemName finds the usual spelling of an item, so that "Rations" are rations:
// the game's, or that of one which the party is known to have.
func (s Scene) ItemName(typed string) string {
	spec, item := s.Campaign.Spec(), KeyOf(typed)
	if listed, ok := spec.Item(item); ok || spec.CountedAs(item) != item {
		return listed.Name
	}
	for _, holder := range s.Party.Holders() {
		pack := s.Party.Pack(holder)
		if i := pack.Find(item, false); i >= 0 && !pack.Items[i].Secret && (holder == nil || !holder.Secret) {
			return pack.Items[i].Name
		}
	}
	return typed
}
