// Package fatigue is the Fatigue & Wounds rule set and, with the procedures of
// camping and foraging added, the Combined one.
package fatigue

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/forage"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// Config is the house rules of Fatigue & Wounds.
type Config struct {
	Checks  Checks        `toml:"check" label:"Checks"`
	Rest    RestRules     `toml:"rest" label:"Rest and sleep"`
	Ladder  []Step        `toml:"fatigue" label:"Fatigue ladder" rule:"F3 R"`
	Wounds  WoundRules    `toml:"wound" label:"Wounds"`
	Travel  TravelRules   `toml:"travel" label:"Travel"`
	Lost    journey.Lost  `toml:"lost" label:"Getting lost"`
	Weather weather.Rules `toml:"weather" label:"Weather"`
	Turns   light.Rules   `toml:"turns" label:"Turns and light"`
	model.Basics
}

// Checks is how a check is made.
type Checks struct {
	Die         int  `toml:"die" label:"The die for a check" rule:"F2 R" range:"2,100"`
	Target      int  `toml:"target" label:"The target of a check" rule:"F2 R" range:"1,100"`
	Under       bool `toml:"roll_under" label:"Roll at or under the target plus the modifier" rule:"F2 R"`
	HealerBonus int  `toml:"healer_bonus" label:"A Healer's bonus" rule:"F15 T" range:"0,100"`
}

// RestRules are the numbers of resting and sleeping.
type RestRules struct {
	ShortMinutes    int `toml:"short_minutes" label:"Minutes in a short rest" rule:"F5 R" range:"1,120"`
	ExtendedWatches int `toml:"extended_watches" label:"Watches in an extended rest" rule:"F8 T" range:"2,12"`
	DailyLevels     int `toml:"daily_levels" label:"Levels of fatigue shed in 24 hours" rule:"F7 T" range:"0,24"`
	SleepHours      int `toml:"sleep_hours" label:"Hours of sleep needed in a day" rule:"F10 T" range:"0,24"`
	SleepPenalty    int `toml:"sleep_penalty" label:"Penalty for each sleepless day in a row" rule:"F10 T" range:"0,100"`
}

// TravelRules are the numbers of covering ground.
type TravelRules struct {
	Regions int `toml:"regions" label:"Regions travelled in a watch" rule:"J5 R" range:"1,100"`
}

// Step is one level of the fatigue ladder. The last is as far as anyone goes.
type Step struct {
	Name    string `toml:"name" label:"Name" required:"yes"`
	Penalty int    `toml:"penalty" label:"Penalty to checks" range:"0,100"`
}

// Check finds what is wrong with the house rules.
func (c *Config) Check() error {
	if n := len(c.Ladder); n < 2 || n > 20 {
		return form.Errorf("fatigue", "the ladder needs from 2 to 20 levels")
	}
	return c.Weather.Check()
}

// Build makes the rule set.
func (c *Config) Build(key, text string) model.RuleSet {
	g := newGame(c, key, text)
	g.spec.Use(camp.Records{})
	g.spec.Options = append(g.spec.Options, penalty)
	return g
}

// Combined is the house rules of the Combined rule set.
type Combined struct {
	Config
	Meals Meals `toml:"meals" label:"Going without"`
	forage.Rules
}

// Meals is what hunger, thirst and bad food cost in Combined.
type Meals struct {
	UnmetLevels   int `toml:"unmet_levels" label:"Levels of fatigue for going without food or water" rule:"C1 R" range:"0,20"`
	DubiousLevels int `toml:"dubious_levels" label:"Levels of fatigue from bad food" rule:"C3 R" range:"0,20"`
}

// Check finds what is wrong with the house rules.
func (c *Combined) Check() error {
	return cmp.Or(c.Config.Check(), c.Rules.Check())
}

// Build makes the rule set.
func (c *Combined) Build(key, text string) model.RuleSet {
	g := newGame(&c.Config, key, text)
	land := &forage.Land{Rules: &c.Rules, Game: g}
	g.meals, g.camp = c.Meals, land.Camp(c.Currency)
	g.camp.Week.Finish, g.camp.Dines = g.finishWeek, func(s model.Scene, a model.Activity) bool {
		return g.Watches.Index(s.Party.Now) == len(g.Watches)-1 && a != camp.FullRest
	}
	g.spec.Activities = slices.Insert(g.spec.Activities, 1, camp.Foraging(func(s model.Scene) string { return cmp.Or(g.spent(s), g.Helpless(s.Who)) }))
	g.spec.Use(g.camp, land)
	g.spec.Options = append(g.spec.Options, penalty)
	return g
}
