package camp

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Describe adds a character's week, wages and settled needs.
func (c *Camp) Describe(s model.Scene, d *model.Display) {
	ch, ways, place := s.Who, WaysOf(s.Who), s.Place()
	if ch.Booked > 0 {
		left := s.Campaign.Watches().Left(0, ch.Booked)
		d.Tags = append(d.Tags, model.Tag{Name: "Full rest", Detail: left + " left", Tone: model.Good, About: "Any other activity breaks it off."})
	}
	for _, need := range c.Needs {
		if how := *ways.settled(need.Need); how != "" {
			d.Tags = append(d.Tags, model.Tag{Name: form.Capital(need.Need.String()), Detail: string(how), About: "It counts for the next rest.", Reminder: true})
		}
	}
	if ch.Owed > 0 {
		d.Tags = append(d.Tags, model.Tag{Name: "Owed", Detail: s.Campaign.Money(ch.Owed), Tone: model.Bad, About: "Back wages are paid as soon as they can be."})
	}
	if ch.Wage > 0 {
		d.Asides = append(d.Asides, s.Campaign.Money(ch.Wage)+" a day")
	}
	if ch.Kind == model.Animal && !c.requires(ch, &c.Needs[0], &place) {
		d.Asides = append(d.Asides, "grazes here")
	}
	if ways.Appetite > 1 {
		d.Asides = append(d.Asides, fmt.Sprint("eats for ", ways.Appetite))
	}
	if !ways.Ranged.IsZero() && slices.Contains(c.Asks, "ranged") {
		d.Notes = append(d.Notes, "Ranged "+ways.Ranged.String())
	}
}

// Survey adds the party's stores, and the way on with a week that was stopped.
func (c *Camp) Survey(s model.Scene, o *model.Overview) {
	for _, need := range s.Campaign.Spec().Consumed() {
		people, animals := c.mouths(s, need.Need, 1)
		store := model.Store{NeedSpec: need, N: s.Party.Held(s.Provisions(need.Need)...), Mouths: people + animals}
		if fodder := s.Party.Held(c.Fodder); need.Need == model.Food && people > 0 {
			store.N += min(fodder, store.N/people*animals) // it is no use once the people have nothing
		} else if need.Need == model.Food {
			store.N += fodder
		}
		o.Stores = append(o.Stores, store)
	}
	if lack := c.bedsLacking(s); lack > 0 {
		o.Gear = append(o.Gear, form.Count{Name: string(c.need(model.Sleep).Item), N: lack})
	}
	for _, ch := range s.Party.Members {
		o.Terrains = append(o.Terrains, WaysOf(ch).Habitat...)
	}
	if s.Party.HasBooking() {
		o.Offers = append(o.Offers, model.Offer{Label: "Go on with the full rest", Do: "full-rest", Icon: "house"})
	}
}

// bedsLacking is how many would have none for a night in the wild.
func (c *Camp) bedsLacking(s model.Scene) int {
	lack := -s.Party.Held(s.Supplies(model.Sleep)...)
	for ch := range s.Party.Active() {
		if c.requires(ch, c.need(model.Sleep), &model.Place{}) {
			lack++
		}
	}
	return max(0, lack)
}
