package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

// Opened is what a character has left of the portions that they have started on.
type Opened struct {
	Food  form.Figure `json:"food,omitempty"`
	Drink form.Figure `json:"drink,omitempty"`
}

func (o *Opened) of(need model.Need) *form.Figure {
	if need == model.Food {
		return &o.Food
	}
	return &o.Drink
}

// meal is how much of a supply an actor takes at once.
func (c *Camp) meal(a *model.Actor, ways *Ways, need model.Need) form.Figure {
	if c.Daily == nil || need == model.Sleep {
		return form.Whole * form.Figure(ways.portions(need))
	}
	return c.Daily(a, need) * form.Figure(ways.portions(need))
}

// measure is how many whole portions an actor's meal starts on, and what is then left of those.
func (c *Camp) measure(a *model.Actor, ways *Ways, need model.Need) (portions int, left form.Figure) {
	lack := c.meal(a, ways, need) - *ways.Opened.of(need)
	portions = wholes(max(0, lack))
	return portions, form.Whole*form.Figure(portions) - lack
}

func wholes(amount form.Figure) int { return int((amount + form.Whole - 1) / form.Whole) }

// keep leaves a character so much of an opened portion.
func keep(ch *model.Character, need model.Need, left form.Figure) {
	if *WaysOf(ch).Opened.of(need) != left {
		changeWays(ch, func(w *Ways) { *w.Opened.of(need) = left })
	}
}

// mouths counts the portions of a supply that so many days take, were the party to camp away from any river.
// Animals that graze here are left out.
func (c *Camp) mouths(s model.Scene, need model.Need, days int) (people, animals int) {
	place := s.Place()
	var theirs, animal form.Figure
	for ch := range s.Party.Active() {
		if !c.requires(ch, &c.Needs[0], &place) {
			continue
		}
		actor := s.With(ch).Actor(model.Order{})
		if meal := c.meal(&actor, WaysOf(ch), need); ch.Kind == model.Animal {
			animal += meal
		} else {
			theirs += meal
		}
	}
	people = wholes(theirs * form.Figure(days))
	return people, wholes((theirs+animal)*form.Figure(days)) - people
}
