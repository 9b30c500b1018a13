// Package murdham is the rest, travel and harm rules of Murdham, by Azure
// Orangutan. Bivouac is not affiliated with its author.
package murdham

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/camp"
	"bivouac/model/dice"
	"bivouac/model/form"
)

// Config is the game's house rules.
type Config struct {
	Rest     RestRules  `toml:"rest" label:"Rest and pushing on"`
	Body     BodyRules  `toml:"body" label:"Abilities, omens and disease"`
	Injuries Injuries   `toml:"injury" label:"Injuries"`
	Remedies []Remedy   `toml:"remedy" label:"Remedies" rule:"M16 B"`
	Load     TravelRule `toml:"travel" label:"Bulk and travel"`
	camp.Rules
	model.Basics
}

// RestRules are the numbers of a day rest, and of going without one.
type RestRules struct {
	UnmetLoss   int `toml:"unmet_loss" label:"Ability lost for an unmet need" rule:"M3 T" range:"0,19"`
	FreeWatches int `toml:"free_watches" label:"Watches without rest that cost nothing" rule:"M7 T" range:"1,100"`
	PushWatches int `toml:"push_watches" label:"Watches of pushing on before a forced rest" rule:"M7 T" range:"0,100"`
	PushLoss    int `toml:"push_loss" label:"Loss to each ability for pushing on" rule:"M7 T" range:"0,19"`
	DubiousLoss int `toml:"dubious_loss" label:"Loss to each ability from bad food" rule:"M11 T" range:"0,19"`
	MusicDie    int `toml:"music_die" label:"Music restores an omen on a 1 on this die" rule:"M15 B" range:"2,100"`
	Meditation  int `toml:"meditation" label:"Corruption shed by meditating" rule:"M15 B" range:"0,100"`
	DayDoses    int `toml:"day_doses" label:"An addict's doses at a day rest" rule:"M15 B" range:"0,100"`
	WeekDoses   int `toml:"week_doses" label:"An addict's doses at a full rest" rule:"M15 B" range:"0,100"`
}

// BodyRules are the numbers of abilities, omens and disease.
type BodyRules struct {
	MaxScore      int       `toml:"max_score" label:"Highest ability score" rule:"M2 B" range:"1,99"`
	Omens         int       `toml:"omens" label:"A player character's omens" rule:"M2 B" range:"0,20"`
	Stretch       int       `toml:"stretch" label:"Minutes in a stretch" rule:"M1 B" range:"1,120"`
	DiseasePasses int       `toml:"disease_passes" label:"Passed saves that end a disease" rule:"M14 B" range:"1,100"`
	DiseaseLoss   dice.Expr `toml:"disease_loss" label:"Loss to each ability on a failed save" rule:"M14 B" required:"yes"`
}

// Check finds what is wrong with the house rules.
func (c *Config) Check() error {
	for _, err := range []error{c.Basics.Check(), c.Rules.Check(), model.CheckTable("injury.row", c.Injuries.Die, c.Injuries.Rows)} {
		if err != nil {
			return err
		}
	}
	for i, row := range c.Injuries.Rows {
		if (row.Ability == "") != row.Loss.IsZero() {
			return form.Errorf(fmt.Sprintf("injury.row.%d.loss", i+1), "give both an ability and its loss, or neither")
		}
	}
	return nil
}

// Build makes the rule set.
func (c *Config) Build(key, text string) model.RuleSet {
	g := &game{Config: c, key: key, text: text, items: slices.Concat(c.Supplies, c.Gear)}
	g.camp = &camp.Camp{Rules: &c.Rules, Game: g}
	return g
}

type game struct {
	*Config
	key, text string
	items     []model.Item
	camp      *camp.Camp
}

// The names that the rules act on.
const (
	dayRest  = "day rest"
	fullRest = "full rest"

	incapacitated = "Incapacitated"
	dying         = "Dying"
	sick          = "Sick"
	hobbled       = "Hobbled"

	music      = "music"
	meditating = "meditating"
	addicted   = "addicted"
	sturdy     = "sturdy"
)

func (g *game) Key() string           { return g.key }
func (g *game) Text() string          { return g.text }
func (g *game) Basics() *model.Basics { return &g.Config.Basics }
func (g *game) Items() []model.Item   { return g.items }
func (g *game) Hires() []model.Hire   { return g.Wages }
func (g *game) Camp() *camp.Camp      { return g.camp }
func (g *game) Rests() []string       { return []string{dayRest, fullRest} }

func (g *game) Parts() []model.Part { return []model.Part{{Name: g.key, Version: 1}, camp.Part} }

func (g *game) Skills() []form.Option {
	return append(g.camp.Skills(), form.Choices(music, meditating, addicted, sturdy)...)
}

var activities = []model.Activity{model.Travel, model.Forage, model.Rest, model.Other}

func (g *game) Activities() []model.Activity { return activities }

func (g *game) WatchNames() []model.WatchName {
	return []model.WatchName{{Activity: model.Forage, Name: "foraging"}, {Activity: model.Rest, Name: dayRest}, {Activity: model.Travel, Name: "travel"}}
}

func (g *game) StandingFields() []form.Field { return []form.Field{new(options).LodgeField()} }

func (g *game) Routine(watch int) model.Activity {
	if watch == len(g.Watches)-1 {
		return model.Rest
	}
	return model.Travel
}

func (g *game) Barred(s model.Scene, a model.Activity) string { return g.camp.Barred(s, a) }

// The kinds of fact that only this game has.
const (
	travelled  model.FactKind = "travelled"
	pushedOn   model.FactKind = "pushed-on"
	cheated    model.FactKind = "cheated-death"
	injured    model.FactKind = "injured"
	treated    model.FactKind = "treated"
	withdrawal model.FactKind = "withdrawal"
)

func (g *game) Phrases() []model.Phrase {
	return []model.Phrase{
		{Kind: travelled, Text: "The party {covers|covered} {text}.", Tone: model.Routine},
		{Kind: pushedOn, Text: "{who} {pushes|pushed} on without rest.", Tone: model.Bad, Public: model.ShowWho},
		{Kind: cheated, Text: "{who} {spends|spent} an omen and {cheats|cheated} death.", Tone: model.Good, Public: model.ShowWho},
		{Kind: injured, Text: "{who} {is|was} left with {what}.", Tone: model.Bad, Public: model.ShowWhat},
		{Kind: treated, Text: "{who} {is|was} treated ({what}).", Tone: model.Good, Public: model.ShowWhat},
		{Kind: withdrawal, Text: "{who} {goes|went} without a dose.", Tone: model.Bad, Public: model.ShowWho},
	}
}

func (g *game) Verbs() []model.Verb {
	return append([]model.Verb{
		{Do: "damage", Label: "Damage", Scope: model.OnCharacter, New: func() model.Command { return &damage{game: g} }},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, New: func() model.Command { return &heal{game: g} }},
		{
			Do: "ability", Label: "Raise or lower an ability", About: "The change lasts until a full rest.",
			Scope: model.OnCharacter, New: func() model.Command { return &shift{game: g} },
		},
		{
			Do: "treat", Label: "Use a remedy", Scope: model.OnCharacter, Barred: unhurt,
			New: func() model.Command { return &treat{game: g} },
		},
		{
			Do: "omen", Label: "Spend an omen", About: "It saves someone who is Dying, or buys a re-roll at the table.",
			Scope: model.OnCharacter, Barred: noOmen, New: func() model.Command { return &spendOmen{game: g} },
		},
	}, g.camp.Verbs()...)
}
