package ui_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/export"
	"bivouac/app/reports"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestMain(m *testing.M) {
	apptest.Seed(3) // each check draws every page twice
	os.Exit(m.Run())
}

// Twins play the same actions on the same dice. All that is, or will be, secret has
// one of these words in its name or its text, so whatever players get must be the same for both.
const mark, otherMark = "qoph", "zayin"

type twins struct {
	t     *rapid.T
	games [2]*apptest.Game
	dice  uint64
}

// steadyDice fall the same whatever anyone is called.
type steadyDice struct{ key dice.Key }

func (d *steadyDice) Next(die model.Die) (model.Answer, error) {
	d.key = d.key.Number(1)
	return model.Answer{Face: d.key.Face(die.Sides)}, nil
}

// try plays a line in both campaigns, unless it is refused or allowed reports false for its outcome.
func (w *twins) try(line string, allowed func(model.Outcome) bool) bool {
	w.dice++
	for i, g := range w.games {
		request, err := script.ParseAction(g.Campaign(), []byte(strings.ReplaceAll(line, mark, []string{mark, otherMark}[i])))
		var o model.Outcome
		if request.Dice = (&steadyDice{dice.Key(w.dice)}); err == nil {
			o, err = g.Table.Preview(request)
		}
		if i == 0 && (err != nil || allowed != nil && !allowed(o)) {
			return false
		}
		if err == nil {
			_, err = g.Commit(o)
		}
		if err != nil {
			w.t.Fatalf("%s: %v", line, err)
		}
	}
	return true
}

func (w *twins) do(verb, fields string) bool { return w.try(string(apptest.Line(verb, fields)), nil) }

func (w *twins) must(verb, fields string) {
	if !w.do(verb, fields) {
		w.t.Fatalf("%s %s was refused", verb, fields)
	}
}

// hide makes a thing secret by its own switch or else, or at random, by its first line in the journal.
func (w *twins) hide(kind model.FactKind, name, verb, fields string) {
	entries := w.games[0].Entries(kind)
	i := slices.IndexFunc(entries, func(e app.Entry) bool { return e.What == name || kind == model.Joined && e.Who.Name == name })
	if rapid.Bool().Draw(w.t, "by its line") || !w.do(verb, fields+`,"secret":true`) {
		w.must("entry", fmt.Sprintf(`"number":%d,"secret":true`, entries[i].ID))
	}
}

var markedNames = []string{"Spy qoph", "Curse qoph", "Coven qoph", "idol qoph", "Lair qoph", "Cabal qoph", "Other qoph"}

// keepsTheSecrets reports whether an outcome neither reveals a marked thing nor openly makes one.
func keepsTheSecrets(o model.Outcome) bool {
	secrets, open := o.After.Secrets(), false
	for id := range o.Before.Secrets() {
		open = open || !secrets[id]
	}
	check := func(id model.ID, name string) { open = open || !secrets[id] && strings.Contains(name, mark) }
	check(model.ID{}, fmt.Sprint(o.After.Name, o.After.Sessions))
	for _, place := range o.After.Places {
		check(place.ID, place.Name+place.Terrain)
	}
	for _, e := range o.After.Events {
		check(e.ID, e.Title)
	}
	for _, p := range o.After.Parties {
		check(p.ID, p.Name)
		for _, ch := range p.Members {
			check(ch.ID, ch.Name)
			for _, tag := range (model.Scene{Campaign: o.After, Party: p, Who: ch}).Display().Tags {
				if !tag.Secret {
					check(ch.ID, tag.String())
				}
			}
		}
		for _, holder := range p.Holders() {
			for _, stack := range p.Pack(holder).Items {
				check(stack.ID, stack.Name)
			}
		}
	}
	return !open
}

// play makes one of each kind of thing in the open, lets the players see them, makes them secret, and then plays at random.
func (w *twins) play() {
	sheet := apptest.Sheet(w.games[0].Campaign()) + `,"coins":300,"items":{"ration":12,"water":12,"camping kit":1}`
	for _, name := range []string{"Ada", "Bram", "Cole", "Spy qoph"} {
		w.must("add", `"name":"`+name+`",`+sheet)
	}
	w.must("start-session", "")
	w.must("give", `"coins":90`)
	w.must("place", `"name":"Town","settlement":true,"notes":"qoph takes bribes"`)
	w.must("condition", `"who":"Ada","name":"Curse qoph","days":3,"reason":"qoph"`)
	w.must("event", `"title":"Coven qoph","text":"qoph leads it","cost":2,"repeat":"days","secret":false`)
	w.must("event", `"title":"Fair","notes":"qoph strikes","repeat":"days","every":2,"secret":false`)
	w.must("give", `"who":"Bram","items":{"idol qoph":2}`)
	w.must("counter", `"who":"Ada","name":"Other qoph","value":3,"secret":true`)
	w.must("place", `"name":"Prepared qoph","visit":false,"secret":true`)
	w.must("route", `"from":"Town","to":"Prepared qoph","legs":"2 qoph by road"`)
	w.must("note", `"for":"Spy qoph","text":"You serve qoph."`)
	w.must("watch", `"all":"travel"`)
	w.must("place", `"name":"Lair qoph","terrain":"qoph"`)
	w.must("split", `"name":"Cabal qoph","who":["Cole"]`)
	w.must("advance", `"days":2`)
	w.do("watch", `"all":"forage"`)
	if before := shown(w.t, w.games[0]); !strings.Contains(before, "Curse qoph") || !strings.Contains(before, "Lair qoph") {
		w.t.Fatalf("the players never saw what is about to be hidden:\n%s", before)
	}
	w.must("start-session", "")
	w.hide(model.Joined, "Spy qoph", "edit", `"who":"Spy qoph"`)
	w.hide(model.Afflicted, "Curse qoph", "condition", `"who":"Ada","name":"Curse qoph"`)
	w.hide(model.Occurred, "Coven qoph", "event", `"number":1`)
	w.hide(model.Goods, "idol qoph", "item", `"who":"Bram","item":"idol qoph"`)
	w.must("place", `"name":"Lair qoph","secret":true`)
	w.must("party", `"party":"Cabal qoph","secret":true`)
	for range 60 {
		_, line := apptest.RandomAction(w.t, w.games[0].Campaign(), markedNames...)
		w.try(`{"reason":"qoph",`+string(line[1:]), keepsTheSecrets)
	}
	// Whatever chance has spared is now changed or removed.
	for _, action := range rapid.SliceOfN(rapid.SampledFrom([][2]string{
		{"remove-event", `"number":1`},
		{"end-condition", `"who":"Ada","name":"Curse qoph"`},
		{"remove", `"who":"Spy qoph"`},
		{"move", `"who":"Bram","to":"Ada","everything":true`},
		{"give", `"who":"Bram","items":{"idol qoph":-2}`},
		{"go", `"name":"Town"`},
		{"forget-place", `"name":"Lair qoph"`},
		{"place", `"name":"Den qoph","renames":"Lair qoph"`},
		{"join", `"party":"Cabal qoph","to":"The party","here":true`},
		{"join", `"to":"Cabal qoph"`},
		{"advance", `"days":2`},
	}), 4, 9).Draw(w.t, "endings") {
		w.try(string(apptest.Line(action[0], action[1])), keepsTheSecrets)
	}
}

// shown is every export, with its file's name, and the player screen, for each party.
func shown(t *rapid.T, g *apptest.Game) string {
	var all strings.Builder
	for _, p := range g.Campaign().Parties {
		screen, err := g.PlayerScreen(p.ID)
		fmt.Fprintln(&all, screen, err)
		fmt.Fprintln(&all, fmt.Sprint(g.Summary(context.Background(), app.Scope{Party: p.ID, Session: 1}, nil)))
		fmt.Fprintln(&all, fmt.Sprint(g.PrintedCalendar(p.ID, g.Campaign().FirstDay, false)))
		for _, format := range export.Formats {
			for _, each := range []bool{false, true} {
				folder := filepath.Dir(g.Path())
				share := reports.Share{Scope: app.Scope{Party: p.ID, All: !each}, Options: export.Options{Format: format, Sheets: true}, Folder: folder, EveryPlayer: each, Replace: true}
				if format == export.PDF && (each || p != g.Campaign().Parties[0]) {
					continue // it is slow, and is drawn from the same document
				}
				shared, err := share.Write(context.Background(), g.Table)
				fmt.Fprintln(&all, err)
				for _, path := range shared.Paths {
					text, err := os.ReadFile(path)
					if err != nil {
						t.Fatal(err)
					}
					if format == export.PDF {
						text = fmt.Appendf(nil, "%x", sha256.Sum256(text))
					}
					fmt.Fprintln(&all, filepath.Base(path), string(text))
				}
			}
		}
	}
	return all.String()
}

// pages is the text of every page with the secrets hidden, whichever party was in hand, and of what opens from them.
func pages(gm *uitest.GM, g *apptest.Game) string {
	gm.Open(g.Path())
	gm.Window().Resize(fyne.NewSize(1400, 1500))
	gm.Press(widgets.Bare(fyne.KeyF2))
	var all strings.Builder
	look := func(taps ...string) {
		gm.Tap(taps...)
		fmt.Fprintln(&all, gm.Text())
	}
	for _, p := range g.Campaign().Parties {
		gm.Window().Act(func() { gm.Shell().Follow(p.ID) })
		look("Roster")
	}
	gm.Window().Act(func() { gm.Shell().Follow(g.Campaign().Parties[0].ID) })
	for _, b := range gm.Shell().Keys() {
		if page, ok := strings.CutPrefix(b.Label, "Go to "); ok && page[0] < 'a' {
			look(page)
		}
	}
	look("Map", "Places tab")
	look("Calendar", "Week")
	look("Coming up")
	if gm.Tap("Foraging"); strings.Contains(gm.Text(), "Totals") {
		look("Totals")
	}
	gm.Tap("Roster")
	if slices.ContainsFunc(gm.Party().Members, func(ch *model.Character) bool { return !ch.Active() }) {
		look("Those who take no part")
	}
	for _, ch := range gm.Party().Members {
		look(ch.Name)
	}
	look("Turns")
	for _, menu := range []string{"Party", "Place", "Find an action"} {
		look(menu)
		gm.Press(uitest.Escape)
	}
	look("Menu", "Where we left off")
	gm.Press(uitest.Escape)
	return all.String()
}

func alike(t *rapid.T, what, one, other string) {
	for line := range strings.Lines(one) {
		if at := strings.Index(line, mark); at >= 0 {
			t.Fatalf("a secret shows in %s: %s", what, line[max(0, at-200):min(len(line), at+60)])
		}
	}
	for i := range min(len(one), len(other)) {
		if one[i] != other[i] {
			t.Fatalf("%s depend on a secret:\n%s\n%s", what, one[max(0, i-200):min(len(one), i+60)], other[max(0, i-200):min(len(other), i+60)])
		}
	}
	if len(one) != len(other) {
		t.Fatalf("%s depend on a secret, at their end", what)
	}
}

func TestEveryGameLetsNoSecretReachThePlayers(t *testing.T) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			gm := uitest.Start(t)
			rapid.Check(t, func(rt *rapid.T) {
				w := &twins{t: rt, games: [2]*apptest.Game{apptest.New(t, game.Key), apptest.New(t, game.Key)}}
				w.play()
				alike(rt, "the exports and the screen", shown(rt, w.games[0]), shown(rt, w.games[1]))
				alike(rt, "the pages", pages(gm, w.games[0]), pages(gm, w.games[1]))
			})
		})
	}
}
