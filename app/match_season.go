package app

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"bivouac/model"
	"bivouac/model/procedure/weather"
)

// MatchSeason is the command that makes the house rule on which weather a calendar's season has (W1).
type MatchSeason struct {
	model.Bare
	Match weather.Match
}

// Run adds the rule, in place of any for that season.
func (c *MatchSeason) Run(t *model.Turn) {
	others := slices.DeleteFunc(slices.Clone(weather.Of(t.Spec).Seasons), func(m weather.Match) bool { return strings.EqualFold(m.Name, c.Match.Name) })
	text, err := toml.Marshal(map[string]map[string][]weather.Match{"weather": {"season": append(others, c.Match)}})
	t.Fail(err)
	(&HouseRules{TOML: string(text)}).Run(t)
	t.Label = "the weather of " + c.Match.Name
}
