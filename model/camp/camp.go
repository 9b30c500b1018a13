// Package camp is the supplies, lodging, foraging and week's rest that rule sets
// share. A game calls it, and decides for itself what going without does.
package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

// The items and skills that these rules act on.
const (
	FieldKitchen = "field kitchen"
	Frugality    = "frugality"
	Hunting      = "hunting"
)

// Part names these rules in a campaign's file.
var Part = model.Part{Name: "camp", Version: 1}

// Rules are the house rules of supplies, lodging and foraging.
type Rules struct {
	Lodging  Lodging      `toml:"lodging" label:"Lodging and the full rest"`
	Foraging Foraging     `toml:"foraging" label:"Foraging"`
	Supplies []model.Item `toml:"supply" label:"Supplies and their prices" rule:"M16 B"`
	Wages    []model.Hire `toml:"hire" label:"Hire by the day" rule:"M16 B"`
}

// Lodging is what a settlement charges.
type Lodging struct {
	Night        model.Money `toml:"night" label:"A night's lodging" rule:"M4 T"`
	FrugalShare  int         `toml:"frugal_percent" label:"What the frugal pay for it, in percent" rule:"M15 B" range:"0,100"`
	FullRest     model.Money `toml:"full_rest" label:"A full rest, a head" rule:"M8 T"`
	FullRestDays int         `toml:"full_rest_days" label:"Days in a full rest" rule:"M8 T" range:"1,100"`
}

// Check finds what is wrong with the rules.
func (r *Rules) Check() error {
	return model.CheckTable("foraging.row", r.Foraging.Die, r.Foraging.Rows)
}

// Game is what the shared rules need from the rule set that uses them.
type Game interface {
	// Sicken applies a bad dubious ration.
	Sicken(t *model.Turn, ch *model.Character)
	// Tracking is the check that finds big game.
	Tracking(ch *model.Character) model.Die
	// Omens pay for a re-roll on a table. It may be nil.
	Omens() model.Omens
}

// Camp is the shared rules as one game applies them.
type Camp struct {
	*Rules
	Game Game
}

// Keeper is a rule set that may have a Camp.
type Keeper interface {
	Camp() *Camp
}

// Skills are those that the shared rules act on.
func (c *Camp) Skills() []form.Option {
	skills := []string{model.Bushcraft, Frugality}
	for _, row := range c.Foraging.Rows {
		if row.Skill != "" {
			skills = append(skills, row.Skill)
		}
	}
	return form.Choices(skills...)
}

// Barred says why s.Who can't forage or go on with a full rest, or is empty.
func (c *Camp) Barred(s model.Scene, a model.Activity) string {
	switch {
	case a == model.Forage && s.InSettlement():
		return "there is no foraging in a settlement"
	case a == model.FullRest:
		return needsSettlement(s)
	}
	return ""
}

// Verbs are the actions that come with the shared rules.
func (c *Camp) Verbs() []model.Verb {
	length := (model.Time(c.Lodging.FullRestDays) * model.Day).Length()
	return []model.Verb{
		{
			Do: "full-rest", Label: "Full rest (" + length + ")", Scope: model.OnTime,
			About:  length + " in a settlement, for " + c.Lodging.FullRest.String() + " a head.",
			New:    func() model.Command { return &FullRest{camp: c} },
			Barred: needsSettlement,
		},
		{
			Do: "need", Label: "Eat, drink or go without", Scope: model.OnCharacter,
			About: "Settles one need now. It counts for the next rest.",
			New:   func() model.Command { return &SettleNeed{camp: c, Need: "food", How: "now"} },
		},
		{
			Do: "stock-up", Label: "Stock up", Scope: model.OnParty,
			About: "Buys what the party lacks for so many days, at list price.",
			New:   func() model.Command { return &StockUp{Days: 7, Water: true} },
		},
	}
}

// PayWages pays each hireling for the day, with any back wages that can be met (M16).
func PayWages(t *model.Turn) {
	for ch := range t.Party.Active() {
		if ch.Wage+ch.Owed == 0 {
			continue
		}
		employer, cause := t.Party.Employer(ch), model.Cause{Rule: "M16", Why: model.Wages, For: ch}
		if t.Pay(employer, ch.Wage+ch.Owed, cause) {
			ch.Owed = 0
		} else if !t.Pay(employer, ch.Wage, cause) {
			ch.Owed = min(ch.Owed+ch.Wage, model.MaxMoney)
			t.Emit(model.Fact{Kind: model.Unpaid, Rule: "M16", Who: ch.Ref(), What: model.Wages, N: int64(ch.Wage)})
		}
	}
}
