// Package desk is what every view of an open campaign shares: the table, the
// party in hand, what may be shown, and what is typed but not saved.
package desk

import (
	"errors"
	"strings"

	"bivouac/app"
	"bivouac/app/plan"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/widgets"
)

// State is an open campaign, as all of its windows see it.
type State struct {
	*plan.Planner
	// Notice is what the last action had to say. The next one clears it.
	Notice Notice
	// NotSaved is told of a failed write, on the window where it happened.
	NotSaved func(Desk, error)
	// History shows a character's history.
	History func(who model.ID)
	// HouseRules shows the house rules that are under a key, such as "weather".
	HouseRules func(key string)
	// Forecast shows the forecast for some of the party.
	Forecast func(who []string)
	// Reveal turns to a character on the roster.
	Reveal func(who model.ID)
	// PlayerScreen opens the players' window.
	PlayerScreen func()

	table    *app.Table // views reach it only through Sight, so that they have no way to a hidden secret
	discreet bool
	sight    *app.Sight
	shelf    *shelf
	lineage  string // of the campaign whose shelf that is
	jotting  jotting
	party    model.ID
	version  int
}

// Notice is a line for the GM that needs no answer.
type Notice struct {
	Text    string
	Problem bool
	Rolled  bool // it is the result of a roll, to be read at a glance
}

// NewState starts on the party that last did anything.
func NewState(table *app.Table) *State {
	s := &State{table: table}
	s.Planner = plan.NewPlanner(table, s.Scene)
	s.findShelf()
	if last, _ := table.Journal(app.Query{Newest: true, Limit: 1}); len(last) > 0 { // if it can't be read, the first party will do
		s.party = last[0].Party
	}
	table.Subscribe(func() {
		s.changed()
		s.findShelf()
		s.Notice = Notice{}
	})
	return s
}

// Desk is the state, and the window that a view is in.
type Desk struct {
	*State
	Win *widgets.Window
	// Width is the room that the view has, in the units that it is drawn in.
	Width func() float32
}

// View is one of the main window's pages.
type View interface {
	Draw() widgets.Node
}

// Keyed is a view with keys and actions of its own.
type Keyed interface {
	Keys() []widgets.Binding
}

// Busy is a view with work in hand, which it finishes or drops on going out of sight.
type Busy interface {
	Leave()
}

// Campaign is the state as it is saved, as far as it may be shown.
func (s *State) Campaign() *model.Campaign { return s.Sight().Campaign }

// Path is where the campaign's file is.
func (s *State) Path() string { return s.table.Path() }

func (s *State) changed() {
	s.version++
	s.Outdate()
	s.sight = nil
}

// Scene is the party in hand.
func (s *State) Scene() model.Scene {
	return model.Scene{Campaign: s.Campaign(), Party: s.Campaign().Heir(s.party)}
}

// Follow takes another party in hand.
func (s *State) Follow(party model.ID) {
	s.party = party
	s.version++
	s.Outdate()
}

// NewSheet starts a sheet for the party in hand.
func (s *State) NewSheet(c model.Command) *plan.Sheet {
	return plan.NewSheet(s.table, s.Scene().Party.ID, c)
}

// Teller words the campaign's facts.
func (s *State) Teller() story.Teller { return s.table.Teller() }

// Do saves a command that raises no question, and reports whether it went through.
func (d Desk) Do(c model.Command) bool {
	err := d.Try(c, "")
	d.Report(err)
	return err == nil
}

// Try is Do for a caller that shows a refusal itself. A failure to save has been reported already.
func (d Desk) Try(c model.Command, reason string) error {
	sheet := d.NewSheet(c)
	sheet.Request().Mode, sheet.Request().Reason = model.Unattended, strings.TrimSpace(reason)
	sheet.Update()
	truth := sheet.Seen(nil)
	if truth.Err != nil {
		return d.Seen(sheet).Err
	}
	_, err := d.table.Commit(truth.Outcome)
	if err != nil {
		d.Report(err)
		return &Reported{err}
	}
	return nil
}

// Reported is an error that the GM has been told of.
type Reported struct{ error }

// Report tells the GM of an error, if there is one.
func (d Desk) Report(err error) {
	if _, told := errors.AsType[*Reported](err); told {
		return
	}
	if _, failed := errors.AsType[*app.NotSaved](err); failed && d.NotSaved != nil {
		d.NotSaved(d, err)
	} else if err != nil {
		d.Notice = Notice{Text: Sentence(err), Problem: true}
	}
}

// Say shows a notice.
func (s *State) Say(text string) { s.Notice = Notice{Text: text} }

// Sentence words an error for the window, without the command line's name for its field.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	if bad, ok := errors.AsType[*form.Error](err); ok && bad.Error() == text {
		text = bad.Cause
	}
	return form.Capital(text) + "."
}

// Undo takes back the last action, and turns to the party that it was for.
func (d Desk) Undo() { d.step(d.table.Undo, "Undid ") }

// StepsBack counts the steps of undo that would take an entry back. It is 0 if that is too long ago.
func (d Desk) StepsBack(entry int64) int {
	steps, err := d.table.StepsBack(entry)
	d.Report(err)
	return steps
}

// UndoSeveral takes back so many actions.
func (d Desk) UndoSeveral(steps int) {
	d.step(func() (app.Step, error) { return d.table.UndoSeveral(steps) }, "Undid "+form.Plural(steps, "action")+", back to before ")
}

// Redo does the last undone action again.
func (d Desk) Redo() { d.step(d.table.Redo, "Redid ") }

func (d Desk) step(take func() (app.Step, error), did string) {
	step, err := take()
	if d.Report(err); err == nil {
		if d.table.Campaign().Heir(step.Party).ID == step.Party { // an undone split takes its new party with it
			d.Follow(step.Party)
		}
		if !d.discreet {
			d.Say(did + step.Label + ".")
		}
	}
}
