package journey

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// MaxRoutes bounds a campaign's routes.
const MaxRoutes = 10_000

// Route joins two places, both ways (J2). Its legs run from the one to the other.
type Route struct {
	From model.ID `json:"from"`
	To   model.ID `json:"to"`
	Legs []Leg    `json:"legs"`
	key  string
}

func routeKey(a, b model.ID) string {
	return name + "/route " + min(a.String(), b.String()) + " " + max(a.String(), b.String())
}

func newRoute(from, to model.ID, legs []Leg) *Route {
	return &Route{From: from, To: to, Legs: legs, key: routeKey(from, to)}
}

// Key is the same either way round, so two places have one route between them.
func (r *Route) Key() string { return r.key }

// Check refuses impossible legs.
func (r *Route) Check() error {
	r.key = routeKey(r.From, r.To)
	return checkLegs(r.Legs)
}

// Using is for encounter.User.
func (r *Route) Using(c *model.Campaign, table, instead string) (string, model.Record) {
	legs, uses := slices.Clone(r.Legs), false
	for i := range legs {
		if strings.EqualFold(legs[i].Table, table) {
			legs[i].Table, uses = instead, true
		}
	}
	if !uses {
		return "", nil
	}
	from, _ := c.Place(r.From)
	to, _ := c.Place(r.To)
	return "the route from " + from.Name + " to " + to.Name, newRoute(r.From, r.To, legs)
}

// Routes lists a campaign's routes.
func Routes(c *model.Campaign) []*Route { return model.RecordsOf[*Route](c) }

// Between finds the route that joins two places, or returns nil.
func Between(c *model.Campaign, a, b model.ID) *Route {
	return model.RecordOf[*Route](c, routeKey(a, b))
}

// Leaving is the route's legs as they come from one of its ends, and the other end.
func (r *Route) Leaving(place model.ID) ([]Leg, model.ID) {
	if place == r.From {
		return r.Legs, r.To
	}
	legs := slices.Clone(r.Legs)
	slices.Reverse(legs)
	return legs, r.From
}

// SetRoute joins two known places, in place of any route between them, or removes that.
type SetRoute struct {
	From, To string
	Legs     []Leg
	Remove   bool
}

// Fields are its ends and its legs.
func (c *SetRoute) Fields(s model.Scene) []form.Field {
	places := s.Campaign.PlaceOptions()
	return []form.Field{
		{Key: "from", Label: "From", Value: form.Line(&c.From), Options: places, Open: true, Required: true},
		{Key: "to", Label: "To", Value: form.Line(&c.To), Options: places, Open: true, Required: true},
		{Key: "legs", Label: "Legs", Hint: "3 forest, 2 hills by road", Value: legList{&c.Legs, s}},
		{Key: "remove", Label: "Remove the route", Value: form.Bool(&c.Remove), Fixed: true},
	}
}

func known(t *model.Turn, key, name string) model.Place {
	place, found := t.Campaign.PlaceNamed(name)
	if !found {
		t.Fail(form.Errorf(key, "no place is called %.60q", name))
	}
	return place
}

// Run saves or removes it. A party that has set out keeps the legs as they were.
func (c *SetRoute) Run(t *model.Turn) {
	from, to := known(t, "from", c.From), known(t, "to", c.To)
	if from.ID == to.ID {
		t.Fail(form.Errorf("to", "a route joins two different places"))
	}
	t.Label = "route to " + to.Name
	if !c.Remove {
		keepRoute(t, from, to, c.Legs)
		return
	}
	if Between(t.Campaign, from.ID, to.ID) == nil {
		t.Refuse("no route joins %s and %s", from.Name, to.Name)
	}
	t.Label, t.Campaign.Records = "removing the "+t.Label, t.Campaign.Records.Without(routeKey(from.ID, to.ID))
	t.Arrange("The route from %s to %s is removed", from.Name, to.Name)
}

func keepRoute(t *model.Turn, from, to model.Place, legs []Leg) {
	if err := checkLegs(legs); err != nil {
		t.Fail(form.Errorf("legs", "%s", err))
	}
	t.Campaign.Records = t.Campaign.Records.With(newRoute(from.ID, to.ID, slices.Clone(legs)))
	if len(Routes(t.Campaign)) > MaxRoutes {
		t.Refuse("a campaign has %d routes at most", MaxRoutes)
	}
	t.Arrange("The route from %s to %s is %s", from.Name, to.Name, legList{to: &legs})
}

// forget follows a change to the places: routes go with their ends, but no place goes from under a journey.
func forget(t *model.Turn) {
	c, kept := t.Campaign, map[model.ID]bool{{}: true}
	for _, place := range c.Places {
		kept[place.ID] = true
	}
	c.Records = slices.DeleteFunc(slices.Clone(c.Records), func(record model.Record) bool {
		r, ok := record.(*Route)
		return ok && (!kept[r.From] || !kept[r.To])
	})
	for _, p := range c.Parties {
		if trip := TripOf(p); trip != nil && (!kept[trip.Came] || slices.ContainsFunc(trip.Ahead, func(s Step) bool { return !kept[s.Ends] })) {
			t.Refuse("%s is on its way to or from that place", p.Name)
		}
	}
}
