package summary

import (
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// routine is what was eaten, drunk and paid as a matter of course. It is told in
// totals, and never keeps days from being folded together.
type routine struct {
	eaten, drunk, spoiled  int
	lodging, wages, upkeep model.Money
	unpaid                 model.Money
}

// add counts a fact, and reports whether it was routine.
func (r *routine) add(f *model.Fact) bool {
	if f.Kind == model.Unpaid {
		// Lodging that can't be paid for isn't owed: they camp instead.
		if f.What != model.Lodging {
			r.unpaid += model.Money(f.N)
		}
		return true
	}
	switch f.Why {
	case model.Eaten:
		r.eaten -= int(f.N)
	case model.Drunk:
		r.drunk -= int(f.N)
	case model.Spoiled:
		r.spoiled -= int(f.N)
	case model.Lodging:
		r.lodging -= model.Money(f.N)
	case model.Wages:
		r.wages -= model.Money(f.N)
	case model.Healing: // the remedy is told, and its fee is in the accounts
	case model.Upkeep:
		r.upkeep -= model.Money(f.N)
	default:
		return false
	}
	return true
}

func (r routine) plus(o routine) routine {
	return routine{
		r.eaten + o.eaten, r.drunk + o.drunk, r.spoiled + o.spoiled,
		r.lodging + o.lodging, r.wages + o.wages, r.upkeep + o.upkeep, r.unpaid + o.unpaid,
	}
}

func (r routine) String() string {
	var used, paid []string
	for _, supply := range []struct {
		n         int
		item, how string
	}{{r.eaten, model.Ration, model.Eaten}, {r.drunk, model.Water, model.Drunk}, {r.spoiled, model.Ration, model.Spoiled}} {
		if supply.n > 0 {
			used = append(used, model.Quantity(supply.n, supply.item)+" "+supply.how)
		}
	}
	for _, cost := range []struct {
		amount model.Money
		on     string
	}{{r.lodging, "for lodging"}, {r.wages, "in wages"}, {r.upkeep, "for upkeep"}, {r.unpaid, "left unpaid"}} {
		if cost.amount > 0 {
			paid = append(paid, cost.amount.String()+" "+cost.on)
		}
	}
	if parts := including(including(nil, form.And(used)), form.And(paid)); len(parts) > 0 {
		return strings.Join(parts, "; ") + "."
	}
	return ""
}
