// Package murdham is the rest, travel and harm rules of Murdham, by Azure
// Orangutan. Bivouac is not affiliated with its author.
package murdham

import (
	"cmp"
	"fmt"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
	"bivouac/model/procedure/forage"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// Config is the game's house rules.
type Config struct {
	Rest     RestRules     `toml:"rest" label:"Rest and pushing on"`
	Body     BodyRules     `toml:"body" label:"Abilities, omens and disease"`
	Injuries Injuries      `toml:"injury" label:"Injuries"`
	Remedies []Remedy      `toml:"remedy" label:"Remedies" rule:"M16 B"`
	Load     TravelRule    `toml:"travel" label:"Bulk and travel"`
	Lost     journey.Lost  `toml:"lost" label:"Getting lost"`
	Weather  weather.Rules `toml:"weather" label:"Weather"`
	Turns    light.Rules   `toml:"turns" label:"Turns and light"`
	forage.Rules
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
	if err := cmp.Or(c.Rules.Check(), c.Weather.Check(), model.CheckTable("injury.row", c.Injuries.Die, c.Injuries.Rows)); err != nil {
		return err
	}
	for i, row := range c.Injuries.Rows {
		if (row.Ability == "") != row.Loss.IsZero() {
			return form.Errorf(fmt.Sprintf("injury.row.%d.loss", i+1), "give both an ability and its loss, or neither")
		}
	}
	return nil
}
