package summary

import (
	"strings"

	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
)

const wholeParty = "The party"

// subject is what a beat's sentences call the party. One or two who are apart are named.
func (d *day) subject(b beat) string {
	if n := len(d.present); d.apart() && n > 0 && n <= 2 {
		return form.And(d.present)
	}
	return b.party
}

// tell words the day but for its events, with the given sentences on foraging. Its
// amounts are the totals of so many days like it.
func (d *day) tell(teller story.Teller, foraging []sentence, days int) (told []sentence) {
	var r round
	if d.resting {
		r.done = []doing{rested, stayed} // they go without saying
	}
	var facts []model.Fact
	var subject string
	endScene := func() {
		told, facts = append(told, (&scene{day: d, teller: teller, days: days, party: subject}).tell(facts)...), nil
	}
	for i, b := range d.beats {
		if i == d.foragers && i > 0 && foraging != nil {
			endScene()
			told, foraging = append(told, foraging...), nil
		}
		if next := d.subject(b); next != subject {
			endScene()
			subject = next
		}
		if facts = append(facts, b.scene...); b.said != nil {
			endScene()
			told = append(told, *b.said)
		}
		// A stretch with nothing new to say doesn't part the scenes around it.
		for _, predicate := range r.outing(d.campaign, b.stretch).predicates(&r) {
			endScene()
			told = append(told, ofParty(subject, predicate))
		}
	}
	endScene()
	if told = append(told, foraging...); d.apart() && len(d.present) == 1 {
		return told
	}
	return varied(told)
}

func ofParty(party, predicate string) sentence {
	s := narration(party + " " + predicate)
	s.party = party
	return s
}

// varied says "They" where two sentences in a row would start with the party,
// unless the first ends with some of them.
func varied(told []sentence) []sentence {
	var last string
	for i, s := range told {
		if s.party != "" && s.party == last {
			told[i].text, told[i].party = "They"+strings.TrimPrefix(s.text, s.party), ""
		}
		if last = s.party; strings.Contains(s.text, though) || strings.Contains(s.text, where) {
			last = ""
		}
	}
	return told
}
