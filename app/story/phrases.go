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
	{Kind: model.WatchBegan, Text: "A watch {passes|passed} at {what}.", Topic: model.OfTime, Public: who, Screen: func(f *model.Fact, where model.Place) {
		f.Place, f.What = where.ID, where.Name
	}},
	{Kind: model.Did, Vary: did, Topic: model.OfTime, Public: what | why},
	{Kind: model.Rolled, Text: "{who}'s {what}: {roll}.", Tone: model.Routine, Topic: model.OfDice},
	{Kind: model.Changed, Vary: changed, Public: what | text | levels}, // the cause may be the GM's own word
	{Kind: model.Edited, Vary: edited},
	{Kind: model.Coin, Vary: coin, Topic: model.OfMoney, Public: why | number | levels},
	{Kind: model.Goods, Vary: goods, Topic: model.OfSupplies, Public: what | why | number},
	{Kind: model.Lacked, Vary: lacked, Public: what},
	{Kind: model.Unpaid, Vary: unpaid, Topic: model.OfMoney, Public: what | number, Screen: func(f *model.Fact, _ model.Place) {
		if f.Who.IsParty() { // it is an event's, whose own line may be hidden
			f.What = model.Upkeep
		}
	}},
	{Kind: model.Gathered, Vary: foraged, Topic: model.OfSupplies, Public: what | number, Screen: func(f *model.Fact, where model.Place) {
		if f.Place, f.Text = where.ID, where.Name; f.N == 0 {
			f.What = "" // what got away would tell the roll
		}
	}},
	{Kind: model.Afflicted, Vary: afflicted, Public: what | number},
	{Kind: model.Relieved, Vary: afflicted, Public: what | number | text}, // the text is when it ran out, if it did
	{Kind: model.Joined, Text: "{who} {joins|joined} the party.", Topic: model.OfSetUp, Public: who},
	{Kind: model.Left, Text: "{who} {leaves|left} the roster.", Topic: model.OfSetUp, Public: who},
	{Kind: model.Retired, Text: "{who} {retires|retired}.", Topic: model.OfSetUp, Public: who},
	{Kind: model.Benched, Text: "{who} {stays|stayed} behind.", Topic: model.OfSetUp, Public: who},
	{Kind: model.Counted, Text: "{who}'s {what}: {now}, from {was}{(why)}.", Topic: model.OfSupplies, Public: what | why | levels},
	{Kind: model.Guarded, Text: "{who} {keeps|kept} guard from {text}.", Tone: model.Routine, Topic: model.OfTime},
	{Kind: model.Shared, Text: "The party {shares|shared} out {what}{(text)}.", Tone: model.Good, Topic: model.OfMoney, Public: what | text},
	{Kind: model.Returned, Text: "{who} {is|was} back with the party.", Tone: model.Good, Topic: model.OfSetUp, Public: who},
	{Kind: model.Died, Text: "{who} {dies|died}{(why)}.", Tone: model.Bad, Public: why},
	{Kind: model.Arrived, Text: "The party {reaches|reached} {what}{(text)}.", Topic: model.OfTime, Public: what},
	{Kind: model.Entered, Text: "The party {moves|moved} on: {what}.", Tone: model.Routine, Topic: model.OfTime, Public: what},
	{Kind: model.Encountered, Text: "Encounter: {what}{(text)}.", Tone: model.Bad, Topic: model.OfTime, Public: what},
	{Kind: model.Described, Text: "{what} is now: {text}.", Topic: model.OfSetUp},
	{Kind: model.Learned, Text: "The party {learns|learned} of {what}.", Topic: model.OfTime, Public: what},
	{Kind: model.Waited, Vary: waited, Topic: model.OfTime, Public: what | number},
	{Kind: model.Occurred, Text: "Event: {what}.", Topic: model.OfTime, Public: what | text},
	{Kind: model.Stopped, Text: "Time {stops|stopped} {text}.", Tone: model.Bad, Topic: model.OfTime},
	{Kind: model.Regrouped, Text: "{who} {comes|came} over from {what}.", Topic: model.OfSetUp, Public: what},
	{Kind: model.Parted, Text: "{who} {leaves|left} for {what}.", Topic: model.OfSetUp, Public: what},
	{Kind: model.Noted, Vary: noted, Topic: model.OfNotes, Public: text},
	{Kind: model.Explained, Text: "The players {are|were} told why: {text}", Topic: model.OfNotes, Public: text},
	{Kind: model.Headed, Vary: headed, Topic: model.OfTime, Public: what},
	{Kind: model.Ruled, Vary: ruled, Topic: model.OfSetUp},
	{Kind: model.Arranged, Text: "{text}.", Topic: model.OfSetUp},
}

// doing is an activity's verb, as a phrase has it.
func doing(spec *model.Spec, activity string) string {
	is := spec.Activity(model.Activity(activity))
	present, _, _ := strings.Cut(is.Present, " ")
	past, object, _ := strings.Cut(is.Past, " ")
	return strings.TrimSpace("{" + present + "|" + past + "} " + object)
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
		p.Text, p.Tone = p.Vary(t.spec, f)
	}
	return p
}

func did(spec *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.Why != "" {
		return "{who} {is|was} {why}, and " + doing(spec, f.What) + ".", model.Bad
	}
	return "{who} " + doing(spec, f.What) + ".", model.Routine
}

func changed(spec *model.Spec, f *model.Fact) (string, model.Tone) {
	return "{who}'s {what} " + movement(spec, f) + "{(why)}.", toneOf(spec, f)
}

func afflicted(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	gain, loss := model.EffectOf(f).Tones()
	if f.Kind == model.Afflicted {
		return "{who} {gains|gained} the condition {what}{(text)}.", gain
	}
	return "{who} {loses|lost} the condition {what}{(text)}.", loss
}

func noted(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.Secret && !f.Other.IsParty() {
		return "For {purse} alone: {text}", model.Plain
	}
	return "{text}", model.Plain
}

func headed(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.What == "" {
		return "The party {sets|set} out.", model.Plain
	}
	return "The party {sets|set} out for {what}.", model.Plain
}

func lacked(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	return cmp.Or(lacks[f.What], "{who} {goes|went} without {what}."), model.Bad
}

func unpaid(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.What == model.Wages && !f.Who.IsParty() {
		return "{who}'s wage of {money} {goes|went} unpaid.", model.Bad
	}
	return "{who} {can't|couldn't} pay {money} for {what}.", model.Bad
}

func waited(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.What == "" {
		return "The party {lets|let} {length} pass.", model.Plain
	}
	return "The party {spends|spent} {length} on {what}.", model.Plain
}

func ruled(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.Who.IsParty() {
		return "Ruling: {text}.", model.Plain
	}
	return "Ruling for {who}: {text}.", model.Plain
}

func toneOf(spec *model.Spec, f *model.Fact) model.Tone {
	if spec.Gauge(f.What).Worsening(f) >= 0 {
		return model.Bad
	}
	return model.Good
}

func movement(spec *model.Spec, f *model.Fact) string {
	verb, to := "{falls|fell}", " from {was} to {now}"
	if f.Now > f.Was {
		verb = "{rises|rose}"
	}
	if spec.Gauge(f.What).Plural {
		verb = strings.Replace(verb, "s|", "|", 1)
	}
	if f.Text != "" {
		to = " to {text}"
	}
	return verb + to
}

func edited(_ *model.Spec, f *model.Fact) (string, model.Tone) {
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

func foraged(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	switch {
	case f.N > 0:
		return "{who} {finds|found} {what}: {rations}.", model.Good
	case f.Why != "":
		return "{who} {gets|got} no {what}: {why}.", model.Plain
	}
	return "{who} {finds|found} nothing.", model.Plain
}
