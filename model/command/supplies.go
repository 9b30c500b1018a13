package command

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

func holderField(s model.Scene, key, label string, to *string) form.Field {
	options := append([]form.Option{{Label: "The party's stock"}}, everyone(s.Party)...)
	return form.Field{Key: key, Label: label, Value: form.Line(to), Options: options}
}

func listedItems(s model.Scene) (options []form.Option) {
	for _, item := range s.Campaign.Spec().Items {
		options = append(options, form.Option{Value: item.Name, Label: item.Name})
	}
	return options
}

// secretGoods is embedded by the commands that can put a secret item in a pack.
type secretGoods struct{}

// Hides says what shows of a pack.
func (secretGoods) Hides() string {
	return "Items gained stay secret. They see purses, and what is left, as those stand."
}

// Give adds coins and items from outside the party, or takes them away.
type Give struct {
	secretGoods
	Who      string
	Coins    model.Money
	CoinDice model.CoinDice
	Items    []form.Count
}

// Fields are whose pack, and what.
func (c *Give) Fields(s model.Scene) []form.Field {
	return []form.Field{
		holderField(s, "who", "To", &c.Who),
		{Key: "coins", Label: "Coins", Hint: "12, -3 or 3d6", Value: s.Campaign.Spec().Currency.OrDice(&c.Coins, &c.CoinDice, true)},
		{Key: "items", Label: "Items", Hint: "3 rations, -1 rope, 2d6 arrows", Value: &form.Counts{To: &c.Items, Dice: true, Whole: s.Campaign.Spec().WholeOne}, Options: listedItems(s), Open: true},
	}
}

// Run changes the pack.
func (c *Give) Run(t *model.Turn) {
	t.Label = "change of supplies"
	if len(c.Items) == 0 {
		t.Label = "change of money"
	}
	holder := t.Holder("who", c.Who)
	if t.Failed() {
		return
	}
	cause := model.Cause{Why: model.Given, For: holder}
	t.Credit(holder, rollCoins(t, holder, into, c.Coins, c.CoinDice), cause)
	for _, item := range c.Items {
		item.N = rollCount(t, holder, into, item)
		if name := t.Scene(nil).ItemName(item.Name); item.N < 0 {
			t.Take(holder, name, -item.N, cause)
		} else {
			t.Stow(holder, name, item.N, cause)
		}
	}
}

// Move hands coins and items from one pack to another.
type Move struct {
	secretGoods
	Who, To    string
	Coins      model.Money
	CoinDice   model.CoinDice
	Items      []form.Count
	Everything bool
}

// Fields are the two packs, and what moves.
func (c *Move) Fields(s model.Scene) []form.Field {
	return []form.Field{
		holderField(s, "who", "From", &c.Who), holderField(s, "to", "To", &c.To),
		{Key: "coins", Label: "Coins", Value: s.Campaign.Spec().Currency.OrDice(&c.Coins, &c.CoinDice, false)},
		{Key: "items", Label: "Items", Hint: "2 rations, rope", Value: &form.Counts{To: &c.Items, Dice: true}},
		{Key: "everything", Label: "Everything", Value: form.Bool(&c.Everything)},
	}
}

// Run moves them.
func (c *Move) Run(t *model.Turn) {
	t.Label = "handing over"
	from, to := t.Holder("who", c.Who), t.Holder("to", c.To)
	if from == to {
		t.Fail(form.Errorf("to", "choose a different pack to move things to"))
	}
	if t.Failed() {
		return
	}
	giving, getting := model.Cause{Why: model.Moved, For: to}, model.Cause{Why: model.Moved, For: from}
	if c.Everything {
		t.Restow(to, t.TakeShare(from, 1, 1, giving), getting)
		return
	}
	coins := rollCoins(t, from, outOf, c.Coins, c.CoinDice)
	t.Credit(from, -coins, giving)
	t.Credit(to, coins, getting)
	for _, item := range c.Items {
		if item.Dice.Times < 0 {
			t.Fail(form.Errorf("items", "%s %s can't be handed over", item.Dice, item.Name))
			return
		}
		item.N = rollCount(t, from, outOf, item)
		if item.N < 0 {
			t.Fail(form.Errorf("items", "%s can't be handed over", words.Count(item.N, item.Name)))
			return
		}
		t.Restow(to, t.Take(from, item.Name, item.N, giving), getting)
	}
}

// Buy pays for an item, at list price unless another is given, or for a list of them.
type Buy struct {
	secretGoods
	Who, Item, Payer string
	Count            int
	Price            form.Maybe[model.Money]
	List             []form.Count // more, at list price
}

// Fields are what, how many, and for whom.
func (c *Buy) Fields(s model.Scene) []form.Field {
	var listed []form.Option
	for _, item := range s.Campaign.Spec().Items {
		listed = append(listed, form.Option{Value: item.Name, Label: item.Name + ", " + s.Campaign.Money(item.Price.Money)})
	}
	return []form.Field{
		{Key: "item", Label: "Item", Hint: "Pick one, or type your own", Value: form.Line(&c.Item), Options: listed, Open: true},
		{Key: "count", Label: "How many", Hint: "1", Value: form.Amount(&c.Count, 1, form.MaxCount)},
		{Key: "price", Label: "Price of each", Hint: "List price", Value: form.Optional(&c.Price, s.Campaign.Spec().Currency.Value)},
		{Key: "items", Label: "Or a list", Hint: "12 rations, 6 torches, rope", Value: &form.Counts{To: &c.List}},
		holderField(s, "who", "For", &c.Who),
		{Key: "payer", Label: "Who pays", Value: form.Line(&c.Payer), Options: s.Party.Names(
			form.Option{Label: "Whoever it is for"}, form.Option{Value: model.PartyPurse, Label: "The party's purse"})},
	}
}

// Run buys it.
func (c *Buy) Run(t *model.Turn) {
	holder := t.Holder("who", c.Who)
	payer := holder
	if c.Payer != "" {
		payer = t.Payer(c.Payer)
	}
	buy := func(key string, want form.Count, price form.Maybe[model.Money]) {
		name := t.Scene(nil).ItemName(want.Name)
		item, listed := t.Spec.Item(model.KeyOf(name))
		if !listed && !price.Given {
			t.Fail(form.Errorf(key, "%s has no list price, so give one", name))
		} else if want.N < 1 {
			t.Fail(form.Errorf(key, "%s can't be bought", words.Count(want.N, name)))
		}
		if item.Name, item.Price.Money = name, price.Or(item.Price.Money); !t.Failed() {
			t.Label = "buying " + name
			t.Buy(payer, holder, item, want.N)
		}
	}
	if c.Item != "" {
		buy("price", form.Count{Name: c.Item, N: max(1, c.Count)}, c.Price)
	} else if len(c.List) == 0 {
		t.Fail(form.Errorf("item", "this is needed"))
	}
	for _, want := range c.List {
		buy("items", want, form.Maybe[model.Money]{})
		t.Label = "shopping"
	}
}
