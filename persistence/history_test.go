package persistence_test

import (
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/persistence"
)

func TestUndoAndRedoSurviveARestartAtEveryStep(t *testing.T) {
	for _, game := range scripted() {
		t.Run(game.Key, func(t *testing.T) {
			path := newPath(t)
			table, err := app.Create(path, fixtureSetup(game))
			must(t, err)
			states := []string{dump(t, table)}
			for _, action := range sampleScript(t, game) {
				do(t, table, action)
				states = append(states, dump(t, table))
			}
			restart := func(want string) {
				wantDump(t, table, want)
				must(t, table.Close())
				table = open(t, path)
				wantDump(t, table, want)
			}
			for _, state := range slices.Backward(states[:len(states)-1]) {
				undo(t, table)
				restart(state)
			}
			_, err = table.Undo()
			wantErr(t, err, app.ErrNoStep)
			for _, state := range states[1:] {
				redo(t, table)
				restart(state)
			}
			_, err = table.Redo()
			wantErr(t, err, app.ErrNoStep)
		})
	}
}

func TestUndoGoesBackToItsDepthAndNoFurther(t *testing.T) {
	const beyond = 3
	file, c := openFile(t, saved(t))
	must(t, file.Exec("PRAGMA synchronous = OFF"))
	for range persistence.UndoDepth + beyond {
		o, err := model.Run(c, model.Request{Command: &command.Give{Coins: 1}})
		must(t, err)
		must(t, file.Commit(persistence.Action{Label: o.Label, Before: c, After: o.After}))
		c = o.After
	}
	for range persistence.UndoDepth {
		step, err := file.Undo(c)
		must(t, err)
		c = step.Campaign
	}
	_, err := file.Undo(c)
	wantErr(t, err, persistence.ErrNoStep)
	if got := c.Parties[0].Stock.Coins; got != beyond {
		t.Errorf("%d actions are left, want %d", got, beyond)
	}
}

func TestAnActionAfterAnUndoEndsTheRedo(t *testing.T) {
	table := create(t, newPath(t), addAda, `{"do":"note","text":"undone"}`, coin)
	undo(t, table)
	undo(t, table)
	if back, on := table.Labels(); back != "adding Ada" || on != "note" {
		t.Errorf("the labels are %q and %q", back, on)
	}
	do(t, table, `{"do":"note","text":"kept"}`)
	_, err := table.Redo()
	wantErr(t, err, app.ErrNoStep)
	wantDump(t, table, dump(t, create(t, newPath(t), addAda, `{"do":"note","text":"kept"}`)))
}

func TestAnAmendedNoteIsSearchedAsItNowStands(t *testing.T) {
	table := create(t, newPath(t), `{"do":"note","text":"Łódź"}`)
	finds := func(word string, want int) {
		t.Helper()
		found, err := table.Journal(app.Query{Search: word})
		if must(t, err); len(found) != want {
			t.Fatalf("%q finds %d entries, want %d", word, len(found), want)
		}
	}
	do(t, table, `{"do":"entry","number":1,"text":"Kraków"}`)
	finds("lodz", 0)
	finds("KRAKOW", 1)
	do(t, table, `{"do":"entry","number":1,"delete":true}`, `{"do":"note","text":"Gdańsk"}`)
	finds("krakow", 0)
	for range 3 {
		undo(t, table)
	}
	finds("lodz", 1)
	finds("gdansk", 0)
}

func TestAStateThatCouldNotBeOpenedAgainIsNotSaved(t *testing.T) {
	path := saved(t, addAda)
	file, c := openFile(t, path)
	after := *c
	after.Parties = []*model.Party{c.Parties[0].Clone()}
	after.Parties[0].Members[0].Owed = 2 * model.MaxMoney
	if err := file.Commit(persistence.Action{Before: c, After: &after}); err == nil || !strings.Contains(err.Error(), "opened again") {
		t.Fatalf("got %v", err)
	}
	must(t, open(t, path).Check())
}

func TestADamagedStepOfUndoChangesNothing(t *testing.T) {
	path := saved(t, coin)
	tamper(t, path, `UPDATE action SET changes = replace(changes, '"coins":0', '"coins":-5')`)
	table := open(t, path)
	_, err := table.Undo()
	wantErr(t, err, app.ErrDamaged)
	wantCoins(t, open(t, path), 1)
}
