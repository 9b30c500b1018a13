package fifth

import (
	"cmp"

	"bivouac/model"
	"bivouac/model/form"
)

// TownRules are what a day in a settlement costs.
type TownRules struct {
	Usual      string      `toml:"usual" label:"The usual lifestyle" rule:"D42 R" required:"yes" lower:"yes"`
	Meals      int         `toml:"inn_meals" label:"Meals in a day at an inn" rule:"D42 R" range:"0,10"`
	Stabling   model.Price `toml:"stabling" label:"A day's stabling" rule:"D26 T"`
	Lifestyles []Lifestyle `toml:"lifestyle" label:"Lifestyles" rule:"D25 T" grid:"yes"`
}

// Lifestyle is one standard of living, and the inns that go with it.
type Lifestyle struct {
	Name string      `toml:"name" label:"Lifestyle" required:"yes" lower:"yes"`
	Day  model.Price `toml:"day" label:"A day"`
	Inn  model.Price `toml:"inn" label:"A night at an inn"`
	Meal model.Price `toml:"meal" label:"A meal"`
}

func (g *game) lifestyle(s *sheet) *Lifestyle {
	return named(g.Town.Lifestyles, cmp.Or(s.Lifestyle, g.Town.Usual), func(l *Lifestyle) string { return l.Name })
}

func (g *game) lifestyles() []form.Option {
	options := []form.Option{{Label: "The usual (" + g.Town.Usual + ")"}}
	for _, l := range g.Town.Lifestyles {
		options = append(options, form.Option{Value: l.Name, Label: form.Capital(l.Name) + ", " + g.Currency.Format(l.Day.Money)})
	}
	return options
}

// keep is the price of a character's day in a settlement (D25, D26).
func (g *game) keep(ch *model.Character) model.Money {
	switch l := g.lifestyle(of(ch)); {
	case ch.Kind == model.Animal:
		return g.Town.Stabling.Money
	case of(ch).Inn:
		return l.Inn.Money + l.Meal.Times(g.Town.Meals)
	default:
		return l.Day.Money
	}
}
