package model

import (
	"slices"

	"bivouac/model/form"
)

// Requires reports whether a character needs supplies for this need here (M5, M6).
func (ch *Character) Requires(need Need, place *Place) bool {
	switch {
	case ch.Kind == Unliving, ch.Kind == Animal && ch.AtHome(*place):
		return false
	case need == Drink:
		return !place.Drinkable
	case need == Sleep:
		return ch.Kind != Animal && !ch.Can(Bushcraft)
	}
	return true
}

// Bushcraft is the skill of sleeping without a kit, and of foraging twice (M15).
const Bushcraft = "bushcraft"

// HasMeals reports whether the campaign's game has eating, lodging and foraging.
func (c *Campaign) HasMeals() bool { return slices.Contains(c.Rules.Activities(), Forage) }

// Store is how much of a supply a party has, and how many portions of it go each day.
type Store struct {
	N, Mouths int
}

// Days is how many whole days the store lasts. It means nothing without Mouths.
func (s Store) Days() int { return s.N / max(1, s.Mouths) }

// Short reports whether the store won't last the day.
func (s Store) Short() bool { return s.N < s.Mouths }

// Lasts words how long the store lasts; it is empty if nobody draws on it.
func (s Store) Lasts() string {
	switch {
	case s.Mouths == 0:
		return ""
	case s.N == 0:
		return "none"
	case s.Short():
		return "under a day"
	}
	return form.Plural(s.Days(), "day")
}

// Stores counts the party's food and water, were it to camp away from any river.
// Animals that graze here are left out.
func (s Scene) Stores() (food, water Store) {
	food.N, water.N = s.Party.Held(s.Provisions(Food)...), s.Party.Held(s.Provisions(Drink)...)
	place := s.Place()
	for ch := range s.Party.Active() {
		if s.Campaign.HasMeals() && ch.Requires(Food, &place) {
			food.Mouths += ch.Portions(Food)
		}
	}
	water.Mouths = food.Mouths
	return food, water
}
