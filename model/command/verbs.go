// Package command is the actions that every game has.
package command

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
)

func verb[C any, P interface {
	*C
	model.Command
}](do, label string, scope model.Scope, about string) model.Verb {
	return model.Verb{Do: do, Label: label, Scope: scope, About: about, New: func() model.Command { return P(new(C)) }}
}

func barred(v model.Verb, why func(model.Scene) string) model.Verb {
	v.Barred = why
	return v
}

func saving(v model.Verb) model.Verb {
	v.Saves = true
	return v
}

var shared = []model.Verb{
	verb[Watch]("watch", "Play a watch", model.Elsewhere, ""),
	verb[Add]("add", "Add a character", model.Elsewhere, ""),
	verb[Note]("note", "Write a note", model.Elsewhere, ""),
	verb[Afflict]("condition", "Add a condition", model.OnCharacter, ""),
	verb[Relieve]("end-condition", "End a condition", model.Elsewhere, ""),
	verb[Give]("give", "Give or take", model.OnEither, "Negative numbers take away."),
	verb[Move]("move", "Hand over", model.OnEither, "Moves things between characters and the party's stock."),
	verb[Buy]("buy", "Buy", model.OnEither, ""),
	verb[Sell]("sell", "Sell", model.OnEither, ""),
	verb[Share]("share", "Share out", model.OnParty, "From the party's purse. What won't divide stays there."),
	verb[SetCounter]("counter", "Counter", model.OnCharacter, ""),
	verb[ItemSecrecy]("item", "Hide or reveal an item", model.Elsewhere, ""),
	verb[Orders]("orders", "Standing orders", model.OnEither, "What happens in each watch, unless you say otherwise."),
	verb[Rota]("rota", "Guard rota", model.OnParty, "The night, or a long rest, is split evenly among them. It holds outside settlements."),
	verb[Edit]("edit", "Edit", model.OnCharacter, "A number with a sign, such as -3, is a change."),
	verb[Bench]("bench", "Bench", model.OnCharacter, "While their player is away, they need nothing and come to no harm."),
	verb[Retire]("retire", "Retire", model.OnCharacter, "They stay on the roster, but take no part and cost nothing."),
	saving(verb[Die]("die", "Mark as dead", model.OnCharacter, "")),
	barred(verb[Return]("return", "Bring back", model.OnCharacter, ""), isActive),
	verb[Remove]("remove", "Remove from the roster", model.OnCharacter, ""),
	verb[SetPlace]("place", "New place", model.Elsewhere, ""),
	verb[Go]("go", "Go to a known place", model.Elsewhere, ""),
	verb[Forget]("forget-place", "Forget a place", model.Elsewhere, ""),
	verb[Wait]("wait", "Pass some minutes", model.OnTime, "Each watch that they fill passes as activity."),
	verb[Advance]("advance", "Advance days", model.OnTime, "Plays the real rules by standing orders, as one step of undo."),
	{Do: "downtime", Label: "Free downtime", Scope: model.OnTime, About: "The clock moves, conditions run out and events come. Nothing else happens.", New: func() model.Command { return &Advance{Free: true} }},
	verb[EditParty]("party", "Party and campaign", model.OnParty, ""),
	verb[Split]("split", "Split the party", model.OnParty, "Those who leave keep their own date, place and stock."),
	barred(verb[Join]("join", "Join another party", model.OnParty, "The earlier side catches up first."), isAlone),
	verb[SetEvent]("event", "Event", model.Elsewhere, ""),
	verb[RemoveEvent]("remove-event", "Remove an event", model.Elsewhere, ""),
	verb[SetDate]("set-date", "Set today's date", model.Elsewhere, "No time passes. Days already played, and events, keep their dates."),
	verb[Amend]("entry", "Journal entry", model.Elsewhere, ""),
	verb[Reverse]("reverse", "Reverse just this", model.Elsewhere, "It is put right for everyone whom it hit then. Later play stays as it is."),
	verb[StartSession]("start-session", "Start a game session", model.Elsewhere, ""),
	verb[EndSession]("end-session", "End the game session", model.Elsewhere, ""),
	verb[EditSession]("session", "Title and recap", model.Elsewhere, "Players read both."),
}

// Verbs lists every action of a campaign: the game's own first.
func Verbs(c *model.Campaign) []model.Verb { return slices.Concat(c.Spec().Verbs, shared) }

// Find returns the verb with this name, or an error that lists them all.
func Find(verbs []model.Verb, do string) (model.Verb, error) {
	names := make([]string, len(verbs))
	for i, v := range verbs {
		if v.Do == do {
			return v, nil
		}
		names[i] = v.Do
	}
	return model.Verb{}, fmt.Errorf("this campaign's rules have no action %.40q; they have %s", do, strings.Join(names, ", "))
}

// Barred says why a verb isn't possible in a scene, or is empty if it is.
func Barred(v model.Verb, s model.Scene) string {
	if s.Who != nil && !s.Who.Active() {
		switch v.New().(type) {
		case *Return, *Remove, *Edit, *Give, *Move, *Sell, *SetCounter:
		default:
			return s.Who.Absence()
		}
	}
	if v.Barred == nil {
		return ""
	}
	return v.Barred(s)
}
