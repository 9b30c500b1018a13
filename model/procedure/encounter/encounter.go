// Package encounter is the procedure of the GM's own tables, and of the check that draws from them (N1 to N3).
package encounter

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/tables"
)

const name = "encounter"

// Checks is the procedure.
type Checks struct {
	model.Idle
	Every int // there is a check in one dungeon turn of so many; at 0, only when the GM asks
	// Wild is rolled each watch outside a settlement in place of the check, and Dungeon in place of one between watches.
	Wild, Dungeon Events
}

// Events are a game's own die, with an event to a face. Without any, there is the plain check.
type Events struct {
	Name, Cites string
	Faces       []Event
}

// Event is one face of a game's own die.
type Event struct {
	Name  string `toml:"name" label:"Event" required:"yes"`
	About string `toml:"about" label:"What it means"`
	Draws bool   `toml:"draws" label:"Is an encounter"`
	Stops bool   `toml:"stops" label:"Stops Travel on"`
}

// The kinds of fact, besides model.Encountered. Each is secret until the GM reveals it.
var (
	befell = model.Phrase{Kind: "wild-event", Text: "An event {befalls|befell} the party: {what}{(text)}.", Topic: model.OfTime, Public: model.ShowWhat}
	drawn  = model.Phrase{Kind: "drawn", Rule: "N1", Text: "{what}: {text}.", Topic: model.OfDice, Public: model.ShowWhat | model.ShowText}
)

// Part names the procedure in a campaign's file.
func (*Checks) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Extend adds the verbs. The one that reads a pasted table belongs to the app.
func (c *Checks) Extend(spec *model.Spec) {
	spec.Phrases = append(spec.Phrases, befell, drawn)
	spec.Verbs = append(spec.Verbs,
		model.Verb{Do: "roll", Label: "Roll a table or some dice", New: func() model.Command { return new(Roll) }},
		model.Verb{Do: "check", Label: form.Capital(cmp.Or(c.Dungeon.Name, "encounter check")) + " now", New: func() model.Command { return &checkNow{checks: c} }},
		model.Verb{Do: "remove-table", Label: "Remove a table", New: func() model.Command { return new(RemoveTable) }},
		model.Verb{
			Do: "terrain", Label: "A terrain's encounters", About: "They hold wherever a place or a leg has no table of its own.",
			New: func() model.Command { return new(SetTerrain) },
		},
	)
}

// Survey lists the tables.
func (*Checks) Survey(s model.Scene, o *model.Overview) {
	for _, table := range model.RecordsOf[*kept](s.Campaign) {
		o.Tables = append(o.Tables, table.Name)
	}
}

// Nearest is the encounters of a place or a leg, or else of its terrain (N2). A settlement has only its own.
func Nearest(c *model.Campaign, place *model.Place) model.Encounters {
	own := place.Encounters
	if own.Table != "" || place.Settlement || place.Terrain == "" || len(c.Records) == 0 {
		return own
	}
	for terrain := range strings.SplitSeq(place.Terrain, " and ") {
		if t := model.RecordOf[*Terrain](c, terrainKey(terrain)); t != nil {
			return model.Encounters{Table: t.Table, Odds: cmp.Or(own.Odds, t.Odds), Night: cmp.Or(own.Night, own.Odds, t.Night)}
		}
	}
	return own
}

// Due is at either end of a watch, and after a turn.
func (*Checks) Due() []model.Phase {
	return []model.Phase{model.Beginning, model.Ending, model.TurnEnding}
}

// Step checks once a watch: before a rest is settled (N3), and otherwise where the watch ends. Turns have their own (L1).
func (c *Checks) Step(t *model.Turn, phase model.Phase) {
	if phase == model.TurnEnding && c.Every > 0 && t.Party.Turns%c.Every == 0 {
		check(t, &c.Dungeon, false)
	}
	if t.InTurn || len(c.Wild.Faces) == 0 && len(t.Campaign.Records) == 0 {
		return
	}
	var rests, moves bool
	for i := range t.Actors {
		rests, moves = rests || t.Actors[i].Is.Rests, moves || t.Actors[i].Is.Moves
	}
	if early := rests && !moves; len(t.Actors) > 0 && early == (phase == model.Beginning) {
		check(t, &c.Wild, early)
	}
}

func check(t *model.Turn, own *Events, resting bool) {
	here := Nearest(t.Campaign, &t.Place)
	switch {
	case len(own.Faces) > 0 && !t.Place.Settlement:
		face := t.Roll(nil, model.Die{Rule: own.Cites, What: own.Name, Sides: len(own.Faces), World: name, Secret: true})
		if face == 0 {
			return
		}
		event := own.Faces[face-1]
		if !t.Quiet() {
			t.Conclude(strings.TrimSuffix(event.Name+": "+event.About, ": "), event.Stops || len(t.Actors) == 0)
		}
		if event.Draws {
			meet(t, own.Cites, here.Table, resting)
			return
		}
		fact := befell.For(nil, event.Name)
		fact.Rule, fact.Text, fact.Secret = own.Cites, event.About, true
		if t.Emit(fact); event.Stops && !t.Quiet() {
			t.Halt("for an event: " + event.Name)
		}
	case here.Table != "":
		odds := cmp.Or(here.Odds, 1)
		if t.Party.Now%model.Day >= model.Day*2/3 {
			odds = cmp.Or(here.Night, odds)
		}
		die := model.Die{
			Rule: "N2", What: "encounter check", Note: t.Place.Name + ".", Sides: 6, Target: odds, Under: true,
			World: name, Secret: true, Verdicts: [2]string{"Encounter", "None"},
		}
		if t.Check(nil, die) == model.Pass {
			meet(t, "N2", here.Table, resting)
		}
	}
}

// meet draws an encounter, which changes nothing but whose rest the GM says that it broke.
func meet(t *model.Turn, rule, from string, resting bool) {
	fact := model.Fact{Kind: model.Encountered, Rule: rule, What: "something of the GM's choosing", Secret: true}
	if t.Quiet() {
		t.Emit(fact)
		return
	}
	if table, found := Find(t.Campaign, from); found {
		fact.What = cmp.Or(draw(t, table).Text, "nothing, by the table")
	}
	t.Conclude(fact.What, true)
	said := fact.What
	var guards, sleepers []string
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Rests && !a.Is.Booked {
			sleepers = append(sleepers, a.Name)
		} else if a.Activity == model.Other && a.Kind != model.Animal && t.Campaign.Rules.Conduct().Helpless(a.Character) == "" {
			guards = append(guards, a.Name)
		}
	}
	if resting && len(sleepers) > 0 {
		when, guard := onShift(t)
		fact.Text = when + cmp.Or(form.And(append(guards, guard...)), "nobody") + " on guard"
		said += " (" + fact.Text + ")"
	}
	t.Emit(fact)
	t.Halt("for an encounter: " + fact.What)
	if resting && len(sleepers) > 0 {
		disturb(t, said, sleepers)
	}
}

// onShift rolls the moment of an encounter in a watch that has a rota, and finds whose shift that is (S8).
func onShift(t *model.Turn) (when string, guard []string) {
	if !slices.ContainsFunc(t.Actors, func(a model.Actor) bool { return a.OnGuard() > 0 }) {
		return "", nil
	}
	const step = 10
	face := t.Roll(nil, model.Die{Rule: "N3", What: "time of the encounter", Sides: int(t.Span / step), World: "time", Secret: true, Eager: true, Unasked: true})
	at := t.Party.Now + model.Time(face-1)*step
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Shift.Holds(at) {
			guard = append(guard, a.Name)
		}
	}
	return "at " + at.Clock() + ", ", guard
}

// checkNow is a check that the GM asks for, in no time.
type checkNow struct {
	model.Bare
	checks *Checks
}

func (c *checkNow) Run(t *model.Turn) {
	own := &c.checks.Dungeon
	t.Label = cmp.Or(own.Name, "encounter check")
	if !c.checks.Possible(t.Scene(nil)) {
		t.Refuse("%s has no encounter table", t.Place.Name)
	}
	check(t, own, false)
}

// Possible reports whether the GM can ask for a check where a party is.
func (c *Checks) Possible(s model.Scene) bool {
	place := s.Place()
	return len(c.Dungeon.Faces) > 0 && !place.Settlement || Nearest(s.Campaign, &place).Table != ""
}

// disturb asks once, for everyone, whose rest was broken.
func disturb(t *model.Turn, by string, sleepers []string) {
	choice := model.Choice{What: "broken rest", Title: "In the rest: " + by + ".", Prompt: "Whose rest does it break?", Several: true, Secret: true, Vital: t.Wary()}
	for _, who := range sleepers {
		choice.Options = append(choice.Options, form.Option{Value: who, Label: who})
	}
	broken := t.Choose(nil, choice)
	for i := range t.Actors {
		if a := &t.Actors[i]; slices.Contains(broken, a.Name) {
			a.Options = form.With(a.Options, t.Spec.Broken.Key, t.Spec.Broken.Text)
		}
	}
}

// draw rolls on a table. Its own dice are questions, already rolled; those in its row follow unasked.
func draw(t *model.Turn, table tables.Table) tables.Result {
	own := 0
	table.Die.Roll(func(int) int {
		own++
		return 1
	})
	return tables.Draw(table, finder(t.Campaign), roller(t, table.Name, own))
}

func roller(t *model.Turn, what string, asked int) func(sides int) int {
	return func(sides int) int {
		asked--
		return max(1, t.Roll(nil, model.Die{Rule: "N1", What: "roll on " + what, Sides: sides, World: name, Secret: true, Eager: true, Unasked: asked < 0}))
	}
}
