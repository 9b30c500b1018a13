package app

import (
	"io"
	"strings"

	"bivouac/app/disk"
	"bivouac/app/houserules"
	"bivouac/model"
	"bivouac/model/form"
)

// HouseRules changes a campaign's numbers and tables, or switches its game to
// the one that it can become.
type HouseRules struct {
	TOML   string // read on top of the rules as they stand
	Switch string
}

// Fields are the text and the game.
func (c *HouseRules) Fields(model.Scene) []form.Field {
	return []form.Field{
		{Key: "toml", Label: "House rules", Value: form.Func{Get: func() string { return c.TOML }, Put: func(text string) error {
			c.TOML = text
			return nil
		}}},
		{Key: "switch", Label: "Switch to", Value: form.Line(&c.Switch)},
	}
}

// Run makes the new rule set.
func (c *HouseRules) Run(t *model.Turn) {
	t.Label = "house rules"
	game, text := GameOf(t.Campaign), t.Campaign.Spec().Text
	before, err := game.Config(text)
	t.Fail(err)
	if c.Switch != "" {
		if !strings.EqualFold(c.Switch, game.Becomes) {
			t.Fail(form.Errorf("switch", "a campaign of %s can't become one of %q", game.Name, c.Switch))
			return
		}
		game, _ = FindGame(c.Switch)
		t.Label = "switching to " + game.Name
		t.Arrange("The campaign now plays %s", game.Name)
	}
	after, err := game.Changed(text, c.TOML)
	if t.Fail(err); t.Failed() {
		return
	}
	for _, change := range houserules.Changes(before, after) {
		t.Arrange("House rule: %s", change)
	}
	if t.Campaign.Rules, err = game.Rules(after); err == nil {
		t.RefitOrders()
		err = t.Campaign.Check()
	}
	t.Fail(err)
}

// ReadHouseRules reads a file's text, or just enough of it to be refused as too long.
func ReadHouseRules(path string) (string, error) {
	return disk.Read(path, func(r io.Reader) (string, error) {
		text, err := io.ReadAll(io.LimitReader(disk.Decoded(r), houserules.MaxSize+1))
		return string(text), err
	})
}
