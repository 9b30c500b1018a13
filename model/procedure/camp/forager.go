package camp

import "bivouac/model"

// Forage is the activity of finding food.
const Forage model.Activity = "forage"

// Found is why food then comes into a pack.
const Found = "foraged"

// Foraging describes Forage. Whoever barred names can't do it; that may be nil.
func Foraging(barred func(s model.Scene) string) model.ActivitySpec {
	return model.ActivitySpec{
		Key: Forage, Present: "forages", Past: "foraged", Title: "foraging", Icon: "leaf", Gathers: true,
		Barred: func(s model.Scene) string {
			switch {
			case s.InSettlement():
				return "there is no foraging in a settlement"
			case s.Who == nil || barred == nil:
				return ""
			}
			return barred(s)
		},
	}
}

// Forager is a game's way of finding food, as the log and the odds need to know it.
type Forager interface {
	// Odds is what a watch's foraging is worth to s.Who, with these others out too.
	Odds(s model.Scene, alongside []model.ID) Odds
	// Chances has the chance of each result that an attempt can have, where that is always the same.
	Chances() []RowOdds
}

// Gamble is a Forager whose finds can be unsafe, and which perish.
type Gamble interface {
	// Finds are the safe food that is eaten first, and the dubious food that is eaten last.
	Finds() (fresh, dubious model.ItemKey)
	// Digest applies the eating of dubious food.
	Digest(t *model.Turn, ch *model.Character, find int)
}

// ForageDie is what a forager's first die is rolled for, in questions and facts.
const ForageDie = "foraging"

// Odds is what a watch's foraging is worth to one forager in one place.
type Odds struct {
	Rolls    int     // in the watch
	Any      float64 // the chance of some food in the watch
	Expected float64 // rations in the watch
	Rows     []RowOdds
}

// RowOdds is one result's part in a single roll.
type RowOdds struct {
	model.Faces
	Name     string
	Chance   float64 // of rolling it
	Food     float64 // of rolling it and getting food
	Expected float64 // rations
	Why      string  // why it can give nothing
}

// Attempt numbers the dice and facts of what follows as one line of the foraging log, until done is called.
func Attempt(t *model.Turn) (done func()) {
	t.Campaign.Serials.Finds++
	t.Find = t.Campaign.Serials.Finds
	return func() { t.Find = 0 }
}
