package summary

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/procedure/camp"
)

// day gathers what one party did on one day.
type day struct {
	dayKey
	campaign *model.Campaign
	reader   *model.Character
	name     string // what the party is called, as of the latest fact
	events   []string
	beats    []beat
	watches  []*watch
	present  []string
	passed   map[condition]bool // of the conditions that began today, whether each has ended
	routine  routine
	harvest  harvest
	foragers int  // how many beats come before the harvest
	underway bool // a place has been set, and they may yet be on the way to it
	resting  bool // a full rest began
	parting  bool
	unique   bool // it has something that can't have happened day after day
}

// condition is one character's condition.
type condition struct {
	who  model.ID
	name string
}

// beat is one step of a day: a stretch, a scene or a sentence that is ready.
type beat struct {
	party   string
	stretch stretch
	scene   []model.Fact
	said    *sentence
}

func (d *day) add(f *model.Fact) {
	if f.Kind == model.Coin && f.Why == model.Lodging {
		d.lodge(f)
	}
	if d.routine.add(f, d.reader) || !concerns(f, d.reader) {
		return
	}
	switch f.Kind {
	case model.Arrived:
		d.arrive(f)
	case model.Entered:
		if n := len(d.watches); n > 0 {
			d.watches[n-1].underway, d.watches[n-1].journeying = true, true
		}
	case model.Learned:
		d.say(narration(d.name + " learned of " + f.What))
	case model.Occurred:
		d.events = append(d.events, strings.TrimSpace(stopped(f.What)+" "+f.Text))
	case model.Noted:
		note := sentence{voice: view.Note, text: f.Text, about: including(nil, f.Who.Name)}
		if !strings.Contains(f.Text, f.Who.Name) {
			note.text = f.Who.Name + ": " + f.Text
		}
		d.say(note)
	case model.Gathered:
		d.foragers = cmp.Or(d.foragers, len(d.beats))
		d.harvest.add(f.Who, int(f.N), 1, f.What)
	case model.Afflicted, model.Relieved:
		key := condition{f.Who.ID, f.What}
		if _, began := d.passed[key]; began || f.Kind == model.Afflicted {
			d.passed[key] = f.Kind == model.Relieved
		}
		if !d.passed[key] {
			d.befall(f)
		}
	default:
		d.resting = d.resting || f.Kind == camp.WeekBegan.Kind
		d.befall(f)
	}
}

// concerns leaves the companions' own numbers, goods and money out of one character's story.
func concerns(f *model.Fact, reader *model.Character) bool {
	private := f.Kind == model.Changed || f.Kind == model.Coin || f.Kind == model.Goods
	return reader == nil || !private || f.Who.IsParty() || f.Who.ID == reader.ID
}

func (d *day) last() beat {
	if len(d.beats) == 0 {
		return beat{}
	}
	return d.beats[len(d.beats)-1]
}

func (d *day) say(s sentence) {
	d.beats, d.unique = append(d.beats, beat{party: d.name, said: &s}), true
}

func (d *day) regroup(m *move, side model.ID) {
	d.parting = d.parting || side == m.from
	d.say(m.sentence(side, d.reader))
}

func (d *day) befall(f *model.Fact) {
	if d.last().scene == nil {
		d.beats = append(d.beats, beat{party: d.name})
	}
	b := &d.beats[len(d.beats)-1]
	b.scene = append(b.scene, *f)
}

func (d *day) walk(l leg) {
	if d.last().stretch == nil {
		d.beats = append(d.beats, beat{party: d.name})
	}
	b := &d.beats[len(d.beats)-1]
	b.stretch = append(b.stretch, l)
}

// arrive notes a new place. The GM may set it before or after the watches that lead there.
func (d *day) arrive(f *model.Fact) {
	for _, w := range slices.Backward(d.watches) {
		if !w.moving {
			break
		}
		w.underway = true
	}
	d.unique, d.underway = true, f.At > 0
	d.walk(leg{place: f.What, start: f.At == 0})
}

// lodge notes a bed for all the watches in this town so far, since a night may
// be several and is paid for in its last.
func (d *day) lodge(f *model.Fact) {
	n := len(d.watches)
	if n == 0 || d.watches[n-1].at != f.At {
		return
	}
	for _, w := range d.watches {
		if w.town == d.watches[n-1].town {
			w.lodgers = append(w.lodgers, f.Who.ID)
		}
	}
}

// spend notes how one character spent a watch, and in which settlement if any.
func (d *day) spend(f *model.Fact, town string) {
	if n := len(d.watches); n == 0 || d.watches[n-1].at != f.At {
		if n > 0 && !d.watches[n-1].moving && d.watches[n-1].town == town {
			d.underway = false
		}
		d.watches = append(d.watches, &watch{at: f.At, town: town, underway: d.underway})
		d.walk(leg{watch: d.watches[n]})
	}
	w := d.watches[len(d.watches)-1]
	is := d.campaign.Spec().Activity(model.Activity(f.What))
	w.moving, w.booked = w.moving || is.Moves, w.booked || is.Booked
	w.did, d.present = append(w.did, *f), including(d.present, f.Who.Name)
}
