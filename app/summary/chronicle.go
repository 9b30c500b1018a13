package summary

import (
	"cmp"
	"slices"

	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
)

// part is a game session, or the time after it and before the next.
type part struct {
	session int
	after   bool
}

// dayKey is one day of one party, within a part.
type dayKey struct {
	part
	party  model.ID // zero, unless it is a party that has since joined this one
	number int
}

func (k dayKey) apart() bool { return k.party != model.ID{} }

// chronicle sorts public facts into days.
type chronicle struct {
	home   model.ID         // the party whose story it is
	reader *model.Character // nil for the whole party
	*source
	told  map[*move]bool
	part  part
	days  []*day
	byKey map[dayKey]*day
}

// chronicle starts a story.
func (s *source) chronicle(home model.ID, reader *model.Character) *chronicle {
	return &chronicle{source: s, home: home, reader: reader, part: part{after: true}, told: map[*move]bool{}, byKey: map[dayKey]*day{}}
}

// town is the settlement that a party was in at an entry, if any.
func (c *chronicle) town(party model.ID, entry int64) string {
	if place := c.Whereabouts(party, entry); place.Settlement {
		return place.Name
	}
	return ""
}

func (c *chronicle) add(entry int64, session int, f *model.Fact) {
	c.part = part{session: cmp.Or(session, c.part.session), after: session == 0}
	key := dayKey{part: c.part, number: f.At.Day()}
	if c.reader == nil && f.Party != c.home {
		key.party = f.Party
	}
	m := c.moves.byEntry[entry]
	if (f.Kind == model.Parted || f.Kind == model.Regrouped) && (m == nil || key.apart() || c.told[m]) {
		return // a move is told once, from this party's side
	}
	d := c.byKey[key]
	// Those who go and come back within a day have their passage between its two halves.
	if d == nil || m != nil && d.parting && c.byKey[dayKey{key.part, m.from, key.number}] != nil {
		d = &day{dayKey: key, campaign: c.Campaign, reader: c.reader, passed: map[condition]bool{}}
		c.days, c.byKey[key] = append(c.days, d), d
	}
	switch d.name = c.name(f.Party); {
	case m != nil:
		c.told[m] = true
		d.regroup(m, f.Party)
	case f.Kind == model.Did:
		d.spend(f, c.town(f.Party, entry))
	default:
		d.add(f)
	}
}

// name is what a sentence starts with for a party. One that split off goes by its
// own name, since "the party" would be those it left.
func (c *chronicle) name(party model.ID) string {
	if c.moves.origins[party] == nil && (party == c.home || c.reader != nil) {
		return wholeParty
	}
	return form.Capital(cmp.Or(midSentence(c.moves.names[party]), "the others"))
}

// tell words the days, folding together those that differ only in routine, events and foraging.
func (c *chronicle) tell(teller story.Teller) tale {
	var folds []*fold
	open := map[model.ID]*fold{}
	for _, d := range c.days {
		if ours := c.byKey[dayKey{part: d.part, number: d.number}]; d.apart() && ours != nil {
			d.events = slices.DeleteFunc(d.events, func(event string) bool { return slices.Contains(ours.events, event) })
		}
		told, f := d.tell(teller, nil, 1), open[d.party]
		if f == nil || !f.takes(d, told) {
			f = &fold{first: d, alike: told}
			folds, open[d.party] = append(folds, f), f
		}
		f.add(d)
	}
	var t tale
	for _, f := range folds {
		if p := f.passage(teller); len(p.sentences) > 0 || p.routine != "" {
			t = append(t, p)
		}
	}
	return t
}
