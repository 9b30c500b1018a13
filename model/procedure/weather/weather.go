package weather

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/model"
)

// Weather is the procedure.
type Weather struct {
	model.Idle
	*Rules
	// Usual is whether it is on in a campaign that hasn't said.
	Usual bool
}

// Of finds a game's weather. Every game has it.
func Of(spec *model.Spec) *Weather {
	w, _ := model.ProcedureOf[*Weather](spec)
	return w
}

// Dawned is the fact that a party met a day's weather. N is 1 if that is harsh.
var Dawned = model.Phrase{Kind: "weather", Rule: "W2", Topic: model.OfTime, Public: model.ShowWhat | model.ShowN, Vary: func(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	if f.N == 1 {
		return "The weather {is|was} harsh: {what}.", model.Bad
	}
	return "The weather: {what}.", model.Routine
}}

// Part names the procedure in a campaign's file.
func (*Weather) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Decode reads a party's sky.
func (*Weather) Decode(data []byte) (model.State, error) { return model.DecodeState[sky](data) }

// DecodeRecord reads the switch, or a page of days.
func (*Weather) DecodeRecord(key string, data []byte) (model.Record, error) {
	if key == toggleKey {
		return model.DecodeRecord[toggle](data)
	}
	return model.DecodeRecord[page](data)
}

// Extend adds the verb.
func (w *Weather) Extend(spec *model.Spec) {
	spec.Phrases = append(spec.Phrases, Dawned)
	spec.Verbs = append(spec.Verbs, model.Verb{
		Do: "weather", Label: "Weather", Scope: model.OnParty, About: "It is rolled once a day, and is the same for every party.",
		New: func() model.Command { return new(Set) },
	})
}

// On reports whether a campaign has weather (W1).
func (w *Weather) On(c *model.Campaign) bool {
	if t := model.RecordOf[*toggle](c, toggleKey); t != nil {
		return t.On
	}
	return w.Usual
}

// Overhead names the weather that a party has. It is empty if that is off, or not yet known.
func (w *Weather) Overhead(s model.Scene) string {
	day := s.Party.Now.Day()
	if met := overhead(s.Party); met.Day == day {
		return met.Kind
	} else if w.On(s.Campaign) {
		return Stored(s.Campaign, day)
	}
	return ""
}

// Today is the kind of weather that is Overhead.
func (w *Weather) Today(s model.Scene) Kind {
	kind, _ := w.Kind(w.Overhead(s))
	return kind
}

// Brave names today's weather the first time that a party travels in it, and after that is empty.
func (w *Weather) Brave(t *model.Turn) string {
	met := *overhead(t.Party)
	if met.Braved || met.Day != t.Party.Now.Day() {
		return ""
	}
	met.Braved = true
	t.Party.States = t.Party.States.With(&met)
	return met.Kind
}

func (w *Weather) die() model.Die {
	return model.Die{Rule: "W1", What: "weather", Sides: w.Die, World: "weather", Daily: true}
}

// read is the weather that a face gives on a day, after a day of another kind.
func (w *Weather) read(c *model.Campaign, day, face int, yesterday string) Kind {
	column, _ := w.Column(c.Calendar.Season(c.Date(model.DayStart(day))))
	kind, _ := w.Kind(model.RowFor(w.Rows, face).In()[column])
	if kind.Again != "" && (strings.EqualFold(yesterday, kind.Name) || strings.EqualFold(yesterday, kind.Again)) {
		kind, _ = w.Kind(kind.Again)
	}
	return kind
}

// Foresee is a day's weather as it is stored, or else as Bivouac's own dice will give it (W2).
func (w *Weather) Foresee(c *model.Campaign, day int) (kind Kind, stored bool) {
	if known := Stored(c, day); known != "" {
		kind, _ = w.Kind(known)
		return kind, true
	}
	yesterday := Stored(c, day-1)
	if yesterday == "" && slices.ContainsFunc(c.Parties, func(p *model.Party) bool { return p.Now.Day() < day }) {
		yesterday = w.read(c, day-1, c.Foresee(w.die(), day-1), "").Name
	}
	return w.read(c, day, c.Foresee(w.die(), day), yesterday), false
}

// Due is before orders are given, since weather may bar some.
func (*Weather) Due() []model.Phase {
	return []model.Phase{model.Dawning}
}

// Step finds the day's weather in a party's first watch of it.
func (w *Weather) Step(t *model.Turn, _ model.Phase) {
	c, day, met := t.Campaign, t.Party.Now.Day(), overhead(t.Party)
	if met.Day == day || !w.On(c) {
		return
	}
	kind, _ := w.Kind(Stored(c, day))
	if kind.Name == "" {
		face, yesterday := t.Roll(nil, w.die()), met.Kind
		if face == 0 {
			return
		}
		if met.Day != day-1 {
			yesterday = Stored(c, day-1)
		}
		kind = w.read(c, day, face, yesterday)
		if t.ConcludeDaily(kind.Name, kind.Harsh && t.Party.Underway); !t.Quiet() {
			store(c, day, kind.Name)
		}
	}
	meet(t, kind)
}

func meet(t *model.Turn, kind Kind) {
	day, met := t.Party.Now.Day(), overhead(t.Party)
	t.Party.States = t.Party.States.With(&sky{Day: day, Kind: kind.Name, Braved: met.Day == day && met.Braved})
	fact := Dawned.For(nil, kind.Name)
	if kind.Harsh {
		fact.N = 1
	}
	t.Emit(fact)
}

// Survey puts the weather on the top line.
func (w *Weather) Survey(s model.Scene, o *model.Overview) {
	if !w.On(s.Campaign) {
		return
	}
	today := w.Today(s)
	reading := model.Reading{Label: "Weather", Value: cmp.Or(today.Name, "To be rolled"), Icon: today.Icon(), Do: "weather", Pending: today.Name == ""}
	if today.Harsh {
		reading.Remark = "harsh"
	}
	o.Readings = append(o.Readings, reading)
}
