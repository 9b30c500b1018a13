package fifth

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

// terms are how a party has chosen to travel. They outlast a journey.
type terms struct {
	Pace      string   `json:"pace,omitempty"`
	By        string   `json:"by,omitempty"` // mounts or a ship, if not on foot
	Navigator model.ID `json:"navigator,omitzero"`
	Navigated int      `json:"navigated,omitempty"` // the last day with a navigator's check
}

const (
	termsName = "pace"
	mounts    = "mounts"
)

var usualTerms terms

func termsOf(p *model.Party) *terms { return cmp.Or(model.StateOf[*terms](p.States), &usualTerms) }

func (*terms) Owner() string { return termsName }

// Public leaves out the navigator's check, which would tell that there is no path.
func (c *terms) Public(secrets model.Secrets) model.State {
	public := terms{Pace: c.Pace, By: c.By}
	if !secrets[c.Navigator] {
		public.Navigator = c.Navigator
	}
	if public == usualTerms {
		return nil
	}
	return &public
}

var paced = model.Phrase{Kind: "paced", Rule: "D2", Text: "The party {is|was} to travel {text}.", Tone: model.Routine, Topic: model.OfTime}

// setTerms changes them. Setting out runs it too.
type setTerms struct {
	pace, by, navigator string
	game                *game
}

func (c *setTerms) Fields(s model.Scene) []form.Field {
	now := termsOf(s.Party)
	c.pace, c.navigator = paceOf(now.Pace).String(), s.Party.Member(now.Navigator).Ref().Name
	ways := []form.Option{{Label: "On foot"}, {Value: mounts, Label: "Mounts"}}
	for _, v := range c.game.Vessels {
		ways = append(ways, form.Choices(v.Name)...)
	}
	if now.By == mounts || c.game.vessel(now.By) != nil {
		c.by = now.By
	}
	return []form.Field{
		{Key: "pace", Label: "Pace", Value: or(&c.pace, normal.String()), Options: form.Choices(paceNames...)},
		{Key: "navigator", Label: "Navigator", Value: form.Line(&c.navigator), Options: s.Party.Names(form.Option{Label: "The best at Survival"}), More: true},
		{Key: "by", Label: "By", Value: form.Line(&c.by), Options: ways, More: true},
	}
}

func (c *setTerms) Run(t *model.Turn) {
	t.Label = "the pace"
	was := termsOf(t.Party)
	now := terms{Pace: strings.TrimPrefix(c.pace, normal.String()), By: c.by, Navigator: t.Party.Named(c.navigator).Ref().ID, Navigated: was.Navigated}
	if now == *was {
		return
	}
	t.Party.States = t.Party.States.With(&now)
	fact := paced.For(nil, "")
	switch fact.Text = "at a " + c.pace + " pace"; c.by {
	case "":
	case mounts:
		fact.Text += ", mounted"
	default:
		fact.Text += ", and by " + c.by + " where that can go"
	}
	if guide := t.Party.Member(now.Navigator); guide != nil {
		fact.Text, fact.Other = fact.Text+", with "+guide.Name+" to find the way", guide.Ref()
	}
	t.Emit(fact)
}

// pacer is the procedure that keeps the terms, and what moves a journey on.
type pacer struct {
	model.Idle
	game *game
}

func (pacer) Part() model.Part                        { return model.Part{Name: termsName, Version: 1} }
func (pacer) Decode(data []byte) (model.State, error) { return model.DecodeState[terms](data) }
func (p pacer) Terms() model.Command                  { return &setTerms{game: p.game} }

func (p pacer) Extend(spec *model.Spec) {
	spec.Verbs = append(spec.Verbs, model.Verb{
		Do: "pace", Label: "Pace, navigator and transport", Scope: model.OnParty, New: p.Terms,
		About: "Fast: disadvantage on Perception, Survival and Stealth. Normal: on Stealth. Slow: advantage on Perception and Survival.",
	})
}

func (p pacer) Speed(s model.Scene, leg *journey.Leg) form.Figure {
	how, hours := p.game.gait(s, leg), form.Figure(p.game.March.Hours)
	if how.borne() {
		hours = 24
	}
	return hours * p.game.milesAnHour(&how, false)
}

func (p pacer) Borne(s model.Scene, leg *journey.Leg) bool {
	v := p.game.vessel(termsOf(s.Party).By)
	return v != nil && v.AllDay && (v.Flies || p.game.terrainOf(leg).Water)
}

var paceEffects = [...]string{
	"Advantage on Perception (+5 passive) and Survival.", "Disadvantage on Stealth.", "Disadvantage on Perception (-5 passive), Survival and Stealth.",
}

// Survey says how the journey goes, and what the weather and the load call for.
func (p pacer) Survey(s model.Scene, o *model.Overview) {
	g := p.game
	for _, terrain := range g.Terrains {
		o.Terrains = append(o.Terrains, terrain.Name)
	}
	o.Notices = slices.Concat(o.Notices, g.weatherNotices(s), g.loadNotices(s))
	if o.Progress == nil {
		return
	}
	o.Progress.Offers = slices.Insert(o.Progress.Offers, 0, model.Offer{Label: "Change the pace", Do: "pace", Icon: "footprints"})
	trip := journey.TripOf(s.Party)
	if trip == nil {
		return
	}
	leg := &trip.Ahead[0].Leg
	how := g.gait(s, leg)
	detail := []string{o.Progress.Detail, form.Capital(journey.Of(g.spec).Words(p.Speed(s, leg))) + " a day " + how.String() + "."}
	switch {
	case how.vessel != nil:
	case how.ground.Water:
		detail = append(detail, "No ship is chosen.")
	default:
		detail = append(detail, paceEffects[how.pace-slow])
	}
	if leg.Traits.Has(highAltitude) {
		detail = append(detail, "At this altitude an hour tires like two.")
	}
	o.Progress.Detail = strings.Join(append(detail, fmt.Sprintf("Search DC %d; encounters at %s × 10 ft.", how.ground.Search, how.ground.Sight)), " ")
}
