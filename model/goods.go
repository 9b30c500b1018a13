package model

import (
	"slices"

	"bivouac/model/words"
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

func (t *Turn) noteGoods(holder *Character, stack Stack, n, find int, cause Cause) {
	if t.Quiet() {
		return
	}
	t.Emit(Fact{
		Kind: Goods, Rule: cause.Rule, Who: cause.For.Ref(), Other: holder.Ref(), What: stack.Name, Why: cause.Why,
		N: int64(n), Now: int64(stack.N), Find: find, Text: cause.Note,
	}.Of(stack.Thing))
}

func (t *Turn) noteLot(holder *Character, lot Lot, n int, cause Cause) {
	if !t.quiet {
		t.noteGoods(holder, Stack{Name: string(lot.Item()), N: t.Party.Pack(holder).Exactly(lot.Item())}, n, lot.Find, cause)
	}
}

// Stow puts n of an item in a pack; a nil holder is the party's stock.
func (t *Turn) Stow(holder *Character, name string, n int, cause Cause) {
	switch item := KeyOf(name); {
	case n == 0:
	case item.Foraged():
		t.StowLot(holder, Lot{N: n, Dubious: item == DubiousRation}, cause)
	default:
		t.stow(holder, Stack{Name: name, Key: item, N: n}, 0, cause)
	}
}

// stow adds to a stack of the same kind and secrecy, or else starts one.
func (t *Turn) stow(holder *Character, stack Stack, find int, cause Cause) {
	pack, secret := t.Party.Pack(holder), stack.Secret || t.hidden
	i := pack.Find(stack.Key, secret)
	if i >= 0 && pack.Items[i].Secret == secret {
		pack.Items[i].N += stack.N
	} else {
		if stack.ID == (ID{}) || stack.Secret != secret {
			stack.Thing = Thing{ID: t.NewThing().ID, Secret: secret}
		}
		i, pack.Items = len(pack.Items), append(pack.Items, stack)
		if stack.Key != Ration {
			t.supplies[Food] = nil
		}
	}
	t.noteGoods(holder, pack.Items[i], stack.N, find, cause)
}

// StowLot puts foraged food in a pack. Safe food that keeps is just rations.
func (t *Turn) StowLot(holder *Character, lot Lot, cause Cause) {
	if lot.Keeps && !lot.Dubious {
		t.stow(holder, Stack{Name: Ration, Key: Ration, N: lot.N}, lot.Find, cause)
		return
	}
	pack := t.Party.Pack(holder)
	pack.Lots = append(pack.Lots, lot)
	t.noteLot(holder, lot, lot.N, cause)
}

// TakeLot removes n rations from a pack's i-th lot, and returns them.
func (t *Turn) TakeLot(holder *Character, i, n int, cause Cause) Lot {
	pack := t.Party.Pack(holder)
	taken := pack.Lots[i]
	taken.N = n
	if pack.Lots[i].N -= n; pack.Lots[i].N == 0 {
		pack.Lots = slices.Delete(pack.Lots, i, i+1)
	}
	t.noteLot(holder, taken, -n, cause)
	return taken
}

// TakeStack removes n items from a pack's i-th stack, and returns them.
func (t *Turn) TakeStack(holder *Character, i, n int, cause *Cause) Stack {
	pack := t.Party.Pack(holder)
	pack.Items[i].N -= n
	taken := pack.Items[i]
	if taken.N == 0 {
		pack.Items = slices.Delete(pack.Items, i, i+1)
	}
	if !t.quiet {
		t.noteGoods(holder, taken, -n, 0, *cause)
	}
	taken.N = n
	return taken
}

// inSecret reports whether something taken for this cause should come off a secret stack before a known one.
func (t *Turn) inSecret(cause *Cause) bool {
	return t.Concealed() || cause.For != nil && cause.For.Secret
}

// Take removes n of an item from a pack and returns them, or refuses if it has
// fewer. Ordinary rations go before foraged ones.
func (t *Turn) Take(holder *Character, name string, n int, cause Cause) (taken Pack) {
	pack, item := t.Party.Pack(holder), KeyOf(name)
	if have := pack.Count(item); have < n {
		t.Refuse("%s has %s, not %d", t.HolderName(holder), words.Count(have, name), n)
		return taken
	}
	for n > 0 {
		if i := pack.Find(item, t.inSecret(&cause)); i >= 0 {
			taken.Items = append(taken.Items, t.TakeStack(holder, i, min(n, pack.Items[i].N), &cause))
			n -= taken.Items[len(taken.Items)-1].N
			continue
		}
		i := slices.IndexFunc(pack.Lots, func(lot Lot) bool { return item == Ration || lot.Item() == item })
		taken.Lots = append(taken.Lots, t.TakeLot(holder, i, min(n, pack.Lots[i].N), cause))
		n -= taken.Lots[len(taken.Lots)-1].N
	}
	return taken
}

// TakeShare removes part in whole of all that a pack holds, coins too, and returns it.
func (t *Turn) TakeShare(holder *Character, part, whole int, cause Cause) (taken Pack) {
	pack := t.Party.Pack(holder)
	taken.Coins = pack.Coins * Money(part) / Money(whole)
	t.Credit(holder, -taken.Coins, cause)
	for _, stack := range pack.Contents() {
		if n := stack.N * part / whole; stack.Key.Foraged() {
			taken.Lots = append(taken.Lots, t.Take(holder, stack.Name, n, cause).Lots...)
		} else if n > 0 {
			taken.Items = append(taken.Items, t.TakeStack(holder, slices.Index(pack.Items, stack), n, &cause))
		}
	}
	return taken
}

// Consume uses up one of the first of these kinds that a pack has, which it must. If
// that is foraged food, it returns the lot that it came from.
func (t *Turn) Consume(holder *Character, kinds []ItemKey, cause *Cause) Lot {
	pack := t.Party.Pack(holder)
	if kinds[0].Foraged() {
		return t.TakeLot(holder, slices.IndexFunc(pack.Lots, func(lot Lot) bool { return lot.Item() == kinds[0] }), 1, *cause)
	}
	for _, kind := range kinds {
		if i := pack.Find(kind, t.inSecret(cause)); i >= 0 {
			t.TakeStack(holder, i, 1, cause)
			break
		}
	}
	return Lot{}
}

// Restow puts what was taken from one pack into another. Everything stays what it was: foraged, or secret.
func (t *Turn) Restow(holder *Character, taken Pack, cause Cause) {
	t.Credit(holder, taken.Coins, cause)
	for _, lot := range taken.Lots {
		t.StowLot(holder, lot, cause)
	}
	for _, stack := range taken.Items {
		t.stow(holder, stack, 0, cause)
	}
}

// HolderName names a pack's holder in a refusal.
func (t *Turn) HolderName(holder *Character) string {
	if holder == nil {
		return "the party's stock"
	}
	return holder.Name
}

// ItemName finds the usual spelling of an item, so that "Rations" are rations:
// the rule set's, or that of one which the party is known to have.
func (s Scene) ItemName(typed string) string {
	item := KeyOf(typed)
	if slices.Contains([]ItemKey{Ration, FreshRation, DubiousRation, Water, DoseItem}, item) {
		return string(item)
	}
	if listed, ok := FindItem(s.Campaign.Rules.Items(), item); ok {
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

// UseUp takes one of an item from within a character's reach, or says that there is
// none. That item is then the cause of all that the command goes on to do.
func (t *Turn) UseUp(ch *Character, name string, cause Cause) (lack string) {
	for _, holder := range t.Party.Reach(ch) {
		if t.Party.Pack(holder).Count(KeyOf(name)) == 0 {
			continue
		}
		for _, stack := range t.Take(holder, name, 1, cause).Items {
			t.Because(stack.Thing)
		}
		return ""
	}
	return "there is no " + words.Noun(1, name) + " to hand"
}
