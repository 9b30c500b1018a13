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
	// Events, if the game has any, are rolled each watch outside a settlement in place of the check, one to a face.
	Events []Event
	Cites  string // the id of the game's rule on those
}

// Event is one face of a game's own die.
type Event struct {
	Name  string `toml:"name" label:"Event" required:"yes"`
	Draws bool   `toml:"draws" label:"Is an encounter"`
	Stops bool   `toml:"stops" label:"Stops Travel on"`
}

// The kinds of fact, besides model.Encountered. Each is secret until the GM reveals it.
var (
	befell = model.Phrase{Kind: "wild-event", Text: "The watch {brings|brought} an event: {what}.", Topic: model.OfTime, Public: model.ShowWhat}
	drawn  = model.Phrase{Kind: "drawn", Rule: "N1", Text: "{what}: {text}.", Topic: model.OfDice, Public: model.ShowWhat | model.ShowText}
)

// Part names the procedure in a campaign's file.
func (*Checks) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Extend adds the verbs. The one that reads a pasted table belongs to the app.
func (*Checks) Extend(spec *model.Spec) {
	spec.Phrases = append(spec.Phrases, befell, drawn)
	spec.Verbs = append(spec.Verbs,
		model.Verb{Do: "roll", Label: "Roll a table or some dice", New: func() model.Command { return new(Roll) }},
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

// Due is at either end of a watch.
func (*Checks) Due() []model.Phase {
	return []model.Phase{model.Beginning, model.Ending}
}

// Step checks once a watch: before a rest is settled (N3), and otherwise where the watch ends.
func (c *Checks) Step(t *model.Turn, phase model.Phase) {
	if len(c.Events) == 0 && len(t.Campaign.Records) == 0 {
		return
	}
	var rests, moves bool
	for i := range t.Actors {
		rests, moves = rests || t.Actors[i].Is.Rests, moves || t.Actors[i].Is.Moves
	}
	if early := rests && !moves; len(t.Actors) > 0 && early == (phase == model.Beginning) {
		c.check(t, early)
	}
}

func (c *Checks) check(t *model.Turn, resting bool) {
	here := Nearest(t.Campaign, &t.Place)
	switch {
	case len(c.Events) > 0 && !t.Place.Settlement:
		face := t.Roll(nil, model.Die{Rule: c.Cites, What: "wilderness event", Sides: len(c.Events), World: name, Secret: true})
		if face == 0 {
			return
		}
		event := c.Events[face-1]
		if t.Conclude(event.Name, event.Stops); event.Draws {
			meet(t, c.Cites, here.Table, resting)
			return
		}
		fact := befell.For(nil, event.Name)
		fact.Rule, fact.Secret = c.Cites, true
		if t.Emit(fact); event.Stops && t.Wary() {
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
	var guards, sleepers []string
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Rests && !a.Is.Booked {
			sleepers = append(sleepers, a.Name)
		} else if a.Activity == model.Other && a.Kind != model.Animal && t.Campaign.Rules.Conduct().Helpless(a.Character) == "" {
			guards = append(guards, a.Name)
		}
	}
	if resting && len(sleepers) > 0 {
		fact.Text = cmp.Or(form.And(guards), "nobody") + " on guard"
	}
	t.Emit(fact)
	t.Halt("for an encounter: " + fact.What)
	if resting && len(sleepers) > 0 {
		disturb(t, fact.What, sleepers)
	}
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
