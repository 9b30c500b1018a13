// Package cairn implements mechanics from Cairn, second edition, by Yochai Gal.
// Bivouac is not affiliated with its author.
package cairn

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// Config is the game's house rules.
type Config struct {
	Pack      PackRules         `toml:"pack" label:"Slots and armour"`
	Upkeep    UpkeepRules       `toml:"upkeep" label:"Rest and lodging"`
	Supply    []SupplyDie       `toml:"supply_die" label:"Supply: the die, by the number of foragers" rule:"K22 R"`
	Scars     []Scar            `toml:"scar" label:"Scars, by the HP lost" rule:"K33 T"`
	Transport []Transport       `toml:"transport" label:"Transport" rule:"K27 T"`
	Hires     []model.Hire      `toml:"hire" label:"Hirelings, by the day" rule:"K26 T"`
	Paths     PathRules         `toml:"path" label:"Paths"`
	Terrains  []Terrain         `toml:"terrain" label:"Terrain" rule:"K4 T"`
	Lost      journey.Lost      `toml:"lost" label:"Getting lost"`
	Weather   weather.Rules     `toml:"weather" label:"Weather"`
	Turns     light.Rules       `toml:"turns" label:"Turns and light"`
	Tolls     []Toll            `toml:"toll" label:"What weather costs travellers" rule:"K12 T"`
	Events    []encounter.Event `toml:"wild_event" label:"Wilderness events, one to a face" rule:"K13 T"`
	Dungeon   []encounter.Event `toml:"dungeon_event" label:"Dungeon events, one to a face" rule:"K30 T"`
	model.Basics
}

// PackRules are the numbers of what a character carries.
type PackRules struct {
	Slots       int `toml:"slots" label:"A character's slots" rule:"K23 T" range:"1,100"`
	AnimalSlots int `toml:"animal_slots" label:"A new animal's slots" rule:"K27 R" range:"1,100"`
	Coins       int `toml:"coins" label:"Coins that fill a slot" rule:"K24 R" range:"1,1000000"`
	MostArmor   int `toml:"most_armor" label:"Most armour" rule:"K32 T" range:"0,100"`
}

// UpkeepRules are the numbers of resting, and its prices.
type UpkeepRules struct {
	Board           model.Price `toml:"board" label:"A night's room and board" rule:"K25 T"`
	Stable          model.Price `toml:"stable" label:"A night's stable and feed" rule:"K25 T"`
	Healer          model.Price `toml:"healer" label:"The healer's fee for a week" rule:"K21 R"`
	WeekDays        int         `toml:"week_days" label:"Days in the week's rest" rule:"K21 R" range:"1,100"`
	BreatherMinutes int         `toml:"breather_minutes" label:"Minutes in a breather" rule:"K20 R" range:"0,120"`
}

// SupplyDie is one step of the Supply die.
type SupplyDie struct {
	Sides int `toml:"sides" label:"Sides" range:"2,100"`
}

// Scar is one row of the scars.
type Scar struct {
	Name string `toml:"name" label:"Scar" required:"yes"`
}

// Transport is something that the party's stock can be carried on.
type Transport struct {
	Name  string      `toml:"name" label:"Name" required:"yes"`
	Price model.Price `toml:"price" label:"Price"`
	Slots int         `toml:"slots" label:"Slots" range:"0,1000"`
}

// Check finds what is wrong with the house rules.
func (c *Config) Check() error {
	switch {
	case len(c.Supply) == 0:
		return form.Errorf("supply_die", "give at least one die")
	case len(c.Scars) == 0:
		return form.Errorf("scar", "give at least one scar")
	case len(c.Events) == 1:
		return form.Errorf("wild_event", "give at least two events, or none for a plain encounter check")
	case len(c.Dungeon) == 1:
		return form.Errorf("dungeon_event", "give at least two events, or none for a plain encounter check")
	}
	return c.Weather.Check()
}
