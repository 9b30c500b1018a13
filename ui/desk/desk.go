// Package desk is what every view of an open campaign shares: the table, the
// party in hand, and the ways of sending it commands.
package desk

import (
	"errors"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/widgets"
)

// State is an open campaign, as all of its windows see it.
type State struct {
	Table *app.Table
	// Discreet hides the secrets, for when the players can see this screen.
	Discreet bool
	// Notice is what the last action had to say. The next one clears it.
	Notice Notice
	// NotSaved is told of a failed write, on the window where it happened.
	NotSaved func(Desk, error)
	// History shows a character's history.
	History func(who model.ID)
	// PlayerScreen opens the players' window.
	PlayerScreen func()

	party   model.ID
	version int
	plan    plan
	earlier []plan
	guards  map[model.ID]duty
}

// Notice is a line for the GM that needs no answer.
type Notice struct {
	Text    string
	Problem bool
}

// NewState starts on the party that last did anything.
func NewState(table *app.Table) *State {
	s := &State{Table: table}
	if last, _ := table.Journal(app.Query{Newest: true, Limit: 1}); len(last) > 0 { // if it can't be read, the first party will do
		s.party = last[0].Party
	}
	table.Subscribe(func() {
		s.version++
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

// Campaign is the state as it is saved.
func (s *State) Campaign() *model.Campaign { return s.Table.Campaign() }

// Scene is the party in hand.
func (s *State) Scene() model.Scene {
	return model.Scene{Campaign: s.Campaign(), Party: s.Campaign().Heir(s.party)}
}

// Follow takes another party in hand.
func (s *State) Follow(party model.ID) {
	s.party = party
	s.version++
}

// Verb finds an action of this campaign. It reports false if the game lacks it.
func (s *State) Verb(do string) (model.Verb, bool) {
	verb, err := command.Find(app.Verbs(s.Campaign()), do)
	return verb, err == nil
}

// Do saves a command that raises no question, and reports whether it went through.
func (d Desk) Do(c model.Command) bool {
	_, err := d.Table.Do(model.Request{Party: d.Scene().Party.ID, Command: c})
	d.Report(err)
	return err == nil
}

// Report tells the GM of an error, if there is one.
func (d Desk) Report(err error) {
	if _, failed := errors.AsType[*app.NotSaved](err); failed && d.NotSaved != nil {
		d.NotSaved(d, err)
	} else if err != nil {
		d.Notice = Notice{Text: d.cause(err), Problem: true}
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
func (d Desk) Undo() { d.step(d.Table.Undo, "Undid ") }

// Redo does the last undone action again.
func (d Desk) Redo() { d.step(d.Table.Redo, "Redid ") }

func (d Desk) step(take func() (app.Step, error), did string) {
	step, err := take()
	if d.Report(err); err == nil {
		if d.Campaign().Heir(step.Party).ID == step.Party { // an undone split takes its new party with it
			d.Follow(step.Party)
		}
		if !d.Discreet {
			d.Say(did + step.Label + ".")
		}
	}
}
