package journey

import (
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// SetOut starts a journey (J3): by the routes that there are, or by legs that are typed on the spot.
type SetOut struct {
	To     string // a place, or "To the tower: 3 forest, 2 hills by road"
	Legs   []Leg
	Via    []string
	Reveal bool
	terms  model.Command // the Pacer's
}

// Fields are where to, and how.
func (c *SetOut) Fields(s model.Scene) []form.Field {
	places := s.Campaign.PlaceOptions()
	var terms []form.Field
	if pacer := Of(s.Campaign.Spec()).Pacer; pacer != nil {
		c.terms = pacer.Terms()
		terms = c.terms.Fields(s)
	}
	return append([]form.Field{
		{Key: "to", Label: "To", Hint: "A place, known or new", Value: form.Line(&c.To), Options: places, Open: true, Required: true},
		{Key: "legs", Label: "By these legs", Hint: "The quickest routes; or 3 forest, 2 hills by road", Value: legList{&c.Legs, s}},
		{Key: "reveal", Label: "Tell the players of the place", Value: form.Bool(&c.Reveal)},
		{Key: "via", Label: "By way of", Value: &form.List{To: &c.Via}, Options: places, Open: true, More: true},
	}, terms...)
}

// destination finds the place that is meant, with or without its "to" and "the", or else names a new one.
func destination(c *model.Campaign, typed string) (place model.Place, found bool) {
	cut := func(text, word string) string {
		if len(text) > len(word) && strings.EqualFold(text[:len(word)], word) {
			return strings.TrimSpace(text[len(word):])
		}
		return text
	}
	bare := cut(typed, "to ")
	for _, name := range []string{typed, bare, cut(bare, "the "), "the " + bare} {
		if place, found = c.PlaceNamed(name); found {
			return place, true
		}
	}
	return model.Place{Name: form.Capital(bare)}, false
}

// Run sets out. Legs that are typed in a place are kept as a route, unless one joins the two already.
func (c *SetOut) Run(t *model.Turn) {
	j, legs := Of(t.Spec), c.Legs
	to, found := destination(t.Campaign, c.To)
	if where, typed, has := strings.Cut(c.To, ":"); has && !found && legs == nil {
		var err error
		if legs, err = ParseLegs(t.Spec, typed); err != nil {
			t.Fail(form.Errorf("to", "%s", err))
		}
		to, found = destination(t.Campaign, strings.TrimSpace(where))
	}
	switch err := checkLegs(legs); {
	case to.Name == "":
		t.Fail(form.Errorf("to", "name the place before the colon"))
	case legs == nil && !found:
		t.Fail(form.Errorf("to", "no place is called %.60q; to make one, give the legs that lead there, as in: 3 forest, 2 hills by road", to.Name))
	case legs != nil && err != nil:
		t.Fail(form.Errorf("legs", "%s", err))
	case legs != nil && len(c.Via) > 0:
		t.Fail(form.Errorf("via", "give legs or places to go by, not both"))
	case !found:
		to = t.KeepPlace(to)
	}
	if t.Failed() {
		return
	}
	if c.terms != nil {
		c.terms.Run(t)
	}
	trip := c.plan(t, to, legs)
	if t.Failed() {
		return
	}
	t.Label = "setting out for " + to.Name
	if c.Reveal {
		t.SetSecret(to.ID, false)
		to.Secret = false
		t.Emit(t.PlaceFact(model.Learned, to))
	}
	trip.Depart(t)
	fact := setOut.For(nil, to.Name)
	fact.Text = j.Words(trip.Left())
	t.Emit(fact)
}

func (c *SetOut) plan(t *model.Turn, to model.Place, legs []Leg) *Trip {
	j := Of(t.Spec)
	if legs == nil {
		var stops []model.ID
		for _, name := range c.Via {
			stops = append(stops, known(t, "via", name).ID)
		}
		trip, err := j.Way(t.Scene(nil), append(stops, to.ID)...)
		if err != nil {
			t.Fail(form.Errorf("to", "%s", err))
		}
		return trip
	}
	trip := &Trip{Origin: t.Party.Place, Came: t.Party.Place, Ahead: j.steps(legs, to.ID)}
	if old := TripOf(t.Party); old != nil && len(old.Behind) > 0 {
		trip.Origin, trip.Came, trip.Behind = old.Origin, old.Came, old.Behind
	} else if to.ID != t.Party.Place && Between(t.Campaign, t.Party.Place, to.ID) == nil {
		keepRoute(t, t.Place, to, legs)
	}
	return trip
}

func notUnderway(s model.Scene) string {
	if s.Party.Underway {
		return ""
	}
	return "the party hasn't set out for anywhere"
}

// turnBack sets out for where the journey began, or calls off one that has got nowhere.
type turnBack struct{ model.Bare }

func (turnBack) Run(t *model.Turn) {
	trip := TripOf(t.Party)
	if trip == nil {
		t.Refuse("the party hasn't set out for anywhere")
		return
	}
	home, found := t.Campaign.Place(trip.Origin)
	if !found {
		home, _ = t.Campaign.Place(trip.Came)
	}
	if home.ID == t.Place.ID {
		t.Party.Underway = false
		t.Arrange("The party stays at %s after all", home.Name)
	} else {
		(&SetOut{To: home.Name}).Run(t)
	}
	t.Label = "turning back"
}

// travelOn is rule J7.
type travelOn struct {
	model.Unseen
	model.Bare
}

func (travelOn) Run(t *model.Turn) {
	if TripOf(t.Party) == nil {
		t.Refuse("the party hasn't set out for anywhere")
	}
	start := t.Watches.Start(t.Party.Now)
	if t.PlaySpan(model.Stretch{Watches: model.MaxDays * len(t.Watches), Orders: model.StandingOrders, Hurried: true, Careful: true, Wary: true}) {
		t.Emit(model.Fact{Kind: model.Stopped, Text: "at the limit of " + form.Plural(model.MaxDays, "day")})
	}
	if t.Label = "stopping"; t.Watches.Start(t.Party.Now) > start {
		t.Label = "travelling " + t.Watches.Left(start, t.Party.Now)
	}
}
