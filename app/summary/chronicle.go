package summary

import (
	"cmp"
	"slices"

	"bivouac/app/story"
	"bivouac/app/view"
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
	peopled  map[model.ID]bool // the parties in which someone public has been seen
}

func newChronicle(c *model.Campaign) *chronicle {
	return &chronicle{campaign: c, part: part{after: true}, byKey: map[dayKey]*day{}, peopled: map[model.ID]bool{{}: true}}
}

func (c *chronicle) add(session int, f *model.Fact) {
	c.part = part{session: cmp.Or(session, c.part.session), after: session == 0}
	key := dayKey{c.part, f.Party, f.At.Day()}
	if !f.Who.IsParty() {
		c.peopled[f.Party] = true
	}
	if key.apart() && (f.Kind == model.Parted || f.Kind == model.Regrouped) {
		return // this party's side of it is told
	}
	d := c.byKey[key]
	if d == nil {
		d = &day{dayKey: key, campaign: c.campaign}
		c.days, c.byKey[key] = append(c.days, d), d
	}
	d.add(f)
}

// fold is days in a row that went alike.
type fold struct {
	*day
	alike   []sentence
	last    int
	routine routine
	harvest harvest
}

// tell words the days, folding together those that differ only in routine and foraging.
func (c *chronicle) tell(teller story.Teller) tale {
	var folds []*fold
	open := map[model.ID]*fold{}
	for _, d := range c.days {
		if !c.peopled[d.party] {
			continue
		}
		if ours := c.byKey[dayKey{part: d.part, number: d.number}]; d.apart() && ours != nil {
			d.events = slices.DeleteFunc(d.events, func(event string) bool { return slices.Contains(ours.events, event) })
		}
		told, f := d.tell(teller, nil), open[d.party]
		if f == nil || !f.takes(d, told) {
			f = &fold{day: d, alike: told}
			folds, open[d.party] = append(folds, f), f
		}
		f.last, f.routine = d.number, f.routine.plus(d.routine)
		for _, haul := range d.harvest {
			f.harvest.add(haul.who, haul.rations, haul.tries, haul.finds...)
		}
	}
	var t tale
	for _, f := range folds {
		if p := f.passage(teller); len(p.sentences) > 0 || p.routine != "" {
			t = append(t, p)
		}
	}
	return t
}

func (f *fold) takes(d *day, told []sentence) bool {
	return !f.unique && !d.unique && f.part == d.part && f.last+1 == d.number &&
		slices.EqualFunc(f.alike, told, func(a, b sentence) bool { return a.text == b.text })
}

func (f *fold) passage(teller story.Teller) passage {
	p := passage{part: f.part, first: f.number, last: f.last, routine: f.routine.String()}
	if f.number == f.last {
		p.sentences = f.tell(teller, f.harvest.sentences())
		return p
	}
	// Amounts in the sentences are one day's, while the totals after them are for all.
	if p.sentences = f.alike; slices.ContainsFunc(f.beats, func(b beat) bool { return b.scene != nil }) {
		p.sentences = append(p.sentences, sentence{voice: view.Narration, text: "Each day was the same."})
	}
	p.sentences = append(p.sentences, f.harvest.sentences()...)
	return p
}
