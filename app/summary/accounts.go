package summary

import (
	"cmp"
	"slices"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// expenses are what money goes on, in the order in which they are told.
var expenses = [...]string{model.Lodging, model.Supplies, model.Wages, model.Healing, model.Upkeep}

// accounts totals the money that came and went, and the supplies that were used up.
type accounts struct {
	all  purse               // as if there were only one
	own  map[model.ID]*purse // the party's is nobody's
	used []form.Count
}

type purse struct {
	spent        [len(expenses)]model.Money
	gained, lost model.Money
	handed, got  model.Money // within the party
}

func (a *accounts) add(f *model.Fact) {
	switch {
	case f.Kind == model.Coin:
		if a.own[f.Other.ID] == nil {
			a.own[f.Other.ID] = &purse{}
		}
		a.own[f.Other.ID].add(f)
		a.all.add(f)
	case f.Kind == model.Goods && slices.Contains([]string{model.Eaten, model.Drunk, model.Used, model.Spoiled}, f.Why):
		i := slices.IndexFunc(a.used, func(c form.Count) bool { return c.Name == f.What })
		if i < 0 {
			i, a.used = len(a.used), append(a.used, form.Count{Name: f.What})
		}
		a.used[i].N -= int(f.N)
	}
}

func (p *purse) add(f *model.Fact) {
	amount := model.Money(f.N)
	switch f.Why {
	case model.Given, model.Sales, model.Reversed:
		p.gained, p.lost = p.gained+max(0, amount), p.lost+max(0, -amount)
	case model.Moved, model.ShareOut:
		p.got, p.handed = p.got+max(0, amount), p.handed+max(0, -amount)
	default:
		if i := slices.Index(expenses[:], f.Why); i >= 0 {
			p.spent[i] -= amount
		}
	}
}

// lines keep a reader's purse apart from the party's.
func (a *accounts) lines(c *model.Campaign, reader *model.Character) []view.Line {
	var s view.Section
	sum := func(amount model.Money) string {
		if amount == 0 {
			return ""
		}
		return c.Money(amount)
	}
	tell := func(p *purse, whose string) {
		var total model.Money
		var parts []string
		for i, amount := range p.spent {
			if total += amount; amount > 0 {
				parts = append(parts, c.Money(amount)+" on "+expenses[i])
			}
		}
		spent := form.And(parts)
		if len(parts) > 1 {
			spent += "; " + c.Money(total) + " in all"
		}
		add(&s, form.Capital(whose+"spent"), spent)
		add(&s, form.Capital(whose+"gained"), sum(p.gained))
		add(&s, form.Capital(whose+"parted with"), sum(p.lost))
	}
	if reader == nil {
		tell(&a.all, "")
	} else {
		own := cmp.Or(a.own[reader.ID], &purse{})
		tell(own, reader.Name+" ")
		add(&s, reader.Name+" handed over", sum(own.handed))
		add(&s, reader.Name+" was handed", sum(own.got))
		tell(cmp.Or(a.own[model.ID{}], &purse{}), "the party ")
	}
	var used []string
	for _, item := range a.used {
		used = append(used, words.Count(item.N, item.Name))
	}
	add(&s, "Used up", form.And(used))
	return s.Lines
}
