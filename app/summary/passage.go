package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
)

// passage is a day, or days in a row that read alike.
type passage struct {
	dayKey
	last    int
	routine view.Event
	harsh   string
	skies   []string
	events  []view.Event
	// sources has the entries that each event was worded from, on the first of its days.
	sources [][]model.Entry
}

// passages words the days, and folds them.
func (c *chronicle) passages() (all []*passage) {
	c.flush("")
	open := map[model.ID]*passage{}
	for _, d := range c.days {
		p, before := c.word(d), open[d.apart]
		switch {
		case len(p.events) == 0 && p.routine.Text == "":
		case before != nil && before.part == p.part && before.last+1 == p.number &&
			before.routine == p.routine && before.harsh == p.harsh && slices.Equal(before.events, p.events):
			before.last, before.skies = p.number, including(before.skies, strings.Join(p.skies, ""))
		default:
			all, open[d.apart] = append(all, p), p
		}
	}
	return all
}

func (c *chronicle) word(d *day) *passage {
	p := &passage{dayKey: d.dayKey, last: d.number, routine: c.routine(d)}
	if d.weather != nil {
		if p.skies = []string{d.weather.What}; d.weather.N == 1 {
			p.harsh = d.weather.What
		}
	}
	var last view.Event
	times := 0
	for _, l := range d.lines {
		event := c.event(l)
		if n := len(p.events) - 1; event == last && event.Icon != "" {
			times++
			p.events[n].Text, p.sources[n] = remark(event.Text, fmt.Sprint(times, " times")), slices.Concat(p.sources[n], l.entries)
			continue
		}
		p.events, p.sources, last, times = append(p.events, event), append(p.sources, l.entries), event, 1
	}
	return p
}

func (c *chronicle) event(l *line) view.Event {
	if f := &l.entries[0]; f.Kind == model.Noted || f.Kind == model.Explained {
		if strings.Contains(f.Text, f.Who.Name) {
			return view.Event{Text: f.Text}
		}
		return view.Event{Text: f.Who.Name + ": " + f.Text}
	}
	facts := make([]model.Fact, len(l.entries))
	for i := range facts {
		facts[i] = l.entries[i].Fact
	}
	return view.Event{Icon: l.Icon, Text: remark(c.teller.TellBriefly(l.Brief, facts), l.reason), Tone: tones[l.Tone]}
}

// remark puts some words, if there are any, in brackets before a sentence's full stop.
func remark(sentence, words string) string {
	if words == "" {
		return sentence
	}
	return strings.TrimSuffix(sentence, ".") + " (" + strings.TrimSuffix(words, ".") + ")."
}

// routine says how the day's watches went, if it had any.
func (c *chronicle) routine(d *day) view.Event {
	if d.watch == nil {
		return view.Event{}
	}
	switch place := c.Whereabouts(d.watch.Party, d.watch.ID); {
	case d.travelled():
		return view.Event{Icon: "footprints", Text: "Travelled."}
	case place.Settlement:
		return view.Event{Icon: "house", Text: "Stayed in " + place.Name + "."}
	case !c.Nameless(place):
		return view.Event{Icon: "tent", Text: "Stayed at " + place.Name + "."}
	}
	return view.Event{Icon: "tent", Text: "Did not travel."}
}

// show finishes a passage. The routine is told only of folded days, and of one that has nothing else.
func (c *chronicle) show(p *passage, withYear bool) view.Passage {
	v := view.Passage{Dates: dates(c.Campaign, p.number, p.last, withYear), Aside: strings.Join(p.skies, ", ")}
	if p.apart != (model.ID{}) {
		v.Aside = dotted(cmp.Or(c.parties[p.apart], "Apart"), v.Aside)
	}
	if p.routine.Text != "" && (len(p.events) == 0 || p.last > p.number) {
		v.Events = []view.Event{p.routine}
	}
	for _, event := range p.events {
		if p.last > p.number {
			event.Text = remark(event.Text, "each day")
		}
		v.Events = append(v.Events, event)
	}
	return v
}

// chapters has one for each part. A date has its year where that changes.
func (c *chronicle) chapters(passages []*passage) (parts []part, chapters []view.Chapter) {
	yearOf := func(day int) int { return c.Campaign.Calendar.Date(c.Campaign.Date(model.DayStart(day))).Year }
	for i, p := range passages {
		if i == 0 || passages[i-1].part != p.part {
			parts, chapters = append(parts, p.part), append(chapters, view.Chapter{})
		}
		last := &chapters[len(chapters)-1]
		last.Passages = append(last.Passages, c.show(p, i > 0 && yearOf(passages[i-1].last) != yearOf(p.last)))
	}
	return parts, chapters
}
