package summary

import (
	"cmp"
	"slices"

	"bivouac/app/story"
	"bivouac/model"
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
	campaign *model.Campaign
	part     part
	days     []*day
	byKey    map[dayKey]*day
}

func newChronicle(c *model.Campaign) *chronicle {
	return &chronicle{campaign: c, part: part{after: true}, byKey: map[dayKey]*day{}}
}

func (c *chronicle) add(session int, f *model.Fact) {
	c.part = part{session: cmp.Or(session, c.part.session), after: session == 0}
	key := dayKey{c.part, f.Party, f.At.Day()}
	if key.apart() && (f.Kind == model.Parted || f.Kind == model.Regrouped) {
		return // this party's side of it is told
	}
	d := c.byKey[key]
	if d == nil {
		d = &day{dayKey: key, campaign: c.campaign, passed: map[condition]bool{}}
		c.days, c.byKey[key] = append(c.days, d), d
	}
	d.add(f)
}

// tell words the days, folding together those that differ only in routine, events and foraging.
func (c *chronicle) tell(teller story.Teller) tale {
	var folds []*fold
	open := map[model.ID]*fold{}
	for _, d := range c.days {
		if ours := c.byKey[dayKey{part: d.part, number: d.number}]; d.apart() && ours != nil {
			d.events = slices.DeleteFunc(d.events, func(event string) bool { return slices.Contains(ours.events, event) })
		}
		told, f := d.tell(teller, nil), open[d.party]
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
