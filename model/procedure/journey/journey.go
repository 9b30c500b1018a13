// Package journey is the procedure of routes, and of a party's progress along them (J2 to J7).
package journey

import (
	"errors"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/weather"
	"bivouac/model/words"
)

const name = "journey"

// Lost is the house rules of getting lost (J6).
type Lost struct {
	Road   int `toml:"road" label:"Chance in 6 of getting lost on a road" rule:"J6 R" range:"0,6"`
	Trail  int `toml:"trail" label:"On a trail" rule:"J6 R" range:"0,6"`
	NoPath int `toml:"none" label:"With no path" rule:"J6 R" range:"0,6"`
}

func (l *Lost) on(path Path) int {
	switch path {
	case Road:
		return l.Road
	case Trail:
		return l.Trail
	}
	return l.NoPath
}

// Journey is the procedure, on one game's terms.
type Journey struct {
	model.Idle
	// Unit is what distances are in, Hint what a leg's distance is, and Cites the id of the game's rule on speed.
	Unit, Hint, Cites string
	Speed             form.Figure // in a watch
	// Halves is set if speed is halved by harsh weather, and by the lack of a path (J5).
	Halves  bool
	Lost    *Lost
	Weather *weather.Weather
	// Roams is set if the ground covered is told even without a journey.
	Roams bool

	// The rest may be nil.

	// Pacer takes the place of Speed, Halves, Drag and Navigate.
	Pacer Pacer
	// Length is a leg's length, where that is more than its distance.
	Length func(leg *Leg) form.Figure
	// Drag says what a character has that halves the party's speed, and whether that is secret.
	Drag func(ch *model.Character) (what string, secret bool)
	// Navigate is the save by which a character can find a way without a path, if they can try.
	Navigate func(ch *model.Character) (model.Die, bool)
}

// Of finds a game's journeys. Every game has them.
func Of(spec *model.Spec) *Journey {
	j, _ := model.ProcedureOf[*Journey](spec)
	return j
}

// The kinds of fact. The players are told of none.
var (
	setOut = model.Phrase{Kind: "set-out", Rule: "J3", Text: "The party {sets|set} out for {what}, {text} away.", Topic: model.OfTime}
	// Covered has the distance as N.
	Covered = model.Phrase{Kind: "travelled", Text: "The party {covers|covered} {text}.", Tone: model.Routine, Topic: model.OfTime}
	stalled = model.Phrase{Kind: "stalled", Rule: "J3", Text: "The party {makes|made} no progress: {text}.", Tone: model.Bad, Topic: model.OfTime}
	delayed = model.Phrase{Kind: "delayed", Text: "The leg {takes|took} {text} longer, for {why}.", Tone: model.Bad, Topic: model.OfTime}
)

// Part names the procedure in a campaign's file.
func (*Journey) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Decode reads a party's trip.
func (*Journey) Decode(data []byte) (model.State, error) {
	trip := new(Trip)
	err := model.DecodeSaved(data, trip)
	if err == nil && (len(trip.Ahead) == 0 || trip.To() == model.ID{} || slices.ContainsFunc(trip.Ahead, func(s Step) bool { return s.Left <= 0 })) {
		err = errors.New("its journey leads nowhere")
	}
	return trip, err
}

// DecodeRecord reads a route, or the map's picture.
func (*Journey) DecodeRecord(key string, data []byte) (model.Record, error) {
	if key == pictureKey {
		return model.DecodeRecord[Picture](data)
	}
	return model.DecodeRecord[Route](data)
}

// Extend adds the verbs.
func (*Journey) Extend(spec *model.Spec) {
	spec.Phrases = append(spec.Phrases, setOut, Covered, stalled, delayed)
	spec.Verbs = append(spec.Verbs,
		model.Verb{Do: "route", Label: "Route", About: "It can be travelled both ways.", New: func() model.Command { return new(SetRoute) }},
		model.Verb{Do: "set-out", Label: "Set out", Scope: model.OnParty, About: "They make progress in each watch in which all of them travel.", New: func() model.Command { return new(SetOut) }},
		model.Verb{Do: "turn-back", Label: "Turn back", Barred: notUnderway, New: func() model.Command { return turnBack{} }},
		model.Verb{Do: "travel-on", Label: "Travel on", About: "Plays by standing orders until something needs you.", Barred: notUnderway, New: func() model.Command { return travelOn{} }},
	)
}

// LengthOf is a leg's length, in the game's Unit.
func (j *Journey) LengthOf(leg *Leg) form.Figure {
	if j.Length == nil {
		return leg.Distance
	}
	return j.Length(leg)
}

// Words says a distance: "2½ regions", "½ of a region".
func (j *Journey) Words(distance form.Figure) string {
	n := max(distance, form.Whole/8).Roughly()
	switch {
	case n == "1":
		return "1 " + j.Unit
	case distance < form.Whole:
		return n + " of a " + j.Unit
	}
	return n + " " + words.Noun(2, j.Unit)
}

// quarter is as finely as the distance left is shown, since "12⅜ of 14" reads as a percentage.
const quarter = form.Whole / 4

// Survey adds how far is left, and why the coming watch would cover what it does.
func (j *Journey) Survey(s model.Scene, o *model.Overview) {
	trip, onward := TripOf(s.Party), model.Offer{Label: "Travel on", Do: "travel-on", Icon: "fast-forward"}
	if trip == nil {
		if s.Party.Underway { // this is all that the players know
			o.Progress = &model.Progress{Title: "On the way", Onward: onward}
		}
		return
	}
	to, _ := s.Campaign.Place(trip.To())
	leg, whole := &trip.Ahead[0].Leg, trip.Covered+trip.Left()
	detail := leg.Name() + "."
	switch {
	case leg.Path != NoPath && len(leg.Terrain) > 0:
		detail = leg.Name() + ", by " + string(leg.Path) + "."
	case leg.Path == NoPath && !j.Halves:
		detail = leg.Name() + ", with no path."
	}
	if j.Length == nil && j.Pacer == nil { // otherwise a watch is the very unit, or the game says
		going := j.going(s, slices.Collect(s.Party.Active()), s.Campaign.Watches().End(s.Party.Now)-s.Party.Now, true)
		distance := going.speed(leg.Path == NoPath) * going.time / form.Whole
		detail += " A watch's travel covers " + j.Words(distance) + going.how() + "."
	}
	o.Progress = &model.Progress{
		Title: "To " + to.Name, Left: max((trip.Left()+quarter/2)/quarter*quarter, quarter).Roughly() + " of " + j.Words(whole) + " left", Done: float64(trip.Covered) / float64(whole),
		Detail: detail,
		Onward: onward,
		Offers: []model.Offer{{Label: "Turn back", Do: "turn-back", Icon: "undo-2", Ready: true}, {Label: "Go somewhere else", Do: "set-out", Icon: "map-pin"}},
	}
}
