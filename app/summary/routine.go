package summary

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/words"
)

// routine is what was eaten, drunk and paid as a matter of course. It is told in
// totals, and never keeps days from being folded together.
type routine struct {
	eaten, drunk, spoiled int
	own, common           bills       // a reader's, and the party's
	unpaid, arrears       model.Money // of upkeep, and of wages
	owed                  []string    // whose wages
}

// bills are what one purse paid for each of the recurring costs.
type bills [len(recurring)]model.Money

var recurring = [...]string{model.Lodging, model.Wages, model.Upkeep}

// add reports whether a fact was routine, and counts it unless it was the affair of a reader's companion.
func (r *routine) add(f *model.Fact, reader *model.Character) bool {
	switch {
	case f.Kind != model.Unpaid, f.What == model.Lodging: // lodging that can't be paid for isn't owed
	case f.What == model.Wages:
		r.arrears, r.owed = r.arrears+model.Money(f.N), including(r.owed, f.Who.Name)
		return true
	default:
		r.unpaid += model.Money(f.N)
		return true
	}
	if f.Kind != model.Coin && f.Kind != model.Goods {
		return false
	}
	n := int(f.N)
	if reader != nil && f.Who.ID != reader.ID {
		n = 0
	}
	switch cost := slices.Index(recurring[:], f.Why); {
	case f.Why == model.Eaten:
		r.eaten -= n
	case f.Why == model.Drunk:
		r.drunk -= n
	case f.Why == model.Spoiled:
		if concerns(f, reader) {
			r.spoiled -= int(f.N)
		}
	case cost < 0:
		return f.Why == model.Healing || f.Why == model.Moved // these are in the accounts, and a remedy is told
	case reader == nil || f.Other.IsParty():
		r.common[cost] -= model.Money(f.N)
	case f.Other.ID == reader.ID:
		r.own[cost] -= model.Money(f.N)
	}
	return true
}

func (r routine) plus(o routine) routine {
	r.eaten, r.drunk, r.spoiled, r.unpaid = r.eaten+o.eaten, r.drunk+o.drunk, r.spoiled+o.spoiled, r.unpaid+o.unpaid
	r.arrears += o.arrears
	for _, name := range o.owed {
		r.owed = including(r.owed, name)
	}
	for i := range recurring {
		r.own[i], r.common[i] = r.own[i]+o.own[i], r.common[i]+o.common[i]
	}
	return r
}

func (b bills) words(coins model.Currency) (paid []string) {
	for i, on := range [...]string{" for lodging", " in wages", " for upkeep"} {
		if b[i] > 0 {
			paid = append(paid, coins.Format(b[i])+on)
		}
	}
	return paid
}

// text words the totals. A reader is told whose they are.
func (r routine) text(coins model.Currency, reader *model.Character) string {
	eaten, drunk, spoiled := some(r.eaten, camp.Ration), some(r.drunk, camp.Water), around("", some(r.spoiled, camp.Ration), " spoiled")
	parts := nonEmpty(form.And(nonEmpty(around("", eaten, " eaten"), around("", drunk, " drunk"), spoiled)), form.And(r.common.words(coins)))
	if reader != nil {
		own := nonEmpty(around("ate ", eaten, ""), around("drank ", drunk, ""), around("paid ", form.And(r.own.words(coins)), ""))
		parts = nonEmpty(around(reader.Name+" ", series(own), ""), spoiled, around("", form.And(r.common.words(coins)), " from the party's purse"))
	}
	if r.arrears > 0 {
		parts = append(parts, coins.Format(r.arrears)+" in wages left owing to "+form.And(r.owed))
	}
	if r.unpaid > 0 {
		parts = append(parts, coins.Format(r.unpaid)+" of upkeep left unpaid")
	}
	return around("", strings.Join(parts, "; "), ".")
}

func some(n int, item string) string {
	if n <= 0 {
		return ""
	}
	return words.Count(n, item)
}
