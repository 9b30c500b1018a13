// Package story turns facts into sentences: the past tense for the journal, and
// the present for a preview.
package story

import (
	"strings"

	"bivouac/model"
)

// phrases are the shared facts whose wording doesn't vary.
var phrases = []model.Phrase{
	{Kind: model.Sickened, Text: "{who} {is|was} made sick by the dubious food.", Tone: model.Bad, Public: true},
	{Kind: model.Joined, Text: "{who} {joins|joined} the party.", Public: true},
	{Kind: model.Left, Text: "{who} {leaves|left} the roster.", Public: true},
	{Kind: model.Retired, Text: "{who} {retires|retired}.", Public: true},
	{Kind: model.Returned, Text: "{who} {is|was} back with the party.", Tone: model.Good, Public: true},
	{Kind: model.Arrived, Text: "The party {reaches|reached} {what} ({text}).", Public: true},
	{Kind: model.WeekBegan, Text: "{who} {begins|began} a full rest.", Public: true},
	{Kind: model.WeekEnded, Text: "{who} {finishes|finished} a full rest.", Tone: model.Good, Public: true},
	{Kind: model.WeekBroken, Text: "{who} {breaks|broke} off the full rest.", Tone: model.Bad, Public: true},
	{Kind: model.Stopped, Text: "Time {stops|stopped} {text}.", Tone: model.Bad},
	{Kind: model.Regrouped, Text: "{who} {comes|came} over from {what}.", Public: true},
	{Kind: model.Parted, Text: "{who} {leaves|left} for {what}.", Public: true},
	{Kind: model.Noted, Text: "{text}", Public: true},
	{Kind: model.Arranged, Text: "{text}."},
	{Kind: model.Provided, Text: "{who}'s {what} for the next rest {is|was} marked as {why}.", Public: true},
}

var activities = map[model.Activity]string{
	model.Travel:   "{travels|travelled}",
	model.Forage:   "{forages|foraged}",
	model.Rest:     "{rests|rested}",
	model.Sleeping: "{sleeps|slept}",
	model.Other:    "{does|did} other things",
	model.FullRest: "{takes|took} a full rest",
}

var lacks = map[string]string{
	model.Food.String():  "{who} {goes|went} hungry.",
	model.Drink.String(): "{who} {goes|went} thirsty.",
}

// phrase picks the wording of a fact.
func (t Teller) phrase(f *model.Fact) model.Phrase {
	if p, fixed := t.fixed[f.Kind]; fixed {
		return p
	}
	p := model.Phrase{Kind: f.Kind, Public: true}
	switch f.Kind {
	case model.WatchBegan:
		p.Text = "A watch {passes|passed} at {what}."
	case model.Did:
		p.Text, p.Tone = "{who} "+activities[model.Activity(f.What)]+".", model.Routine
		if f.Why != "" {
			p.Text, p.Tone = "{who} {is|was} {why}, and "+activities[model.Activity(f.What)]+".", model.Bad
		}
	case model.Rolled:
		p.Text, p.Tone = "{who}'s {what}: {roll}.", model.Routine
	case model.Changed:
		p.Text, p.Tone = "{who}'s {what} "+movement(f)+aside(f.Why, "{why}")+".", toneOf(f)
	case model.Edited:
		p.Text, p.Public = edited(f), false
	case model.Coin:
		p.Text, p.Tone = coin(f)
	case model.Goods:
		p.Text, p.Tone = goods(f)
	case model.Lacked:
		if p.Text, p.Tone = lacks[f.What], model.Bad; p.Text == "" {
			p.Text = "{who} {goes|went} without {what}."
		}
	case model.Unpaid:
		p.Text, p.Tone = "The party {can't|couldn't} pay {money} for {what}.", model.Bad
		if f.What == model.Wages {
			p.Text = "{who}'s wage of {money} {goes|went} unpaid."
		} else if !f.Who.IsParty() {
			p.Text = "{who} {can't|couldn't} pay {money} for {what}."
		}
	case model.Foraged:
		p.Text, p.Tone = foraged(f)
	case model.Afflicted:
		p.Text, p.Tone = "{who} {gains|gained} the condition {what}"+aside(f.Text, "{text}")+".", model.Bad
	case model.Relieved:
		p.Text, p.Tone = "{who} {loses|lost} the condition {what}"+aside(f.Text, "{text}")+".", model.Good
	case model.Died:
		p.Text, p.Tone = "{who} {dies|died}"+aside(f.Why, "{why}")+".", model.Bad
	case model.Waited:
		if p.Text = "The party {spends|spent} {length} on {what}."; f.What == "" {
			p.Text = "The party {lets|let} {length} pass."
		}
	case model.Occurred:
		p.Text = "Event: {what}."
	case model.Ruled:
		if p.Text, p.Public = "Ruling for {who}: {text}.", false; f.Who.IsParty() {
			p.Text = "Ruling: {text}."
		}
	default:
		p.Text, p.Public = "{who}: {what} {text}", false
	}
	return p
}

// aside puts a slot in brackets, if it has anything in it.
func aside(value, slot string) string {
	if value == "" {
		return ""
	}
	return " (" + slot + ")"
}

func toneOf(f *model.Fact) model.Tone {
	if (f.Now > f.Was) == (f.N == model.Burden) {
		return model.Bad
	}
	return model.Good
}

func movement(f *model.Fact) string {
	verb, to := "{falls|fell}", " from {was} to {now}"
	if f.Now > f.Was {
		verb = "{rises|rose}"
	}
	if strings.HasSuffix(f.What, "s") { // omens fall
		verb = strings.Replace(verb, "s|", "|", 1)
	}
	if f.Text != "" {
		to = " to {text}"
	}
	return verb + to
}

func edited(f *model.Fact) string {
	subject := "{what}"
	if !f.Who.IsParty() {
		subject = "{who}, {what}"
	}
	switch {
	case f.Text == "true":
		return subject + ": now yes."
	case f.Text == "false":
		return subject + ": now no."
	case f.Why == "":
		return subject + ": now {text}."
	case f.Text == "":
		return subject + ": now none, was {why}."
	}
	return subject + ": now {text}, was {why}."
}

func foraged(f *model.Fact) (string, model.Tone) {
	switch {
	case f.N > 0:
		return "{who} {finds|found} {what}: {rations}.", model.Good
	case f.Why != "":
		return "{who} {gets|got} no {what}: {why}.", model.Plain
	}
	return "{who} {finds|found} nothing.", model.Plain
}
