// Package forage is living off the land as Murdham has it, for the games that play it
// so: a table of finds, food that perishes or sickens, and the terms of a camp.
package forage

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
)

// The items and skills that these rules act on.
const (
	Fresh        = "fresh ration"
	Dubious      = "dubious ration"
	FieldKitchen = "field kitchen"

	Bushcraft = "bushcraft"
	Frugality = "frugality"
	Hunting   = "hunting"
)

// Rules are the house rules of supplies, lodging and foraging.
type Rules struct {
	Lodging  Lodging      `toml:"lodging" label:"Lodging and the full rest"`
	Foraging Foraging     `toml:"foraging" label:"Foraging"`
	Supplies []model.Item `toml:"supply" label:"Supplies and their prices" rule:"M16 B"`
	Wages    []model.Hire `toml:"hire" label:"Hire by the day" rule:"M16 B"`
}

// Lodging is what a settlement charges.
type Lodging struct {
	Night        model.Price `toml:"night" label:"A night's lodging" rule:"M4 T"`
	FrugalShare  int         `toml:"frugal_percent" label:"What the frugal pay for it, in percent" rule:"M15 B" range:"0,100"`
	FullRest     model.Price `toml:"full_rest" label:"A full rest, a head" rule:"M8 T"`
	FullRestDays int         `toml:"full_rest_days" label:"Days in a full rest" rule:"M8 T" range:"1,100"`
}

// Check finds what is wrong with the rules.
func (r *Rules) Check() error {
	return model.CheckTable("foraging.row", r.Foraging.Die, r.Foraging.Rows)
}

// Game is what these rules need from the game that uses them.
type Game interface {
	// Sicken applies a bad dubious ration.
	Sicken(t *model.Turn, ch *model.Character)
	// Tracking is the check that finds big game.
	Tracking(ch *model.Character) model.Die
}

// Land is the procedure.
type Land struct {
	model.Idle
	*Rules
	Game Game
	rows []*Row                   // by the face of the die, with none for a blank one
	kits map[string]model.ItemKey // those that the table names
}

// Camp is a camp on these terms. The game still says when it dines, and what the week gives.
func (l *Land) Camp(coins model.Currency) *camp.Camp {
	food := camp.Food
	food.Variants = []model.ItemKey{Fresh, Dubious}
	c := &camp.Camp{
		Records: camp.Records{Asks: []string{camp.Desolate, camp.Drinkable, camp.Fishing, "ranged", "appetite", "habitat"}},
		Needs:   []model.NeedSpec{food, camp.Drink, camp.Bed}, Hires: l.Wages, Forager: l, Exempt: exempt,
		Week: camp.Week{Days: l.Lodging.FullRestDays, Cost: func(*model.Character) model.Money { return l.Lodging.FullRest.Money }},
		Night: func(ch *model.Character) model.Money {
			night := l.Lodging.Night.Money
			if ch.Can(Frugality) {
				night -= coins.Share(night, 100-l.Lodging.FrugalShare, 100)
			}
			return night
		},
	}
	c.Cites.Lodging, c.Cites.Week, c.Cites.Wages = "M4", "M8", "M16"
	return c
}

// exempt is rules M5, M6 and M15.
func exempt(ch *model.Character, need model.Need, place *model.Place) bool {
	switch {
	case camp.AtHome(ch, place):
		return true
	case need == model.Drink:
		return place.Traits.Has(camp.Drinkable)
	}
	return need == model.Sleep && (ch.Kind == model.Animal || ch.Can(Bushcraft))
}

// Sickened is the fact that the food of an attempt was bad.
var Sickened = model.Phrase{Kind: "sickened", Rule: "M11", Text: "{who} {is|was} made sick by the dubious food.", Tone: model.Bad, Public: model.ShowWho}

// Part names the procedure in a campaign's file.
func (*Land) Part() model.Part { return model.Part{Name: "forage", Version: 1} }

// The rulings on an attempt. The Spec's copy of the first has the table's rows.
var (
	result = &model.Option{Key: "result", Label: "Foraging result", Ruling: true, Offer: whenForaging, Misfit: notForaging}
	yield  = &model.Option{
		Key: "yield", Label: "Rations found", Hint: "By the rules", Ruling: true, Offer: whenForaging, Misfit: notForaging,
		Number: model.Count(func(model.Scene) int { return 1000 }),
	}
)

var (
	whenForaging = model.OnRequest.During(camp.Forage)
	notForaging  = model.Unless("isn't foraging, so finds nothing", camp.Forage)
)

// Extend adds the supplies, the skills and the rulings.
func (l *Land) Extend(spec *model.Spec) {
	spec.Items, spec.Phrases = slices.Concat(l.Supplies, spec.Items), append(spec.Phrases, Sickened)
	skills, results := []string{Bushcraft, Frugality}, []form.Option{{Label: "By the rules"}}
	l.rows = make([]*Row, l.Foraging.Die+1)
	for face := range l.rows {
		l.rows[face] = model.RowFor(l.Foraging.Rows, face)
	}
	l.kits = map[string]model.ItemKey{}
	for _, row := range l.Foraging.Rows {
		l.kits[row.Kit] = model.KeyOf(row.Kit)
		if results = append(results, form.Choices(row.Name)...); row.Skill != "" {
			skills = append(skills, row.Skill)
		}
	}
	ruled := *result
	ruled.Choices = model.Among(results...)
	spec.Skills, spec.Options = append(skills, spec.Skills...), append(spec.Options, &ruled, yield)
}

// Finds are what foraging brings that isn't plain rations.
func (*Land) Finds() (fresh, dubious model.ItemKey) { return Fresh, Dubious }

// Digest is rule M11.
func (l *Land) Digest(t *model.Turn, ch *model.Character, find int) {
	die := model.Die{Rule: "M11", What: "dubious food", Sides: l.Foraging.DubiousDie}
	if t.Find = find; t.Asking() {
		die.Note = l.Foraging.sickNote()
	}
	face := t.Roll(ch, die)
	if t.Find = 0; face > 0 && face <= l.Foraging.DubiousSick {
		fact := Sickened.For(ch, "")
		fact.Find = find
		t.Emit(fact)
		l.Game.Sicken(t, ch)
	}
}

// Spoil discards the perishable lots for which due reports true. The finder is
// nil if they have died or left; the holder is nil for the stock.
func Spoil(t *model.Turn, rule string, due func(finder, holder *model.Character) bool) {
	spoil := func(holder *model.Character) {
		pack := t.Party.Pack(holder)
		for i := 0; i < len(pack.Items); i++ {
			lot := &pack.Items[i]
			if lot.Key != Fresh && lot.Key != Dubious || lot.Keeps {
				continue
			}
			finder := t.Party.Member(lot.Finder)
			if finder != nil && !finder.Active() {
				finder = nil
			}
			if due(finder, holder) {
				t.TakeStack(holder, i, lot.N, &model.Cause{Rule: rule, Why: model.Spoiled})
				i--
			}
		}
	}
	spoil(nil)
	for _, ch := range t.Party.Members {
		spoil(ch)
	}
}
