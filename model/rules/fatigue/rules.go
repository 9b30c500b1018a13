// Package fatigue is the Fatigue & Wounds rule set and, with the shared rules of
// package camp added, the Combined one.
package fatigue

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/camp"
	"bivouac/model/form"
)

// Config is the house rules of Fatigue & Wounds.
type Config struct {
	Checks Checks     `toml:"check" label:"Checks"`
	Rest   RestRules  `toml:"rest" label:"Rest and sleep"`
	Ladder []Step     `toml:"fatigue" label:"Fatigue ladder" rule:"F3 R"`
	Wounds WoundRules `toml:"wound" label:"Wounds"`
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
	return c.Basics.Check()
}

// Build makes the rule set.
func (c *Config) Build(key, text string) model.RuleSet {
	return &game{Config: c, key: key, text: text, items: c.Gear, activities: []model.Activity{model.Travel, model.Sleeping, model.Rest, model.Other}}
}

// Combined is the house rules of the Combined rule set.
type Combined struct {
	Config
	Meals Meals `toml:"meals" label:"Going without"`
	camp.Rules
}

// Meals is what hunger, thirst and bad food cost in Combined.
type Meals struct {
	UnmetLevels   int `toml:"unmet_levels" label:"Levels of fatigue for going without food or water" rule:"C1 R" range:"0,20"`
	DubiousLevels int `toml:"dubious_levels" label:"Levels of fatigue from bad food" rule:"C3 R" range:"0,20"`
}

// Check finds what is wrong with the house rules.
func (c *Combined) Check() error {
	if err := c.Config.Check(); err != nil {
		return err
	}
	return c.Rules.Check()
}

// Build makes the rule set.
func (c *Combined) Build(key, text string) model.RuleSet {
	g := &game{
		Config: &c.Config, key: key, text: text, items: slices.Concat(c.Supplies, c.Gear), meals: c.Meals,
		activities: []model.Activity{model.Travel, model.Forage, model.Sleeping, model.Rest, model.Other},
	}
	g.camp = &camp.Camp{Rules: &c.Rules, Game: g}
	return g
}

type game struct {
	*Config
	key, text  string
	items      []model.Item
	activities []model.Activity
	meals      Meals
	camp       *camp.Camp // nil outside Combined
}

// The names that the rules act on.
const (
	shortRest = "short rest"
	restWatch = "rest watch"
	sleep     = "sleep"
	fullRest  = "full rest"

	down       = "Down"
	nightmares = "Nightmares"
	medicalKit = "medical kit"
)

func (g *game) Key() string                  { return g.key }
func (g *game) Text() string                 { return g.text }
func (g *game) Basics() *model.Basics        { return &g.Config.Basics }
func (g *game) Items() []model.Item          { return g.items }
func (g *game) Camp() *camp.Camp             { return g.camp }
func (g *game) Activities() []model.Activity { return g.activities }

func (g *game) Parts() []model.Part {
	parts := []model.Part{{Name: g.key, Version: 1}}
	if g.camp != nil {
		parts = append(parts, camp.Part)
	}
	return parts
}

func (g *game) Rests() []string {
	if g.camp == nil {
		return []string{shortRest, restWatch, sleep}
	}
	return []string{shortRest, restWatch, sleep, fullRest}
}

func (g *game) Hires() []model.Hire {
	if g.camp == nil {
		return nil
	}
	return g.camp.Wages
}

func (g *game) Skills() []form.Option {
	if g.camp == nil {
		return nil
	}
	return g.camp.Skills()
}

func (g *game) WatchNames() []model.WatchName {
	return []model.WatchName{
		{Activity: model.Forage, Name: "foraging"},
		{Activity: model.Sleeping, Name: sleep},
		{Activity: model.Rest, Name: "waking rest"},
		{Activity: model.Travel, Name: "travel"},
	}
}

// Routine has everyone sleep through the last third of the day.
func (g *game) Routine(watch int) model.Activity {
	if n := len(g.Watches); watch >= n-max(1, n/3) {
		return model.Sleeping
	}
	return model.Travel
}

func (g *game) Compel(*model.Character, model.Order) (model.Activity, string) { return "", "" }

func (g *game) Allows(s model.Scene, a model.Activity) bool { return g.Barred(s, a) == "" }

func (g *game) Barred(s model.Scene, a model.Activity) string {
	switch {
	case g.camp == nil:
		return ""
	case a == model.Forage && s.Who != nil:
		return cmp.Or(g.camp.Barred(s, a), g.spent(s), g.Helpless(s.Who))
	}
	return g.camp.Barred(s, a)
}

// The kinds of fact that only this game has.
const (
	recovered model.FactKind = "recovered"
	pushed    model.FactKind = "pushed"
	wounded   model.FactKind = "wounded"
	eased     model.FactKind = "wound-eased"
	closed    model.FactKind = "wound-closed"
	unhealed  model.FactKind = "wound-unhealed"
	disturbed model.FactKind = "disturbed"
	sleepless model.FactKind = "sleepless"
	spell     model.FactKind = "magic"
	noBenefit model.FactKind = "no-benefit"
)

func (g *game) Phrases() []model.Phrase {
	return []model.Phrase{
		{Kind: recovered, Text: "{who} {takes|took} a moment to Recover.", Public: model.ShowWho},
		{Kind: pushed, Text: "{who} {pushes|pushed} on.", Public: model.ShowWho},
		{Kind: wounded, Text: "{who} {takes|took} a {what} wound.", Tone: model.Bad, Public: model.ShowWhat},
		{Kind: eased, Text: "{who}'s {what} wound {eases|eased} to {text}.", Tone: model.Good, Public: model.ShowWhat | model.ShowText},
		{Kind: closed, Text: "{who}'s {what} wound {heals|healed}.", Tone: model.Good, Public: model.ShowWhat},
		{Kind: unhealed, Text: "{who}'s {what} wound {resists|resisted} {why}.", Public: model.ShowWhat | model.ShowWhy},
		{Kind: disturbed, Text: "{who} {gets|got} no good from a broken rest.", Tone: model.Bad, Public: model.ShowWho},
		{Kind: sleepless, Text: "{who} {goes|went} a day with too little sleep.", Tone: model.Bad, Public: model.ShowWho},
		{Kind: spell, Vary: spellWords, Public: model.ShowWhat | model.ShowText | model.ShowN},
		{Kind: noBenefit, Text: "{who}'s {what} {can't|couldn't} improve: {why}."},
	}
}

func (g *game) Verbs() []model.Verb {
	watch := g.Watches.Length()
	verbs := []model.Verb{
		{Do: "damage", Label: "Damage", Scope: model.OnCharacter, New: func() model.Command { return &damage{} }},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, New: func() model.Command { return &heal{} }},
		{
			Do: "recover", Label: "Recover", About: "HP equal to HD, for a level of fatigue.",
			Scope: model.OnCharacter, Barred: g.noRecover, New: func() model.Command { return &recoverHP{game: g} },
		},
		{
			Do: "push", Label: "Push on", About: "Keep going, for a level of fatigue.",
			Scope: model.OnCharacter, Barred: g.spent, New: func() model.Command { return &push{game: g} },
		},
		{Do: "wound", Label: "Add a wound", Scope: model.OnCharacter, New: func() model.Command { return &inflict{game: g} }},
		{
			Do: "magic-heal", Label: "Magical healing", About: "It restores HP, or is aimed at one wound.",
			Scope: model.OnCharacter, New: func() model.Command { return &magicHeal{game: g} },
		},
		{
			Do: "short-rest", Label: "Short rest (" + model.Time(g.Rest.ShortMinutes).Length() + ")", About: "It clears recoverable strain.",
			Scope: model.OnTime, New: func() model.Command { return &breather{game: g} },
		},
		{
			Do: "extended-rest", Label: "Extended rest (" + (watch * model.Time(g.Rest.ExtendedWatches)).Length() + ")",
			About: "Everyone sleeps: first for HP, then for fatigue.", Scope: model.OnTime,
			New: func() model.Command {
				return &longRest{game: g, label: "extended rest", watches: g.Rest.ExtendedWatches, both: true}
			},
		},
		{
			Do: "full-day-rest", Label: "Full day's rest (" + model.Day.Length() + ")",
			About: "Everyone sleeps, for fatigue while it can improve and then for HP.", Scope: model.OnTime,
			New: func() model.Command { return &longRest{game: g, label: "full day's rest", watches: len(g.Watches)} },
		},
	}
	if g.camp != nil {
		verbs = append(verbs, g.camp.Verbs()...)
	}
	return verbs
}
