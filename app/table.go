// Package app is an open campaign: previews, commits, undo and the journal. The
// window and the command line both go through it, and it knows neither.
package app

import (
	"errors"
	"fmt"

	"bivouac/app/audience"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/persistence"
)

// The journal's types, as callers of this package use them.
type (
	Entry = persistence.Entry
	Query = persistence.Query
)

// Extension ends the name of a campaign file.
const Extension = persistence.Extension

// Table is a campaign in play. It belongs to one goroutine; the campaigns that
// it hands out never change, so they may go to others.
type Table struct {
	file       *persistence.File
	state      *model.Campaign
	teller     story.Teller
	undo, redo string
	outline    []Entry // as audience.Of takes it, once it has been read
	players    *audience.View
	listeners  []*func()
	onReplaced func(kept Backup, err error)
}

// Open opens a campaign file.
func Open(path string) (*Table, error) { return open(path, backUpOldFormat) }

// ErrOldFormat is why OpenCurrent leaves a file alone.
var ErrOldFormat = errors.New("it is in an older format")

// OpenCurrent is Open for a caller that would rather call Upgrade itself, since that can take seconds.
func OpenCurrent(path string) (*Table, error) {
	return open(path, func(string) error { return ErrOldFormat })
}

// Upgrade backs up a campaign of an older format and brings it up to date. Progress runs from 0 to 1.
func Upgrade(path string, progress func(float64)) error {
	if err := persistence.Upgrade(path, loadRules, backUpOldFormat, progress); err != nil {
		return fmt.Errorf("can't open %s: %w", path, err)
	}
	return nil
}

func open(path string, backUp func(path string) error) (*Table, error) {
	file, c, err := persistence.Open(path, loadRules, backUp)
	if err != nil {
		return nil, fmt.Errorf("can't open %s: %w", path, err)
	}
	t := &Table{file: file}
	t.swap(c)
	return t, nil
}

// WithConnection runs work on a connection of its own, so that play needn't wait for it.
func WithConnection(path string, work func(*Table) error) error {
	table, err := Open(path)
	if err != nil {
		return err
	}
	return errors.Join(work(table), table.Close())
}

// Close lets go of the file.
func (t *Table) Close() error { return t.file.Close() }

// Path is where the campaign's file is.
func (t *Table) Path() string { return t.file.Path() }

// Lineage is shared by the campaign's file and all copies of it.
func (t *Table) Lineage() string { return t.file.Stamp().Lineage }

// Campaign is the state as it is saved.
func (t *Table) Campaign() *model.Campaign { return t.state }

// Teller words this campaign's facts.
func (t *Table) Teller() story.Teller { return t.teller }

// Labels name what Undo and Redo would do; each is empty if there is nothing.
func (t *Table) Labels() (undo, redo string) { return t.undo, t.redo }

// Subscribe has changed called after each change is on disk, until cancel is.
func (t *Table) Subscribe(changed func()) (cancel func()) {
	t.listeners = append(t.listeners, &changed)
	return func() { changed = func() {} }
}

func (t *Table) swap(c *model.Campaign) {
	if t.state == nil || t.state.Rules != c.Rules {
		t.teller = story.New(c.Rules)
	}
	t.state, t.players = c, nil
	// The labels only dress the buttons: if they can't be read, the next write will say why.
	t.undo, t.redo, _ = t.file.Labels()
	for _, changed := range t.listeners {
		(*changed)()
	}
}

// Preview runs a request without changing anything.
func (t *Table) Preview(r model.Request) (model.Outcome, error) {
	r.Past = t.file
	return model.Run(t.state, r)
}

// ErrOutdated refuses an outcome that was previewed before the last change.
var ErrOutdated = errors.New("the campaign has changed since this was previewed")

// Commit saves the very outcome that was previewed, and returns its journal
// entries. One that changes nothing leaves no step of undo.
func (t *Table) Commit(o model.Outcome) ([]Entry, error) { return t.commit(o, nil) }

func (t *Table) commit(o model.Outcome, attachment []byte) ([]Entry, error) {
	switch {
	case o.Before != t.state:
		return nil, ErrOutdated
	case !o.Complete():
		return nil, errors.New("some dice haven't been rolled")
	case len(o.Facts)+len(o.Amendments) == 0:
		return nil, nil
	}
	session := max(o.Before.OpenSession(), o.After.OpenSession())
	entries := make([]Entry, len(o.Facts))
	for i, line := range t.teller.Journal(o.Facts) {
		entries[i] = Entry{Session: session, Fact: o.Facts[i], Sentence: line.Text, Tone: line.Tone}
	}
	action := persistence.Action{Label: o.Label, Party: o.Party, Before: o.Before, After: o.After, Entries: entries, Amendments: o.Amendments, Attachment: attachment}
	var amended []Entry
	for _, a := range o.Amendments {
		if a.After == nil {
			continue
		}
		if a.After.Text != a.Before.Text {
			a.After.Sentence = t.teller.Tell(&a.After.Fact, story.Past).Text
		}
		amended = append(amended, *a.After)
	}
	if err := t.save(action); err != nil {
		return nil, err
	}
	return append(amended, entries...), nil
}

// NotSaved is a failure to write. The campaign is as it was before the action.
type NotSaved struct{ Cause error }

func (e *NotSaved) Error() string { return "nothing was saved: " + e.Cause.Error() }
func (e *NotSaved) Unwrap() error { return e.Cause }

func (t *Table) save(a persistence.Action) error {
	if err := t.file.Commit(a); err != nil {
		return t.failed(err)
	}
	t.extendOutline(a)
	t.swap(a.After)
	return nil
}

// failed picks up another program's change, if that is why a write was refused.
func (t *Table) failed(err error) error {
	if errors.Is(err, persistence.ErrChanged) {
		if reloadErr := t.Refresh(); reloadErr != nil {
			err = reloadErr
		}
	}
	return &NotSaved{Cause: err}
}

// Poll is Refresh for a timer: it costs next to nothing while the file is left
// alone, and doesn't wait while another program holds it.
func (t *Table) Poll() error {
	if !t.file.Glance() {
		return nil
	}
	return t.Refresh()
}

// Refresh reloads the campaign if another program has changed or replaced the file.
func (t *Table) Refresh() error {
	if !t.file.Stale() {
		return nil
	}
	file, c, err := persistence.Open(t.file.Path(), loadRules, backUpOldFormat)
	if err != nil {
		return fmt.Errorf("%s was changed or moved, and can't be opened again: %w", t.file.Path(), err)
	}
	old, was := t.file, t.state
	if t.file, t.outline = file, nil; t.onReplaced != nil {
		file.KeepSpare()
	}
	t.swap(c)
	if t.onReplaced != nil && !file.Follows(old.Stamp()) {
		t.onReplaced(backUpDisplaced(old, was))
	}
	return old.Close()
}

// Do runs a request and saves it.
func (t *Table) Do(r model.Request) ([]Entry, error) {
	o, err := t.Preview(r)
	if err != nil {
		return nil, err
	}
	return t.Commit(o)
}

// Step is what an undo or a redo did, and to which party.
type Step = persistence.Step

// Undo takes back the last action.
func (t *Table) Undo() (Step, error) { return t.step(t.file.Undo) }

// StepsBack counts the steps of undo that would take an entry back. It is 0 if that is too long ago.
func (t *Table) StepsBack(entry int64) (int, error) { return t.file.StepsBack(entry) }

// UndoSeveral takes back so many actions, or as many as it can before a failure. The step is the earliest of them.
func (t *Table) UndoSeveral(steps int) (Step, error) {
	var failure error
	step, err := t.step(func(c *model.Campaign) (Step, error) {
		last, err := t.file.Undo(c)
		for i := 1; i < steps && err == nil && failure == nil; i++ {
			var next Step
			if next, failure = t.file.Undo(last.Campaign); failure == nil {
				last = next
			}
		}
		return last, err
	})
	if failure != nil {
		return step, fmt.Errorf("it got back only as far as %s: %w", step.Label, failure)
	}
	return step, err
}

// Redo does the last undone action again.
func (t *Table) Redo() (Step, error) { return t.step(t.file.Redo) }

func (t *Table) step(take func(*model.Campaign) (Step, error)) (Step, error) {
	step, err := take(t.state)
	if errors.Is(err, persistence.ErrNoStep) {
		return Step{}, err
	}
	if err != nil {
		return Step{}, t.failed(err)
	}
	t.outline = nil
	t.swap(step.Campaign)
	return step, nil
}

// Journal returns the entries that a query picks, secrets included.
func (t *Table) Journal(q Query) ([]Entry, error) { return t.file.Journal(q) }

// Check looks over the file and the campaign's invariants, and reads every entry.
func (t *Table) Check() error {
	if err := t.file.Check(); err != nil {
		return err
	}
	return t.state.Check()
}

// Fold drops case and accents, as the journal's search does.
func Fold(text string) string { return persistence.Fold(text) }
