package summary

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// mood is what a clause gathers.
type mood int

const (
	ills      mood = iota // harm, and what led to it
	dip                   // a number that fell and rose again
	mending               // recovery
	total                 // a burden taken on or shed over several days
	dealings              // things bought, gained and lost
	milestone             // the start or end of a full rest; this and those below are each told on their own
	news                  // one coming, going or death
	whole                 // a sentence that the rule set words in full
)

// clause is what one character did or suffered, of one mood.
type clause struct {
	who     model.Ref
	mood    mood
	days    int // how many in a row went so
	deeds   []deed
	amounts []string // of numbers lost, or regained when mending
	wares   []ware
	price   model.Money
	coins   model.Currency
}

// deed is a verb and all its objects: "went", "hungry" and "thirsty".
type deed struct {
	verb    string
	objects []string
}

// ware is so many of an item, or so much money if it has no name.
type ware struct {
	verb, item string
	n          int64
}

func withDeed(deeds []deed, verb, object string) []deed {
	i := slices.IndexFunc(deeds, func(d deed) bool { return d.verb == verb })
	if i < 0 {
		i, deeds = len(deeds), append(deeds, deed{verb: verb})
	}
	deeds[i].objects = including(deeds[i].objects, object)
	return deeds
}

func (c *clause) did(verb, object string) { c.deeds = withDeed(c.deeds, verb, object) }

func (c *clause) count(n int64, gauge *model.Gauge) {
	c.amounts = append(c.amounts, gauge.Amount(n*int64(c.days)))
}

func (c *clause) trade(f *model.Fact) {
	w := ware{verb: "gained", item: f.What, n: max(f.N, -f.N) * int64(c.days)}
	switch {
	case f.Why == model.Supplies:
		c.price += model.Money(w.n)
		return
	case f.Why == model.Bought:
		w.verb = "bought"
	case f.N < 0 && f.Kind == model.Coin:
		w.verb = "parted with"
	case f.N < 0:
		w.verb = "lost"
	}
	if i := slices.IndexFunc(c.wares, func(o ware) bool { return o.verb == w.verb && o.item == w.item }); i >= 0 {
		c.wares[i].n += w.n
	} else {
		c.wares = append(c.wares, w)
	}
}

func (c *clause) dealings() (deeds []deed) {
	for _, w := range c.wares {
		if w.item == "" {
			deeds = withDeed(deeds, w.verb, c.coins.Format(model.Money(w.n)))
		} else {
			deeds = withDeed(deeds, w.verb, words.Count(int(w.n), w.item))
		}
	}
	if c.price == 0 {
		return deeds
	}
	if i := slices.IndexFunc(deeds, func(d deed) bool { return d.verb == "bought" }); i >= 0 {
		deeds[i].objects = []string{form.And(deeds[i].objects) + " for " + c.coins.Format(c.price)}
		return deeds
	}
	return withDeed(deeds, "spent", c.coins.Format(c.price))
}
