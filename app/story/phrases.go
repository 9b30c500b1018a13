// Package story turns facts into sentences: the past tense for the journal, and
// the present for a preview.
package story

import (
	"cmp"
	"strings"

	"bivouac/model"
)

const (
	who, what, why, text = model.ShowWho, model.ShowWhat, model.ShowWhy, model.ShowText
	number, levels       = model.ShowN, model.ShowLevels
)

// phrases are the facts that every game has. A kind without Public never reaches the players.
var phrases = []model.Phrase{
	{Kind: model.WatchBegan, Text: "A watch {passes|passed} at {what}.", Public: who},
	{Kind: model.Did, Vary: did, Public: what | why},
	{Kind: model.Rolled, Text: "{who}'s {what}: {roll}.", Tone: model.Routine},
	{Kind: model.Changed, Vary: changed, Public: what | text | number | levels}, // the cause may be the GM's own word
	{Kind: model.Edited, Vary: edited},
	{Kind: model.Coin, Vary: coin, Public: why | number | levels},
	{Kind: model.Goods, Vary: goods, Public: what | why | number},
	{Kind: model.Lacked, Vary: lacked, Public: what},
	{Kind: model.Provided, Text: "{who}'s {what} for the next rest {is|was} marked as {why}."},
	{Kind: model.Unpaid, Vary: unpaid, Public: what | number},
	{Kind: model.Foraged, Vary: foraged, Public: what | number},
	{Kind: model.Sickened, Text: "{who} {is|was} made sick by the dubious food.", Tone: model.Bad, Public: who},
	{Kind: model.Afflicted, Text: "{who} {gains|gained} the condition {what}{(text)}.", Tone: model.Bad, Public: what},
	{Kind: model.Relieved, Text: "{who} {loses|lost} the condition {what}{(text)}.", Tone: model.Good, Public: what},
	{Kind: model.Joined, Text: "{who} {joins|joined} the party.", Public: who},
	{Kind: model.Left, Text: "{who} {leaves|left} the roster.", Public: who},
	{Kind: model.Retired, Text: "{who} {retires|retired}.", Public: who},
	{Kind: model.Returned, Text: "{who} {is|was} back with the party.", Tone: model.Good, Public: who},
	{Kind: model.Died, Text: "{who} {dies|died}{(why)}.", Tone: model.Bad, Public: why},
	{Kind: model.Arrived, Text: "The party {reaches|reached} {what}{(text)}.", Public: what},
	{Kind: model.Described, Text: "{what} is now: {text}."},
	{Kind: model.Learned, Text: "The party {learns|learned} of {what}.", Public: what},
	{Kind: model.WeekBegan, Text: "{who} {begins|began} a full rest.", Public: who},
	{Kind: model.WeekEnded, Text: "{who} {finishes|finished} a full rest.", Tone: model.Good, Public: who},
	{Kind: model.WeekBroken, Text: "{who} {breaks|broke} off the full rest.", Tone: model.Bad, Public: who},
	{Kind: model.Waited, Vary: waited, Public: what | number},
	{Kind: model.Occurred, Text: "Event: {what}.", Public: what | text},
	{Kind: model.Stopped, Text: "Time {stops|stopped} {text}.", Tone: model.Bad},
	{Kind: model.Regrouped, Text: "{who} {comes|came} over from {what}.", Public: what},
	{Kind: model.Parted, Text: "{who} {leaves|left} for {what}.", Public: what},
	{Kind: model.Noted, Text: "{text}", Public: text},
	{Kind: model.Ruled, Vary: ruled},
	{Kind: model.Arranged, Text: "{text}."},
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
	p, known := t.phrases[f.Kind]
	if !known {
		p.Text = "{who}: {what} {text}"
	} else if p.Vary != nil {
		p.Text, p.Tone = p.Vary(f)
	}
	return p
}

func did(f *model.Fact) (string, model.Tone) {
	if f.Why != "" {
		return "{who} {is|was} {why}, and " + activities[model.Activity(f.What)] + ".", model.Bad
	}
	return "{who} " + activities[model.Activity(f.What)] + ".", model.Routine
}

func changed(f *model.Fact) (string, model.Tone) {
	return "{who}'s {what} " + movement(f) + "{(why)}.", toneOf(f)
}

func lacked(f *model.Fact) (string, model.Tone) {
	return cmp.Or(lacks[f.What], "{who} {goes|went} without {what}."), model.Bad
}

func unpaid(f *model.Fact) (string, model.Tone) {
	if f.What == model.Wages && !f.Who.IsParty() {
		return "{who}'s wage of {money} {goes|went} unpaid.", model.Bad
	}
	return "{who} {can't|couldn't} pay {money} for {what}.", model.Bad
}

func waited(f *model.Fact) (string, model.Tone) {
	if f.What == "" {
		return "The party {lets|let} {length} pass.", model.Plain
	}
	return "The party {spends|spent} {length} on {what}.", model.Plain
}

func ruled(f *model.Fact) (string, model.Tone) {
	if f.Who.IsParty() {
		return "Ruling: {text}.", model.Plain
	}
	return "Ruling for {who}: {text}.", model.Plain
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

func edited(f *model.Fact) (string, model.Tone) {
	subject := "{what}"
	if !f.Who.IsParty() {
		subject = "{who}, {what}"
	}
	switch {
	case f.Text == "true":
		return subject + ": now yes.", model.Plain
	case f.Text == "false":
		return subject + ": now no.", model.Plain
	case f.Why == "":
		return subject + ": now {text}.", model.Plain
	case f.Text == "":
		return subject + ": now none, was {why}.", model.Plain
	}
	return subject + ": now {text}, was {why}.", model.Plain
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
