package app

import (
	"errors"
	"fmt"
	"strings"

	"bivouac/app/houserules"
	"bivouac/assets"
	"bivouac/model"
	"bivouac/model/rules/cairn"
	"bivouac/model/rules/fatigue"
	"bivouac/model/rules/fifth"
	"bivouac/model/rules/murdham"
)

// Game is a rule set that a campaign can pick. This is the only file that names them.
type Game struct {
	Key, Name, About string
	Credit           string
	// Manual is the page of docs/ that has its rules, unless another game's page covers them.
	Manual string
	// Invented is set if the game's text leaves out its basic numbers, so that a
	// GM should see ours before starting.
	Invented bool
	// Becomes is the game that this one can switch to without losing anything.
	Becomes string
	Presets []Preset
	files   []string
	config  func() houserules.Config
}

const murdhamCredit = "Murdham is by Azure Orangutan. Bivouac is not affiliated with it."

const cairnCredit = "Implements mechanics from Cairn, second edition, by Yochai Gal (https://cairnrpg.com), whose text is licensed under " +
	"CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). The rules are restated and changed. Not affiliated."

const fifthCredit = "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at " +
	"https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at " +
	"https://creativecommons.org/licenses/by/4.0/legalcode."

// Games lists the rule sets.
var Games = []Game{
	{
		Key: "murdham", Name: "Murdham", Manual: "rules-murdham.md", Credit: murdhamCredit,
		About: "Three 8-hour watches a day. Eat, drink and sleep, or lose abilities; forage; rest a week in town.",
		files: []string{"camp", "outdoors", "murdham"}, config: func() houserules.Config { return new(murdham.Config) },
	},
	{
		Key: "fatigue", Name: "Fatigue & Wounds", Manual: "rules-fatigue.md", Invented: true, Becomes: "combined",
		About: "Six 4-hour watches a day. Rest for HP or for fatigue; wounds take checks of their own. No meals.",
		files: []string{"outdoors", "fatigue"}, config: func() houserules.Config { return new(fatigue.Config) },
	},
	{
		Key: "combined", Name: "Combined", Invented: true, Credit: murdhamCredit,
		About: "Fatigue & Wounds, with Murdham's meals, lodging, foraging and week in town.",
		files: []string{"camp", "outdoors", "fatigue", "combined"}, config: func() houserules.Config { return new(fatigue.Combined) },
	},
	{
		Key: "cairn", Name: "Cairn", Manual: "rules-cairn.md", Credit: cairnCredit,
		About: "Second edition. Ten slots, which Fatigue fills; camp and eat, or be Deprived; scars and Critical Damage.",
		files: []string{"cairn"}, config: func() houserules.Config { return new(cairn.Config) },
	},
	{
		Key: "fifth", Name: "Fifth edition (5E compatible)", Manual: "rules-fifth.md", Credit: fifthCredit,
		About: "Short and long rests, Hit Dice and Exhaustion; food, water and lifestyles; journeys in miles.",
		Presets: []Preset{
			{"slow-healing", "Slow healing", "Our house rule: a short rest is a night's sleep, and a long rest seven days.", "[rests]\nshort_minutes = 480\nlong_hours = 168"},
			{"safe-havens", "Safe havens", "Our house rule: a long rest needs a settlement. Elsewhere a night is a short rest.", "[rests]\nneeds_settlement = true"},
		},
		files: []string{"outdoors", "fifth"}, config: func() houserules.Config { return new(fifth.Config) },
	},
}

// FindGame finds a rule set by its key.
func FindGame(key string) (Game, error) {
	keys := make([]string, len(Games))
	for i, g := range Games {
		if strings.EqualFold(g.Key, key) {
			return g, nil
		}
		keys[i] = g.Key
	}
	return Game{}, fmt.Errorf("there is no rule set %.40q; there are %s", key, strings.Join(keys, ", "))
}

// GameOf is the game that a campaign plays. A campaign with any other doesn't open.
func GameOf(c *model.Campaign) Game {
	g, _ := FindGame(c.Spec().Name)
	return g
}

// Config is the game's default house rules with each text read on top, in turn.
func (g Game) Config(texts ...string) (houserules.Config, error) {
	config := g.config()
	for _, name := range g.files {
		text, err := assets.Rules.ReadFile("rules/" + name + ".toml")
		if err == nil {
			err = houserules.Overlay(config, string(text))
		}
		if err != nil {
			return nil, fmt.Errorf("the default rules in %s: %w", name, err)
		}
	}
	if err := houserules.Check(config); err != nil { // which also reads their prices
		return nil, fmt.Errorf("the default rules: %w", err)
	}
	for _, text := range texts {
		if err := houserules.Read(config, text); err != nil {
			return nil, err
		}
	}
	return config, nil
}

// Rules makes the rule set from a config, which must not be changed afterwards.
// It is saved resolved, so that a later release's defaults never change a running game.
func (g Game) Rules(config houserules.Config) (model.RuleSet, error) {
	text, err := houserules.Write(config)
	if err != nil {
		return nil, err
	}
	return config.Build(g.Key, text), nil
}

func loadRules(key, text string) (model.RuleSet, error) {
	g, err := FindGame(key)
	if err != nil {
		return nil, fmt.Errorf("it plays the game %.40q, and %w", key, model.ErrUnknown)
	}
	config, err := g.Config(text)
	if unknown, ok := errors.AsType[*houserules.UnknownKey](err); ok {
		return nil, fmt.Errorf("its house rules have the key %.60q, and %w", unknown.Key, model.ErrUnknown)
	}
	if err != nil {
		return nil, err
	}
	return config.Build(g.Key, text), nil
}

// Changed is the house rules after a change has been read on top of them. Numbers that
// go by the count of watches follow it, unless the change sets them too.
func (g Game) Changed(text, change string) (houserules.Config, error) {
	before, err := g.Config(text)
	if err != nil {
		return nil, err
	}
	after, err := g.Config(text, change)
	follower, follows := after.(interface {
		FollowWatches(said func(key string) bool)
	})
	if err != nil || !follows || len(before.Shared().Watches) == len(after.Shared().Watches) {
		return after, err
	}
	follower.FollowWatches(func(key string) bool { return houserules.Sets(before, after, change, key) })
	return after, nil
}
