package summary

import (
	"cmp"
	"slices"

	"bivouac/app/audience"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/procedure/weather"
)

// part is a game session, or the time after it and before the next.
type part struct {
	session int
	after   bool
}

// dayKey is one day of one party, within a part.
type dayKey struct {
	part
	apart  model.ID // a party that has since joined this one, or nobody
	number int
}

// day is what one party did on one day.
type day struct {
	dayKey
	lines   []*line
	weather *model.Entry
	watch   *model.Entry // the last that began
	// lead is how many more in that watch travel than don't, and moved whether most did in an earlier one.
	lead  int
	moved bool
}

// line is one fact, or like facts told together.
type line struct {
	story.Brief
	entries []model.Entry
	reason  string
}

// chronicle sorts public facts into days and lines.
type chronicle struct {
	*audience.View
	teller  story.Teller
	part    part
	days    []*day
	byKey   map[dayKey]*day
	parties map[model.ID]string
	held    map[model.ID]*day // conditions, by the day on which they were told
	// The last entry waits until the next has shown whether it has a public reason.
	waiting model.Entry
	on      *day
}

func newChronicle(v *audience.View) *chronicle {
	return &chronicle{
		View: v, teller: story.New(v.Campaign.Rules), part: part{after: true},
		byKey: map[dayKey]*day{}, parties: map[model.ID]string{}, held: map[model.ID]*day{},
	}
}

func (c *chronicle) add(e *model.Entry, apart bool) {
	if e.Kind == model.Explained && c.on != nil && c.waiting.ID == e.ID-1 {
		c.flush(e.Text)
		return
	}
	c.flush("")
	c.part = part{session: cmp.Or(e.Session, c.part.session), after: e.Session == 0}
	key := dayKey{part: c.part, number: e.At.Day()}
	if apart {
		key.apart = e.Party
	}
	d := c.byKey[key]
	// Those who come back have their days told before their return.
	if d == nil || e.Kind == model.Regrouped && d != c.days[len(c.days)-1] {
		d = &day{dayKey: key}
		c.days, c.byKey[key] = append(c.days, d), d
	}
	c.waiting, c.on = *e, d
}

// flush files the entry that is waiting.
func (c *chronicle) flush(reason string) {
	e, d := &c.waiting, c.on
	if c.on = nil; d == nil {
		return
	}
	switch e.Kind {
	case weather.Dawned.Kind:
		d.weather = new(*e)
		return
	case model.WatchBegan:
		d.watch, d.moved, d.lead = new(*e), d.travelled(), 0
		return
	case model.Did:
		if is := c.Campaign.Spec().Activity(model.Activity(e.What)); is.Moves {
			d.lead++
		} else if !is.Gathers { // foragers keep up with the rest
			d.lead--
		}
		return
	case model.Parted, model.Regrouped:
		c.parties[e.About] = e.What
	case model.Afflicted, model.Relieved:
		if !c.lasting(e, d) && reason == "" {
			return
		}
	}
	brief := c.teller.Brief(&e.Fact)
	if e.Kind == model.Arrived && e.At == 0 && d.watch == nil && c.Nameless(c.Whereabouts(e.Party, e.ID-1)) {
		brief.Wording = "Began at {what}."
	}
	if !brief.Minor || reason != "" {
		d.tell(&line{brief, []model.Entry{*e}, reason})
	}
}

func (d *day) travelled() bool { return d.moved || d.lead > 0 }

// lasting reports whether a condition's coming or going is news. It isn't if they had it already.
// Nor is one that wears off on the day that it began, or is harmless and is ended then.
func (c *chronicle) lasting(e *model.Entry, d *day) bool {
	since := c.held[e.About]
	if e.Kind == model.Afflicted {
		c.held[e.About] = cmp.Or(since, d)
		return since == nil || e.About == model.ID{}
	}
	if delete(c.held, e.About); since != d || model.EffectOf(&e.Fact) == model.Harmful && e.Text == "" {
		return true
	}
	for _, l := range d.lines {
		l.entries = slices.DeleteFunc(l.entries, func(gain model.Entry) bool { return gain.Kind == model.Afflicted && gain.About == e.About })
	}
	d.lines = slices.DeleteFunc(d.lines, func(l *line) bool { return len(l.entries) == 0 })
	return false
}

// tell adds a line, or joins it to a like one. A total runs until the party moves on. Other facts
// join only those of the same minute, and never pass something else that befell the same character.
func (d *day) tell(l *line) {
	e := &l.entries[0]
	for _, earlier := range slices.Backward(d.lines) {
		first := &earlier.entries[0]
		if !l.Adds && first.At != e.At {
			break
		}
		same := func(o model.Entry) bool { return o.Who.ID == e.Who.ID }
		if first.Kind == e.Kind && earlier.Brief == l.Brief && earlier.reason == l.reason && l.Alike(first.Fact, e.Fact) &&
			(l.Adds || e.Kind == model.Goods || !slices.ContainsFunc(earlier.entries, same)) {
			earlier.entries = append(earlier.entries, *e)
			return
		}
		if first.Kind == model.Arrived || !l.Adds && (first.Who.IsParty() || e.Who.IsParty() || slices.ContainsFunc(earlier.entries, same)) {
			break
		}
	}
	d.lines = append(d.lines, l)
}
