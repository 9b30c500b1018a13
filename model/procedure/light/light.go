// Package light is the procedure of dungeon turns, and of what lights them (L1 to L3).
package light

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

const name = "light"

// TenMinutes is the usual length of a turn.
const TenMinutes model.Time = 10

// Rules are the house rules of turns and light.
type Rules struct {
	Every   int      `toml:"check_every" label:"Turns to an encounter check (0: only when you ask)" rule:"L1 R" range:"0,1000"`
	Sources []Source `toml:"light" label:"Lights" rule:"L3 R"`
}

// Source is a kind of light. Lighting it uses up its fuel or, if it takes none, itself.
type Source struct {
	Name    string `toml:"name" label:"Light" required:"yes"`
	Fuel    string `toml:"fuel" label:"Burns, if not itself"`
	Minutes int    `toml:"minutes" label:"Minutes (0: until put out)" range:"0,100000"`
}

// Lights is the procedure.
type Lights struct {
	model.Idle
	*Rules
	Turn model.Time
}

// Of finds a game's lights.
func Of(spec *model.Spec) *Lights {
	l, _ := model.ProcedureOf[*Lights](spec)
	return l
}

// The kinds of fact.
var (
	lit    = model.Phrase{Kind: "lit", Rule: "L2", Text: "{who} {lights|lit} the {what}.", Tone: model.Routine, Topic: model.OfSupplies, Public: model.ShowWhat}
	doused = model.Phrase{Kind: "doused", Rule: "L2", Text: "{who} {puts|put} out the {what}.", Tone: model.Routine, Topic: model.OfSupplies, Public: model.ShowWhat}
	burnt  = model.Phrase{Kind: "burnt-out", Rule: "L2", Topic: model.OfSupplies, Public: model.ShowWhat, Vary: func(_ *model.Spec, f *model.Fact) (string, model.Tone) {
		if f.N > 0 { // the next is about to be lit
			return "{who}'s {what} {burns|burnt} down.", model.Routine
		}
		return "{who}'s {what} {burns|burnt} out.", model.Plain
	}}
	turned = model.Phrase{Kind: "turn", Rule: "L1", Text: "Turn {now} {passes|passed}.", Total: "The party {explores|explored} for {span}.", Tone: model.Routine, Topic: model.OfTime, Public: model.ShowN | model.ShowLevels}
)

// Part names the procedure in a campaign's file.
func (*Lights) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Decode reads a character's flames.
func (*Lights) Decode(data []byte) (model.State, error) { return model.DecodeState[borne](data) }

// Extend adds the verbs.
func (l *Lights) Extend(spec *model.Spec) {
	spec.Phrases = append(spec.Phrases, lit, doused, burnt, turned)
	spec.Verbs = append(spec.Verbs,
		model.Verb{Do: "turn", Label: "Several turns", About: "They stop at an encounter, or when the last light goes out.", Scope: model.OnTime, New: func() model.Command { return &Turns{} }},
		model.Verb{Do: "light", Label: "Light a torch or lamp", Scope: model.OnCharacter, New: func() model.Command { return &Kindle{} }},
		model.Verb{Do: "douse", Label: "Put out a light", New: func() model.Command { return &Douse{} }},
	)
}

// Due is whenever the clock moves.
func (*Lights) Due() []model.Phase { return []model.Phase{model.ClockMoved} }

// Step tells of the lights that have just burnt out.
func (*Lights) Step(t *model.Turn, _ model.Phase) {
	for _, ch := range t.Party.Members {
		for _, f := range flames(ch) {
			if f.Ends > t.Party.Now-t.Span && f.Ends <= t.Party.Now {
				fact := f.fact(burnt, ch)
				if fact.At = f.Ends; t.InTurn && t.Party.Holds(ch, model.KeyOf(f.Fuel)) {
					fact.N = 1
				}
				t.Emit(fact)
			}
		}
	}
}

// Describe tags whoever bears a light.
func (*Lights) Describe(s model.Scene, d *model.Display) {
	for _, f := range flames(s.Who) {
		tag := model.Tag{Name: form.Capital(f.Name), Icon: "flame", Detail: f.Lasts(s.Party.Now), Reminder: true}
		offer := model.Offer{Label: "Put it out", Do: "douse", Given: []form.Setting{{Key: "item", Text: f.Name}}, Ready: true}
		switch {
		case f.Left > 0:
			tag.Detail, offer.Label, offer.Do = "out, "+tag.Detail+" left", "Light it again", "light"
		case f.renews(s.Party, s.Who):
			tag.Detail = ""
		case !f.Burns(s.Party.Now):
			continue
		}
		tag.Offers = []model.Offer{offer}
		d.Tags = append(d.Tags, tag)
	}
}

// Survey offers to put out the lights that no clock will.
func (*Lights) Survey(s model.Scene, o *model.Overview) {
	for _, l := range Borne(s) {
		if l.Length == 0 {
			o.Offers = append(o.Offers, model.Offer{
				Label: "Put out " + l.Bearer.Name + "'s " + l.Name, Do: "douse", Icon: "flame", Who: l.Bearer.ID, Given: []form.Setting{{Key: "item", Text: l.Name}}, Ready: true,
			})
		}
	}
}

// sources are the listed lights, and then any other item that serves as one, which lasts as the first does.
func (l *Lights) sources(spec *model.Spec) []Source {
	sources := slices.Clone(l.Sources)
	for _, item := range spec.Items {
		if item.Serves == name && !slices.ContainsFunc(sources, func(s Source) bool { return s.is(item.Name) }) {
			sources = append(sources, Source{Name: item.Name, Minutes: append(slices.Clip(l.Sources), Source{})[0].Minutes})
		}
	}
	return sources
}

func (s Source) is(item string) bool { return model.KeyOf(s.Name) == model.KeyOf(item) }

// burns is the item that a lighting uses up.
func (s Source) burns() string {
	if s.Fuel != "" {
		return s.Fuel
	}
	return s.Name
}

// AtHand lists the lights that s.Who could light.
func (l *Lights) AtHand(s model.Scene) []Source {
	return slices.DeleteFunc(l.sources(s.Campaign.Spec()), func(source Source) bool {
		f, borne := flameOf(s.Who, source.Name)
		if borne && (f.Left > 0 || f.Burns(s.Party.Now)) {
			return f.Left == 0
		}
		return !s.Party.Holds(s.Who, model.KeyOf(source.Name)) || !s.Party.Holds(s.Who, model.KeyOf(source.burns()))
	})
}
