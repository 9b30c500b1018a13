// Package fifth implements mechanics from the System Reference Document 5.2.1, which is under CC BY 4.0.
// docs/rules-fifth.md has the attribution.
package fifth

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// Config is the game's house rules.
type Config struct {
	Rests      RestRules       `toml:"rests" label:"Rests"`
	Exhaustion ExhaustionRules `toml:"exhaustion" label:"Exhaustion"`
	Meals      MealRules       `toml:"meals" label:"Food and water"`
	Sizes      []Size          `toml:"size" label:"Sizes" rule:"D10 T" grid:"yes"`
	Foraging   ForageRules     `toml:"forage" label:"Foraging"`
	March      MarchRules      `toml:"march" label:"Pace and forced marches"`
	Terrains   []Terrain       `toml:"terrain" label:"Terrain" rule:"D4 T"`
	Vessels    []Vessel        `toml:"vessel" label:"Ships" rule:"D6 T"`
	Lost       journey.Lost    `toml:"lost" label:"Getting lost by chance"`
	Weather    weather.Rules   `toml:"weather" label:"Weather"`
	Exposure   ExposureRules   `toml:"exposure" label:"Cold and heat"`
	Town       TownRules       `toml:"town" label:"Lifestyles, inns and stabling"`
	Hires      []model.Hire    `toml:"hire" label:"Hirelings, by the day" rule:"D26 T"`
	Load       LoadRules       `toml:"load" label:"Weight, animals and carts"`
	Turns      light.Rules     `toml:"turns" label:"Turns and light"`
	model.Basics
}

// Check finds what is wrong with the house rules.
func (c *Config) Check() error {
	switch {
	case len(c.Terrains) == 0:
		return form.Errorf("terrain", "give at least one terrain")
	case !slices.ContainsFunc(c.Sizes, func(s Size) bool { return s.Name == usualSize }):
		return form.Errorf("size", "one size must be called %s", usualSize)
	case !slices.ContainsFunc(c.Town.Lifestyles, func(l Lifestyle) bool { return l.Name == c.Town.Usual }):
		return form.Errorf("town.usual", "%.40q isn't among the lifestyles", c.Town.Usual)
	case c.Rests.ShortMinutes > 60*c.Rests.LongHours:
		return form.Errorf("rests.short_minutes", "a short rest can't be longer than a long one")
	}
	for i, v := range c.Vessels {
		if v.Speed == 0 {
			return form.Errorf(fmt.Sprintf("vessel.%d.speed", i+1), "a ship needs some speed")
		}
	}
	return c.Weather.Check()
}

// named finds the row of a table that has a name, or returns nil.
func named[R any](rows []R, name string, nameOf func(*R) string) *R {
	for i := range rows {
		if nameOf(&rows[i]) == name {
			return &rows[i]
		}
	}
	return nil
}
