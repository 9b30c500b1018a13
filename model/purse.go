package model

import (
	"cmp"
	"slices"

	"bivouac/model/form"
)

// What money is spent on, as the ledger totals it.
const (
	Lodging  = "lodging"
	Supplies = "supplies"
	Wages    = "wages"
	Healing  = "healing"
	Upkeep   = "upkeep"
	Sales    = "sales"
)

// Credit changes a purse by any amount, or refuses if that would overdraw it.
// A nil holder is the party's purse.
func (t *Turn) Credit(holder *Character, amount Money, cause Cause) {
	pack := t.Party.Pack(holder)
	switch {
	case amount == 0:
	case pack.Coins+amount < 0 && holder == nil:
		t.Refuse("the party's purse has %s, not %s", t.Campaign.Money(pack.Coins), t.Campaign.Money(-amount))
	case pack.Coins+amount < 0:
		t.Refuse("%s has %s, not %s", holder.Name, t.Campaign.Money(pack.Coins), t.Campaign.Money(-amount))
	case t.quiet:
		pack.Coins += amount
	default:
		pack.Coins += amount
		t.Emit(Fact{
			Kind: Coin, Rule: cause.Rule, Who: cause.For.Ref(), Other: holder.Ref(), Why: cause.Why,
			N: int64(amount), Now: int64(pack.Coins), Text: cause.Note,
		})
	}
}

// Employer is the active owner of a follower or an animal, or nil.
func (p *Party) Employer(ch *Character) *Character {
	if ch == nil || ch.Owner == (ID{}) {
		return nil
	}
	if owner := p.Member(ch.Owner); owner != nil && owner.Active() {
		return owner
	}
	return nil
}

// Means is all that a character can draw on: their own purse, their owner's and
// the party's.
func (p *Party) Means(payer *Character) Money {
	means := p.Stock.Coins
	for _, holder := range [...]*Character{payer, p.Employer(payer)} {
		if holder != nil {
			means += holder.Pack.Coins
		}
	}
	return means
}

// Pay takes a cost from the payer's purse, then their owner's, then the
// party's. A cost that can't be met in full takes nothing (S4).
func (t *Turn) Pay(payer *Character, cost Money, cause Cause) bool {
	if t.Party.Means(payer) < cost {
		return false
	}
	for _, holder := range [...]*Character{payer, t.Party.Employer(payer)} {
		if holder != nil {
			share := min(cost, holder.Pack.Coins)
			t.Credit(holder, -share, cause)
			cost -= share
		}
	}
	t.Credit(nil, -cost, cause)
	return true
}

// LetChipIn answers beforehand the question that Afford would ask.
func (t *Turn) LetChipIn(yes bool) { t.chipIn = form.Some(yes) }

// Afford is Pay, but offers that the others make up what is lacking. One answer holds for the whole action.
func (t *Turn) Afford(payer *Character, cost Money, cause Cause) bool {
	lack := cost - t.Party.Means(payer)
	if lack <= 0 || !t.Attended() && !t.chipIn.Value {
		return t.Pay(payer, cost, cause)
	}
	var spare Money
	for _, ch := range t.Party.givers(payer) {
		spare += ch.Pack.Coins
	}
	if spare < lack {
		return false
	}
	if !t.chipIn.Given {
		t.chipIn = form.Some(t.Choose(nil, Choice{
			What: "chipping in", Title: cmp.Or(payer.Ref().Name, "The party's purse") + " is " + t.Campaign.Money(lack) + " short for " + cause.Why + ".", Prompt: "Do the others chip in?",
			Options: []form.Option{{Value: "yes", Label: "They chip in"}, {Value: "no", Label: "No"}}, Suggested: []string{"no"}, Long: true, Secret: payer != nil && payer.Secret,
		})[0] == "yes")
	}
	if t.chipIn.Value {
		t.ChipIn(payer, lack)
	}
	return t.Pay(payer, cost, cause)
}

// givers are the player characters whose purses a payer can't already draw on, the poorest first.
func (p *Party) givers(payer *Character) []*Character {
	givers := slices.DeleteFunc(slices.Collect(p.Active()), func(ch *Character) bool {
		return ch.Kind != Person || ch.Secret || ch == payer || ch == p.Employer(payer)
	})
	slices.SortStableFunc(givers, func(a, b *Character) int { return cmp.Compare(a.Pack.Coins, b.Pack.Coins) })
	return givers
}

// ChipIn raises a sum for the party's purse in equal shares. What the poorest can't find is spread over the rest.
func (t *Turn) ChipIn(payer *Character, sum Money) {
	givers := t.Party.givers(payer)
	for i, ch := range givers {
		share := max(0, min(ch.Pack.Coins, t.Spec.Currency.Share(sum, 1, len(givers)-i)))
		t.Credit(ch, -share, Cause{Why: Moved})
		t.Credit(nil, share, Cause{Why: Moved, For: ch})
		sum -= share
	}
}

// PartyPurse stands for the party where a payer's name is expected, so no
// character can have it as their name.
const PartyPurse = "party"

// Payer finds who is named to pay: a character, or nil for the party's purse.
func (t *Turn) Payer(name string) *Character {
	if name == PartyPurse {
		return nil
	}
	return t.Living("payer", name)
}

// Buy pays for n of an item and puts them in the holder's pack.
func (t *Turn) Buy(payer, holder *Character, item Item, n int) {
	if n <= 0 {
		return
	}
	n = item.Wholes(n) * max(1, item.Uses)
	cost, goods := item.Cost(n), t.Spec.Count(n, item.Name)
	if !t.Afford(payer, cost, Cause{Rule: "S4", Why: Supplies, For: holder, Note: goods}) {
		t.Forbid("S4", payer, "the cost of "+goods+" is "+t.Campaign.Money(cost)+", with only "+t.Campaign.Money(t.Party.Means(payer))+" to hand")
	}
	cause := Cause{Rule: "S4", Why: Bought, For: holder}
	if cost == 0 { // no payment will tell of it
		cause.Why = Given
	}
	t.Stow(holder, item.Name, n, cause)
}
