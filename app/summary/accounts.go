package summary

import (
	"slices"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// expenses are what money goes on, in the order in which they are told.
var expenses = [...]string{model.Lodging, model.Supplies, model.Wages, model.Healing, model.Upkeep}

// accounts totals the money that came and went. What only changed hands isn't in it.
type accounts struct {
	spent        [len(expenses)]model.Money
	gained, lost model.Money
}

func (a *accounts) add(f *model.Fact) {
	if f.Kind != model.Coin {
		return
	}
	amount := model.Money(f.N)
	if i := slices.Index(expenses[:], f.Why); i >= 0 {
		a.spent[i] -= amount
	} else if f.Why == model.Given {
		a.gained, a.lost = a.gained+max(0, amount), a.lost+max(0, -amount)
	}
}

func (a *accounts) lines(p *model.Party, reader *model.Character) (lines []view.Line) {
	var total model.Money
	var parts []string
	for i, amount := range a.spent {
		if total += amount; amount > 0 {
			parts = append(parts, amount.String()+" on "+expenses[i])
		}
	}
	if len(parts) == 1 {
		lines = append(lines, view.Line{Label: "Spent", Text: parts[0] + "."})
	} else if len(parts) > 1 {
		lines = append(lines, view.Line{Label: "Spent", Text: form.And(parts) + "; " + total.String() + " in all."})
	}
	if a.gained > 0 {
		lines = append(lines, view.Line{Label: "Gained", Text: a.gained.String() + "."})
	}
	if a.lost > 0 {
		lines = append(lines, view.Line{Label: "Parted with", Text: a.lost.String() + "."})
	}
	left := p.Stock.Coins.String() + " in the party's purse"
	if reader != nil {
		left = reader.Pack.Coins.String() + " in " + reader.Name + "'s purse, and " + p.Stock.Coins.String() + " in the party's"
	} else if own := p.Wealth() - p.Stock.Coins; own > 0 {
		left += ", and " + own.String() + " in its members' own"
	}
	return append(lines, view.Line{Label: "Left", Text: left + "."})
}
