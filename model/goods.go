package model

import (
	"slices"
	"strings"
)

// Why goods came or went.
const (
	Eaten   = "eaten"
	Drunk   = "drunk"
	Found   = "foraged"
	Spoiled = "spoiled"
	Used    = "used"
	Bought  = "bought"
)

// Why goods or coins came or went.
const (
	Given      = "given"
	Moved      = "moved"
	Regrouping = "regrouping"
	Brought    = "brought"
	Departed   = "departed"
)

// Cause says, for the journal, why something in a pack changes and for whom.
type Cause struct {
	Rule, Why string
	For       *Character
	Note      string
}

func (t *Turn) noteGoods(holder *Character, item string, n, find int, cause Cause) {
	if t.Quiet() {
		return
	}
	t.Emit(Fact{
		Kind: Goods, Rule: cause.Rule, Who: cause.For.Ref(), Other: holder.Ref(), What: item, Why: cause.Why,
		N: int64(n), Now: int64(t.Party.Pack(holder).Exactly(item)), Find: find, Text: cause.Note,
	})
}

// Stow puts n of an item in a pack; a nil holder is the party's stock.
func (t *Turn) Stow(holder *Character, item string, n int, cause Cause) {
	switch {
	case n == 0:
	case item == FreshRation || item == DubiousRation:
		t.StowLot(holder, Lot{N: n, Dubious: item == DubiousRation}, cause)
	default:
		t.Party.Pack(holder).change(item, n)
		t.noteGoods(holder, item, n, 0, cause)
	}
}

// StowLot puts foraged food in a pack. Safe food that keeps is just rations.
func (t *Turn) StowLot(holder *Character, lot Lot, cause Cause) {
	pack, item := t.Party.Pack(holder), lot.Item()
	if lot.Keeps && !lot.Dubious {
		item = Ration
		pack.change(item, lot.N)
	} else {
		pack.Lots = append(pack.Lots, lot)
	}
	t.noteGoods(holder, item, lot.N, lot.Find, cause)
}

// TakeLot removes n rations from a pack's i-th lot, and returns them.
func (t *Turn) TakeLot(holder *Character, i, n int, cause Cause) Lot {
	pack := t.Party.Pack(holder)
	taken := pack.Lots[i]
	taken.N = n
	if pack.Lots[i].N -= n; pack.Lots[i].N == 0 {
		pack.Lots = slices.Delete(pack.Lots, i, i+1)
	}
	if !t.quiet {
		t.noteGoods(holder, taken.Item(), -n, taken.Find, cause)
	}
	return taken
}

// Take removes n of an item from a pack, or refuses if it has fewer. Ordinary
// rations go before foraged ones; any foraged ones are returned.
func (t *Turn) Take(holder *Character, item string, n int, cause Cause) (lots []Lot) {
	pack := t.Party.Pack(holder)
	if have := pack.Count(item); have < n {
		t.Refuse("%s has %s, not %d", t.HolderName(holder), Quantity(have, item), n)
		return nil
	}
	if item != FreshRation && item != DubiousRation {
		if plain := min(n, pack.Exactly(item)); plain > 0 {
			pack.change(item, -plain)
			t.noteGoods(holder, item, -plain, 0, cause)
			n -= plain
		}
	}
	for n > 0 {
		i := slices.IndexFunc(pack.Lots, func(lot Lot) bool { return item == Ration || lot.Item() == item })
		lots = append(lots, t.TakeLot(holder, i, min(n, pack.Lots[i].N), cause))
		n -= lots[len(lots)-1].N
	}
	return lots
}

// Consume uses up one of exactly this item, which the pack must have. If that is
// foraged food, it returns the lot that it came from.
func (t *Turn) Consume(holder *Character, item string, cause *Cause) Lot {
	pack := t.Party.Pack(holder)
	if item == FreshRation || item == DubiousRation {
		i := 0
		for pack.Lots[i].Item() != item {
			i++
		}
		return t.TakeLot(holder, i, 1, *cause)
	}
	pack.change(item, -1)
	if !t.quiet {
		t.noteGoods(holder, item, -1, 0, *cause)
	}
	return Lot{}
}

// Hand moves n of an item between two packs. Foraged food stays what it was.
func (t *Turn) Hand(from, to *Character, item string, n int) {
	lots := t.Take(from, item, n, Cause{Why: Moved, For: to})
	if !t.Failed() {
		t.Restow(to, item, n, lots, Cause{Why: Moved, For: from})
	}
}

// Restow puts what one Take removed into another pack.
func (t *Turn) Restow(holder *Character, item string, n int, lots []Lot, cause Cause) {
	for _, lot := range lots {
		t.StowLot(holder, lot, cause)
		n -= lot.N
	}
	t.Stow(holder, item, n, cause)
}

// HolderName names a pack's holder in a refusal.
func (t *Turn) HolderName(holder *Character) string {
	if holder == nil {
		return "the party's stock"
	}
	return holder.Name
}

// ItemName finds the usual spelling of an item, so that "Rations" are rations:
// the rule set's, or that of one which the party already has.
func (s Scene) ItemName(typed string) string {
	known := []string{Ration, FreshRation, DubiousRation, Water, DoseItem}
	for _, item := range s.Campaign.Rules.Items() {
		known = append(known, item.Name)
	}
	for _, name := range known {
		if strings.EqualFold(typed, name) || strings.EqualFold(typed, name+"s") || strings.EqualFold(typed, name+"es") {
			return name
		}
	}
	for _, holder := range append([]*Character{nil}, s.Party.Members...) {
		for _, stack := range s.Party.Pack(holder).Items {
			if strings.EqualFold(typed, stack.Name) {
				return stack.Name
			}
		}
	}
	return typed
}
