package summary

import (
	"slices"
	"strconv"

	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model/form"
)

// fold is days in a row that went alike.
type fold struct {
	first   *day
	last    int
	alike   []sentence
	events  []occasion
	routine routine
	harvest harvest
}

// occasion is an event, and the days on which it came.
type occasion struct {
	text string
	days []string
}

func (f *fold) takes(d *day, told []sentence) bool {
	return len(told) > 0 && !f.first.unique && !d.unique && f.first.part == d.part && f.last+1 == d.number &&
		slices.EqualFunc(f.alike, told, func(a, b sentence) bool { return a.text == b.text })
}

func (f *fold) add(d *day) {
	f.last, f.routine = d.number, f.routine.plus(d.routine)
	for _, haul := range d.harvest {
		f.harvest.add(haul.who, haul.rations, haul.tries, haul.finds...)
	}
	for _, event := range d.events {
		i := slices.IndexFunc(f.events, func(o occasion) bool { return o.text == event })
		if i < 0 {
			i, f.events = len(f.events), append(f.events, occasion{text: event})
		}
		f.events[i].days = append(f.events[i].days, strconv.Itoa(d.number))
	}
}

func (f *fold) passage(teller story.Teller) passage {
	p := passage{part: f.first.part, first: f.first.number, last: f.last, routine: f.routine.text(f.first.campaign.Spec().Currency, f.first.reader)}
	if f.first.apart() {
		p.strand = apart
	} else if !f.first.parting {
		p.strand = together
	}
	if p.first == p.last {
		for _, event := range f.events {
			p.sentences = append(p.sentences, sentence{voice: view.Event, text: event.text})
		}
		p.sentences = append(p.sentences, f.first.tell(teller, f.harvest.sentences(), 1)...)
		return p
	}
	p.sentences = append(f.first.tell(teller, nil, p.last-p.first+1), f.harvest.sentences()...)
	for _, event := range f.events {
		p.sentences = append(p.sentences, sentence{voice: view.Event, text: event.when() + ": " + event.text})
	}
	return p
}

func (o occasion) when() string {
	const mostListed = 4
	switch n := len(o.days); {
	case n == 1:
		return "Day " + o.days[0]
	case n > mostListed:
		return strconv.Itoa(n) + " times"
	}
	return "Days " + form.And(o.days)
}
