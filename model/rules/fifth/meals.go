package fifth

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
)

// MealRules are the numbers of going short.
type MealRules struct {
	FastDays int  `toml:"fast_days" label:"Days without food that cost nothing" rule:"D12 T" range:"0,100"`
	ScrapsDC int  `toml:"scraps_dc" label:"The save on under half a day's food" rule:"D12 T" range:"1,40"`
	Strict   bool `toml:"strict" label:"Short rations count as half a day without food" rule:"D12 R"`
}

// Size is what a creature of one size takes in a day, and can carry.
type Size struct {
	Name    string      `toml:"name" label:"Size" required:"yes" lower:"yes"`
	Food    form.Figure `toml:"food" label:"Rations or feeds"`
	Water   form.Figure `toml:"water" label:"Gallons"`
	Carries form.Figure `toml:"carries" label:"lb a point of Strength"`
}

const usualSize = "medium"

func (g *game) size(s *sheet) *Size {
	return named(g.Sizes, s.Size, func(size *Size) string { return size.Name })
}

// The short commons that an order can set.
const (
	halfFood = "half"
	halfBoth = "half with water"
	scraps   = "scraps"
)

var rations = func() *model.Option {
	option := model.Option{Key: "rations", Label: "Rations", Choices: model.Among(
		form.Option{Label: "Full"}, form.Option{Value: halfFood, Label: "Half food"},
		form.Option{Value: halfBoth, Label: "Half food and water"}, form.Option{Value: scraps, Label: "Scraps"},
	)}
	option.Stands = new(option)
	option.Offer = func(s model.Scene, o model.Order) model.Prominence { return model.OfferIf(dines(s, o.Activity)) }
	option.Misfit = func(s model.Scene, o model.Order) string {
		if dines(s, o.Activity) {
			return ""
		}
		return "eats only in the day's last watch; make short rations a standing order"
	}
	return &option
}()

var (
	skimped  = model.Phrase{Kind: "short-rations", Rule: "D42", Text: "{who} {makes|made} do with {text}.", Tone: model.Routine, Topic: model.OfSupplies}
	nibbling = hardship{rule: "D12", save: "save against hunger", why: "too little food", needs: model.Food.String()}
	halved   = []form.Setting{{Key: rations.Key, Text: halfBoth}}
)

func dines(s model.Scene, _ model.Activity) bool {
	return s.Campaign.Watches().End(s.Party.Now)%model.Day == 0
}

func (g *game) newCamp() *camp.Camp {
	c := &camp.Camp{
		Records: camp.Records{Asks: []string{camp.Drinkable, "appetite", "habitat"}}, Needs: []model.NeedSpec{camp.Food, camp.Drink},
		Fodder: feed, Hires: g.Hires, Forager: g, Night: g.keep, Dines: dines, Daily: g.daily,
		Exempt: func(ch *model.Character, need model.Need, place *model.Place) bool {
			return need == model.Drink && place.Traits.Has(camp.Drinkable) || camp.AtHome(ch, place)
		},
	}
	c.Cites.Lodging, c.Cites.Wages = "D25", "D26"
	return c
}

// share is the part of a day's need that an order allows.
func share(o *model.Order, need model.Need) form.Figure {
	switch set := o.Text(rations); {
	case set == halfBoth, set == halfFood && need == model.Food:
		return form.Whole / 2
	case set == scraps && need == model.Food:
		return form.Whole / 4
	}
	return form.Whole
}

// daily is rules D10 and D42.
func (g *game) daily(a *model.Actor, need model.Need) form.Figure {
	size := g.size(of(a.Character))
	amount := size.Food
	if need == model.Drink {
		amount = size.Water
	}
	return amount * share(&a.Order, need) / form.Whole
}

// had is how much of a day's need a mouth got.
func had(m *camp.Mouth, need model.Need) form.Figure {
	switch {
	case !m.Met[need]:
		return 0
	case m.Drew[need]:
		return share(&m.Order, need)
	}
	return form.Whole
}

// meal is how much of a day's food and drink someone got.
type meal [model.Drink + 1]form.Figure

// dine serves the day's meal, and unlocks the levels that were waiting for it (D13). Whoever can't have their fill tries for half.
func (g *game) dine(t *model.Turn, mouths []camp.Mouth, meals []meal) []meal {
	g.camp.Provide(t, mouths, model.Food, model.Drink)
	for i := range mouths {
		m, got := &mouths[i], meal{}
		for need := model.Food; need <= model.Drink; need++ {
			if got[need] = had(m, need); got[need] == form.Whole {
				of(m.Character).unlock(need)
			} else if m.Drew[need] && !m.Met[need] && t.Party.Held(t.Supplies(need)...) > 0 {
				got[need] = g.serveHalf(t, m.Character, need)
			}
		}
		meals = append(meals, got)
	}
	return meals
}

func (g *game) serveHalf(t *model.Turn, ch *model.Character, need model.Need) form.Figure {
	again := []camp.Mouth{{Actor: &model.Actor{Character: ch, Order: model.Order{Options: halved}}}}
	g.camp.Serve(t, again, need)
	return had(&again[0], need)
}

// suffer is rules D11 and D12.
func (g *game) suffer(t *model.Turn, a *model.Actor, got meal) {
	ch, s := a.Character, of(a.Character)
	switch fasted := s.Fast; {
	case got[model.Food] == form.Whole:
		s.Fast = 0
	case got[model.Food] == 0:
		s.Fast += 2
		t.Lack(ch, "D12", model.Food.String())
		g.starve(t, a, fasted)
	case g.Meals.Strict:
		s.Fast++
		g.skimp(t, a, got[model.Food])
		g.starve(t, a, fasted)
	default:
		s.Fast = 0
		g.skimp(t, a, got[model.Food])
	}
	if got[model.Drink] == 0 && !ch.Dead {
		if t.Lack(ch, "D11", model.Drink.String()); !spared(a) {
			g.tire(t, ch, "D11", level{Why: "thirst", Needs: model.Drink.String()})
		}
	} else if got[model.Drink] < form.Whole && !ch.Dead {
		tell(t, skimped, ch, "half a day's water")
	}
}

func (g *game) skimp(t *model.Turn, a *model.Actor, food form.Figure) {
	if 2*food >= form.Whole {
		tell(t, skimped, a.Character, "half a day's food")
		return
	}
	tell(t, skimped, a.Character, "scraps")
	g.endure(t, a, &nibbling, g.Meals.ScrapsDC, 0)
}

// starve adds a level if another whole day of a fast has closed, past those that are free.
func (g *game) starve(t *model.Turn, a *model.Actor, before int) {
	if days := of(a.Character).Fast / 2; days > max(before/2, g.Meals.FastDays) && !spared(a) {
		g.tire(t, a.Character, "D12", level{Why: "hunger", Needs: model.Food.String()})
	}
}

// forgive starts a fast afresh from a day on which they ate after all (D12).
func forgive(_ *model.Turn, ch *model.Character, need string, daysAgo int) {
	if need == model.Food.String() {
		of(ch).Fast = min(of(ch).Fast, 2*max(0, daysAgo-1))
	}
}
