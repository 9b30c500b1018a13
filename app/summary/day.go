package summary

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// day gathers what one party did on one day.
type day struct {
	dayKey
	campaign *model.Campaign
	events   []string
	beats    []beat
	done     []doing
	present  []string
	passed   map[condition]bool // of the conditions that began today, whether each has ended
	routine  routine
	harvest  harvest
	foragers int // how many beats come before the harvest
	parting  bool
	unique   bool         // it has something that can't have happened day after day
	watch    []model.Fact // what each did in the watch being read
}

// condition is one character's condition.
type condition struct {
	who  model.ID
	name string
}

// beat is one step of a day: a stretch, a scene or a note.
type beat struct {
	stretch *stretch
	scene   []model.Fact
	note    *sentence
}

func (d *day) add(f *model.Fact) {
	if len(d.watch) > 0 && (f.Kind != model.Did || f.At != d.watch[0].At) {
		d.endWatch()
	}
	switch f.Kind {
	case model.Did:
		d.watch, d.present = append(d.watch, *f), including(d.present, f.Who.Name)
	case model.Arrived:
		d.arrive(f)
	case model.Occurred:
		d.events = append(d.events, strings.TrimSpace(stopped(f.What)+" "+f.Text))
	case model.Noted:
		note := &sentence{voice: view.Note, text: f.Text, about: including(nil, f.Who.Name)}
		if !strings.Contains(f.Text, f.Who.Name) {
			note.text = f.Who.Name + ": " + f.Text
		}
		d.beats, d.unique = append(d.beats, beat{note: note}), true
	case model.Foraged:
		d.foragers = cmp.Or(d.foragers, len(d.beats))
		d.harvest.add(f.Who, int(f.N), 1, f.What)
	case model.Coin, model.Goods, model.Unpaid:
		if !d.routine.add(f) {
			d.befall(f)
		}
	case model.Afflicted, model.Relieved:
		key := condition{f.Who.ID, f.What}
		if _, began := d.passed[key]; began || f.Kind == model.Afflicted {
			d.passed[key] = f.Kind == model.Relieved
		}
		if !d.passed[key] {
			d.befall(f)
		}
	case model.Parted:
		d.parting = true
		d.befall(f)
	case model.WeekBegan:
		d.done = append(d.done, rested) // it goes without saying
		d.befall(f)
	default:
		d.befall(f)
	}
}

func (d *day) last() beat {
	if len(d.beats) == 0 {
		return beat{}
	}
	return d.beats[len(d.beats)-1]
}

func (d *day) befall(f *model.Fact) {
	if d.last().scene == nil {
		d.beats = append(d.beats, beat{})
	}
	b := &d.beats[len(d.beats)-1]
	b.scene = append(b.scene, *f)
}

func (d *day) stretch() *stretch {
	if d.last().stretch == nil {
		d.beats = append(d.beats, beat{stretch: &stretch{again: slices.Contains(d.done, travelled)}})
	}
	return d.last().stretch
}

func (d *day) arrive(f *model.Fact) {
	s := d.stretch()
	if d.unique = true; f.At == 0 {
		s.start = f.What
		return
	}
	if s.places = append(s.places, f.What); !slices.Contains(s.doings, travelled) {
		s.doings = append(s.doings, travelled)
	}
}

// endWatch notes what most of the party did, unless the day has said so already.
func (d *day) endWatch() {
	counts, most := map[string]int{}, d.watch[0].What
	for i := range d.watch {
		what := d.watch[i].What
		if counts[what]++; counts[what] > counts[most] {
			most = what
		}
	}
	did := doingOf(d.campaign, model.Activity(most), d.watch[0].At)
	if d.watch = nil; slices.Contains(d.done, did) {
		return
	}
	s := d.stretch()
	if s.moved = s.moved || did == travelled; !slices.Contains(s.doings, did) {
		s.doings = append(s.doings, did)
	}
	d.done = append(d.done, did)
}

const wholeParty = "The party"

// subject is what the day's sentences call the party.
func (d *day) subject() string {
	if !d.apart() {
		return wholeParty
	}
	return cmp.Or(form.And(d.present), "The others")
}

// tell words the day but for its events, with the given sentences on foraging.
func (d *day) tell(teller story.Teller, foraging []sentence) (told []sentence) {
	if len(d.watch) > 0 {
		d.endWatch()
	}
	for i, b := range d.beats {
		if i == d.foragers && i > 0 {
			told, foraging = append(told, foraging...), nil
		}
		switch {
		case b.note != nil:
			told = append(told, *b.note)
		case b.scene != nil:
			told = append(told, (&scene{day: d, teller: teller}).tell(b.scene)...)
		default:
			if predicate := b.stretch.predicate(d); predicate != "" {
				told = append(told, sentence{voice: view.Narration, text: stopped(d.subject() + " " + predicate)})
			}
		}
	}
	return varied(append(told, foraging...), d.subject())
}
