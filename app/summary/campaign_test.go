package summary_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/export"
	importer "bivouac/app/importer/calendar"
	"bivouac/app/script"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// tester is what testing.T, testing.B and rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	Context() context.Context
}

// campaign is a real file, played through the same actions as the command line's.
type campaign struct {
	*app.Table
	t tester
}

func start(t tester, rules string, actions ...string) campaign {
	t.Helper()
	game, err := app.FindGame(rules)
	check(t, err)
	return startWith(t, app.Setup{Name: "Test", Game: game, Seed: form.Some[uint64](1)}).do(actions...)
}

func startWith(t tester, setup app.Setup) campaign {
	t.Helper()
	dir, err := os.MkdirTemp("", "summary")
	check(t, err)
	table, err := app.Create(filepath.Join(dir, "test"+app.Extension), setup)
	check(t, err)
	t.Cleanup(func() {
		check(t, table.Close())
		check(t, os.RemoveAll(dir))
	})
	return campaign{table, t}
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// do takes actions without their outer braces and first key: `"note","text":"Hello"`.
func (c campaign) do(actions ...string) campaign {
	c.t.Helper()
	for _, action := range actions {
		if err := c.try(action); err != nil {
			c.t.Fatalf("%s: %v", action, err)
		}
	}
	return c
}

func (c campaign) try(action string) error {
	return script.Run(c.Table, strings.NewReader(`{"do":`+action+`}`), func([]app.Entry) error { return nil })
}

// hideLast marks as secret the latest entry that the query picks.
func (c campaign) hideLast(q app.Query) campaign {
	c.t.Helper()
	q.Newest, q.Limit = true, 1
	last, err := c.Journal(q)
	check(c.t, err)
	return c.do(fmt.Sprintf(`"entry","number":%d,"secret":true`, last[0].ID))
}

func (c campaign) summary(scope app.Scope) view.Document {
	c.t.Helper()
	d, err := c.Summary(c.t.Context(), scope, nil)
	check(c.t, err)
	return d
}

func (c campaign) export(scope app.Scope, format export.Format) string {
	c.t.Helper()
	var out bytes.Buffer
	_, err := export.Write(c.t.Context(), &out, c.summary(scope), export.Options{Format: format, Sheets: true})
	check(c.t, err)
	return out.String()
}

func (c campaign) screen() view.Screen {
	c.t.Helper()
	screen, err := c.PlayerScreen(c.Campaign().Parties[0].ID)
	check(c.t, err)
	return screen
}

func (c campaign) scopeFor(name string) app.Scope {
	ch, _ := c.Campaign().Named(name)
	return app.Scope{For: ch.ID, All: true}
}

// story is a line for each passage.
func (c campaign) story(scope app.Scope) (lines []string) {
	c.t.Helper()
	for _, chapter := range c.summary(scope).Story {
		for _, passage := range chapter.Passages {
			line := passage.Dates
			if passage.Aside != "" {
				line += " (" + passage.Aside + ")"
			}
			line += ":"
			for _, p := range passage.Events {
				line += " " + p.Text
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// person adds someone of any rule set who can sleep out.
func person(rules, name, more string) string {
	game, _ := app.FindGame(rules)
	config, _ := game.Config()
	c := model.NewCampaign("", 1, config.Build(rules, ""), importer.Presets()[0].Calendar, 0)
	sheet := strings.Replace(apptest.Sheet(c), `"max_hp":12`, `"max_hp":30`, 1)
	return fmt.Sprintf(`"add","name":%q,%s,"skills":["bushcraft"]%s`, name, sheet, more)
}

// pair is Ada and Bram in Murdham, with plenty to eat and drink.
func pair(t tester, actions ...string) campaign {
	t.Helper()
	return start(t, "murdham", person("murdham", "Ada", ""), person("murdham", "Bram", ""),
		`"give","hidden":true,"coins":100,"items":{"ration":40,"water":40}`, `"item","item":"ration","secret":false`, `"item","item":"water","secret":false`).do(actions...)
}
