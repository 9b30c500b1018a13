package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Share pays equal shares out of the party's purse (S12).
type Share struct {
	model.Unseen
	Coins             model.Money // nothing is all of it
	Who, Half, Double []string
}

// sharers are the player characters. A secret one is left out, or the shares would give them away.
func sharers(p *model.Party) (names []string) {
	for ch := range p.Active() {
		if ch.Kind == model.Person && (!ch.Secret || p.Secret) {
			names = append(names, ch.Name)
		}
	}
	return names
}

// Fields are how much, and to whom.
func (c *Share) Fields(s model.Scene) []form.Field {
	return []form.Field{
		{Key: "coins", Label: "Coins", Hint: "All " + s.Campaign.Money(s.Party.Stock.Coins), Value: s.Campaign.Spec().Currency.Blank(&c.Coins, false)},
		{Key: "who", Label: "A share each", Value: &form.List{To: &c.Who, Usual: sharers(s.Party)}, Options: living(s.Party)},
		{Key: "half", Label: "A half share", Value: &form.List{To: &c.Half}, Options: living(s.Party)},
		{Key: "double", Label: "A double share", Value: &form.List{To: &c.Double}, Options: living(s.Party), More: true},
	}
}

// Run pays them. What won't divide stays in the purse.
func (c *Share) Run(t *model.Turn) {
	t.Label = "share-out"
	who, sum := c.Who, c.Coins
	if who == nil {
		who = sharers(t.Party)
	}
	if sum == 0 {
		sum = t.Party.Stock.Coins
	}
	halves, total := map[*model.Character]int{}, 0
	for _, given := range []struct {
		key    string
		names  []string
		halves int
	}{{"who", who, 2}, {"half", c.Half, 1}, {"double", c.Double, 4}} {
		for _, name := range given.names {
			ch := t.Member(given.key, name)
			if given.halves == 4 && halves[ch] == 1 && ch != nil {
				t.Fail(form.Errorf("double", "%s can't have both a half and a double share", ch.Name))
			}
			total, halves[ch] = total+given.halves-halves[ch], given.halves
		}
	}
	switch {
	case total == 0:
		t.Fail(form.Errorf("who", "nobody is to have a share"))
	case sum > t.Party.Stock.Coins:
		t.Fail(form.Errorf("coins", "the party's purse has only %s", t.Campaign.Money(t.Party.Stock.Coins)))
	case t.Spec.Currency.Share(sum, 2, total) == 0:
		t.Fail(form.Errorf("coins", "%s is too little to share", t.Campaign.Money(sum)))
	}
	if t.Failed() {
		return
	}
	var paid model.Money
	for _, n := range halves {
		paid += t.Spec.Currency.Share(sum, n, total)
	}
	t.Emit(model.Fact{Kind: model.Shared, Rule: "S12", N: int64(paid), What: t.Campaign.Money(paid), Text: t.Campaign.Money(t.Spec.Currency.Share(sum, 2, total)) + " a share"})
	for _, ch := range t.Party.Members {
		share := t.Spec.Currency.Share(sum, halves[ch], total)
		t.Credit(nil, -share, model.Cause{Rule: "S12", Why: model.ShareOut, For: ch})
		t.Credit(ch, share, model.Cause{Rule: "S12", Why: model.ShareOut})
	}
}

func living(p *model.Party) (options []form.Option) {
	for _, ch := range p.Members {
		if !ch.Dead && !ch.Retired {
			options = append(options, form.Option{Value: ch.Name, Label: ch.Name})
		}
	}
	return options
}

// Sell turns an item into coins, in the pack that it came from.
type Sell struct {
	model.Unseen
	Who, Item string
	Count     int
	Price     form.Maybe[model.Money]
}

// Fields are what, how many, and for how much.
func (c *Sell) Fields(s model.Scene) []form.Field {
	var held []form.Option
	for _, stack := range s.Party.Pack(s.Who).Contents() {
		if option := (form.Option{Value: stack.Name, Label: words.Noun(1, stack.Name)}); !slices.Contains(held, option) {
			held = append(held, option)
		}
	}
	return []form.Field{
		{Key: "item", Label: "Item", Value: form.Line(&c.Item), Options: held, Open: true, Required: true},
		{Key: "count", Label: "How many", Hint: "1", Value: form.Amount(&c.Count, 1, form.MaxCount)},
		{Key: "price", Label: "Price of each", Hint: "Half the list price", Value: form.Optional(&c.Price, s.Campaign.Spec().Currency.Value)},
		holderField(s, "who", "From", &c.Who),
	}
}

// Run sells it.
func (c *Sell) Run(t *model.Turn) {
	holder, name, n := t.Holder("who", c.Who), t.Scene(nil).ItemName(c.Item), max(1, c.Count)
	item, listed := t.Spec.Item(model.KeyOf(name))
	if !listed && !c.Price.Given {
		t.Fail(form.Errorf("price", "%s has no list price, so give one", name))
	}
	if t.Failed() {
		return
	}
	t.Label = "selling " + name
	sum := t.Spec.Currency.Share(item.Price.Times(n), 1, 2*max(1, item.Uses))
	if c.Price.Given {
		sum = c.Price.Value.Times(n)
	}
	note := words.Count(n, name)
	if sold := t.Take(holder, name, n, model.Cause{Why: model.Sold, For: holder}); len(sold.Items) > 0 {
		t.Because(sold.Items[len(sold.Items)-1].Thing)
	}
	t.Credit(holder, sum, model.Cause{Why: model.Sales, For: holder, Note: note})
}
