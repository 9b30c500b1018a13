package model

import (
	"cmp"
	"slices"

	"bivouac/model/words"
)

// Why goods came or went.
const (
	Eaten   = "eaten"
	Drunk   = "drunk"
	Spoiled = "spoiled"
	Used    = "used"
	Bought  = "bought"
	Sold    = "sold"
)

// Why goods or coins came or went.
const (
	Given      = "given"
	Moved      = "moved"
	Regrouping = "regrouping"
	Brought    = "brought"
	Departed   = "departed"
	ShareOut   = "share-out"
	Reversed   = "reversed"
)

// Cause says, for the journal, why something in a pack changes and for whom.
type Cause struct {
	Rule, Why string
	For       *Character
	Note      string
	Find      int // the attempt that found it, if its stack won't say
}

func (t *Turn) noteGoods(holder *Character, stack *Stack, n int, cause *Cause) {
	t.Emit(Fact{
		Kind: Goods, Rule: cause.Rule, Who: cause.For.Ref(), Other: holder.Ref(), What: stack.Name, Why: cause.Why,
		N: int64(n), Now: int64(stack.N), Find: cmp.Or(stack.Find, cause.Find), Text: cause.Note,
	}.Of(stack.Thing))
}

// Stow puts n of an item in a pack; a nil holder is the party's stock.
func (t *Turn) Stow(holder *Character, name string, n int, cause Cause) {
	t.StowStack(holder, Stack{Name: name, Key: KeyOf(name), N: n}, cause)
	t.supplies = [NeedCount][]ItemKey{} // it may be a new kind of them
}

// StowStack adds to a stack that is like it, or else starts one.
func (t *Turn) StowStack(holder *Character, stack Stack, cause Cause) {
	if stack.N == 0 {
		return
	}
	pack := t.Party.Pack(holder)
	if t.hidden && !stack.Secret {
		stack.Thing = Thing{Secret: true}
	}
	i := pack.twin(&stack)
	if i >= 0 {
		pack.Items[i].N += stack.N
	} else {
		if stack.ID == (ID{}) {
			stack.ID = t.NewThing().ID
		}
		i, pack.Items = len(pack.Items), append(pack.Items, stack)
	}
	if !t.quiet {
		t.noteGoods(holder, &pack.Items[i], stack.N, &cause)
	}
}

// TakeStack removes n items from a pack's i-th stack, and returns them.
func (t *Turn) TakeStack(holder *Character, i, n int, cause *Cause) (taken Stack) {
	taken = t.Party.Pack(holder).Items[i]
	taken.N = n
	t.reduce(holder, i, n, cause)
	return taken
}

func (t *Turn) reduce(holder *Character, i, n int, cause *Cause) {
	pack := t.Party.Pack(holder)
	stack := &pack.Items[i]
	stack.N -= n
	if !t.quiet {
		t.noteGoods(holder, stack, -n, cause)
	}
	if stack.N == 0 {
		pack.Items = slices.Delete(pack.Items, i, i+1)
	}
}

// TakeOne removes one of the first of these kinds that a pack has, which it must. It comes
// off a secret stack before a known one if it is taken in secret, or for someone who is.
func (t *Turn) TakeOne(holder *Character, kinds []ItemKey, cause *Cause) Stack {
	return t.TakeStack(holder, t.nextOf(holder, kinds, cause), 1, cause)
}

// Consume is TakeOne for a caller that has no use for the item.
func (t *Turn) Consume(holder *Character, kinds []ItemKey, cause *Cause) {
	t.reduce(holder, t.nextOf(holder, kinds, cause), 1, cause)
}

func (t *Turn) nextOf(holder *Character, kinds []ItemKey, cause *Cause) int {
	return t.Party.Pack(holder).first(kinds, t.Concealed() || cause.For != nil && cause.For.Secret)
}

func (t *Turn) take(holder *Character, kinds []ItemKey, n int, secret bool, cause *Cause) (taken []Stack) {
	for pack := t.Party.Pack(holder); n > 0; {
		i := pack.first(kinds, secret)
		some := min(n, pack.Items[i].N)
		taken = append(taken, t.TakeStack(holder, i, some, cause))
		n -= some
	}
	return taken
}

// Take removes n of an item from a pack and returns them, or refuses if it has fewer. Its variants go last.
func (t *Turn) Take(holder *Character, name string, n int, cause Cause) Pack {
	kinds := t.Spec.WithVariants(KeyOf(name))
	if have := t.Party.Pack(holder).Held(kinds...); have < n {
		t.Refuse("%s has %s, not %d", t.HolderName(holder), words.Count(have, name), n)
		return Pack{}
	}
	return Pack{Items: t.take(holder, kinds, n, t.Concealed(), &cause)}
}

// TakeShare removes part in whole of all that a pack holds, coins too, and returns it.
func (t *Turn) TakeShare(holder *Character, part, whole int, cause Cause) (taken Pack) {
	pack := t.Party.Pack(holder)
	taken.Coins = t.Spec.Currency.Share(pack.Coins, part, whole)
	t.Credit(holder, -taken.Coins, cause)
	for _, stack := range pack.Contents() {
		taken.Items = append(taken.Items, t.take(holder, []ItemKey{stack.Key}, stack.N*part/whole, stack.Secret, &cause)...)
	}
	return taken
}

// Restow puts what was taken from one pack into another. Everything stays what it was: gathered, or secret.
func (t *Turn) Restow(holder *Character, taken Pack, cause Cause) {
	t.Credit(holder, taken.Coins, cause)
	for _, stack := range taken.Items {
		t.StowStack(holder, stack, cause)
	}
}

// UseUp takes one of an item from within a character's reach, or says that there is
// none. That item is then the cause of all that the command goes on to do.
func (t *Turn) UseUp(ch *Character, name string, cause Cause) (lack string) {
	for _, holder := range t.Party.Reach(ch) {
		if item := KeyOf(name); t.Party.Pack(holder).Held(item) > 0 {
			t.Because(t.TakeOne(holder, []ItemKey{item}, &cause).Thing)
			return ""
		}
	}
	return "there is no " + words.Noun(1, name) + " to hand"
}

// HolderName names a pack's holder in a refusal.
func (t *Turn) HolderName(holder *Character) string {
	if holder == nil {
		return "the party's stock"
	}
	return holder.Name
}
