package summary

import (
	"slices"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// expenses are what money goes on, in the order in which they are told.
var expenses = [...]string{model.Lodging, model.Supplies, model.Wages, model.Healing, model.Upkeep}

// accounts totals the money that came and went. A reader's purse is kept apart from
// the party's; for the whole party, all purses are one.
type accounts struct {
	reader      *model.Character
	own, common tally
	handed, got []handover // by the reader, and to them
}

type tally struct {
	spent        [len(expenses)]model.Money
	gained, lost model.Money
}

// handover is all that passed one way between the reader's purse and another.
type handover struct {
	purse  string
	amount model.Money
}

func (a *accounts) add(f *model.Fact) {
	switch {
	case f.Kind != model.Coin:
	case a.reader == nil || f.Other.IsParty():
		a.common.add(f)
	case f.Other.ID != a.reader.ID:
	case f.Why != model.Moved:
		a.own.add(f)
	case f.N < 0:
		a.handed = withHandover(a.handed, f)
	default:
		a.got = withHandover(a.got, f)
	}
}

func (t *tally) add(f *model.Fact) {
	amount := model.Money(f.N)
	if i := slices.Index(expenses[:], f.Why); i >= 0 {
		t.spent[i] -= amount
	} else if f.Why == model.Given {
		t.gained, t.lost = t.gained+max(0, amount), t.lost+max(0, -amount)
	}
}

func withHandover(all []handover, f *model.Fact) []handover {
	purse := f.Who.Name
	if f.Who.IsParty() {
		purse = "the party's purse"
	}
	i := slices.IndexFunc(all, func(h handover) bool { return h.purse == purse })
	if i < 0 {
		i, all = len(all), append(all, handover{purse: purse})
	}
	all[i].amount += model.Money(max(f.N, -f.N))
	return all
}

func (a *accounts) lines(coins model.Currency, p *model.Party) []view.Line {
	left := coins.Format(p.Stock.Coins) + " in the party's purse"
	lines := a.common.lines(coins, "")
	if r := a.reader; r != nil {
		left = coins.Format(r.Pack.Coins) + " in " + r.Name + "'s purse, and " + coins.Format(p.Stock.Coins) + " in the party's"
		lines = slices.Concat(a.own.lines(coins, r.Name+" "), []view.Line{
			{Label: r.Name + " handed over", Text: handovers(coins, a.handed, " to ")},
			{Label: r.Name + " was handed", Text: handovers(coins, a.got, " from ")},
		}, a.common.lines(coins, wholeParty+" "))
	} else if own := p.Wealth() - p.Stock.Coins; own > 0 {
		left += ", and " + coins.Format(own) + " in its members' own"
	}
	lines = slices.DeleteFunc(lines, func(l view.Line) bool { return l.Text == "" })
	return append(lines, view.Line{Label: "Left", Text: left + "."})
}

// lines have no text where there was no such money.
func (t *tally) lines(coins model.Currency, whose string) []view.Line {
	var total model.Money
	var parts []string
	for i, amount := range t.spent {
		if total += amount; amount > 0 {
			parts = append(parts, coins.Format(amount)+" on "+expenses[i])
		}
	}
	spent := form.And(parts)
	if len(parts) > 1 {
		spent += "; " + coins.Format(total) + " in all"
	}
	return []view.Line{
		{Label: form.Capital(whose + "spent"), Text: around("", spent, ".")},
		{Label: form.Capital(whose + "gained"), Text: sum(coins, t.gained)},
		{Label: form.Capital(whose + "parted with"), Text: sum(coins, t.lost)},
	}
}

func sum(coins model.Currency, amount model.Money) string {
	if amount == 0 {
		return ""
	}
	return coins.Format(amount) + "."
}

func handovers(coins model.Currency, all []handover, way string) string {
	var parts []string
	for _, h := range all {
		parts = append(parts, coins.Format(h.amount)+way+h.purse)
	}
	return around("", form.And(parts), ".")
}
