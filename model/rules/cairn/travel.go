package cairn

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/model/words"
)

// PathRules are the watches that a path adds to a leg.
type PathRules struct {
	Road   int `toml:"road" label:"Watches added on a road" rule:"K4 T" range:"0,100"`
	Trail  int `toml:"trail" label:"On a trail" rule:"K4 T" range:"0,100"`
	NoPath int `toml:"none" label:"With no path" rule:"K4 T" range:"0,100"`
}

// Terrain is the watches that a terrain adds to a leg.
type Terrain struct {
	Name    string `toml:"name" label:"Terrain" required:"yes"`
	Watches int    `toml:"watches" label:"Watches added" range:"0,100"`
}

// Toll is what a kind of weather costs those who travel in it.
type Toll struct {
	Weather string `toml:"weather" label:"Weather" required:"yes"`
	Costs   string `toml:"costs" label:"A Fatigue or a watch" options:"either,both,no travel" lower:"yes" required:"yes"`
	Harder  bool   `toml:"harder" label:"The terrain is a step harder"`
}

// perilous is the hardest terrain.
const perilous = 2

// difficulty is that of the hardest of some terrains, and of all of them together. One that isn't listed is easy (K43).
func (g *game) difficulty(terrains []string) (hardest, sum int) {
	for _, listed := range g.Terrains {
		if slices.ContainsFunc(terrains, func(name string) bool { return words.Key(name) == words.Key(listed.Name) }) {
			hardest, sum = max(hardest, listed.Watches), sum+listed.Watches
		}
	}
	return hardest, sum
}

// length is rules K4, K5 and K8.
func (g *game) length(leg *journey.Leg) form.Figure {
	_, terrain := g.difficulty(leg.Terrain)
	path := map[journey.Path]int{journey.Road: g.Paths.Road, journey.Trail: g.Paths.Trail, journey.NoPath: g.Paths.NoPath}[leg.Path]
	return max(min(leg.Distance, form.Whole), leg.Distance+form.Figure(terrain+path+leg.Adjust)*form.Whole)
}

// tollsByKind has the tolls under the names that the kinds of weather have.
func (c *Config) tollsByKind() []Toll {
	tolls := slices.Clone(c.Tolls)
	for i := range tolls {
		kind, _ := c.Weather.Kind(tolls[i].Weather)
		tolls[i].Weather = kind.Name
	}
	return tolls
}

var noToll Toll

func (g *game) toll(kind string) *Toll {
	for i := range g.tolls {
		if g.tolls[i].Weather == kind {
			return &g.tolls[i]
		}
	}
	return &noToll
}

func (g *game) weatherbound(s model.Scene) string {
	if today := g.sky.Overhead(s); g.toll(today).Costs == "no travel" {
		return "nobody can travel in " + today + " weather"
	}
	return ""
}

// hardships are rules K12, K17 and K43. The weather is charged in the day's first watch of travel.
func (g *game) hardships(t *model.Turn) {
	moves := func(a model.Actor) bool { return a.Is.Moves }
	if !slices.ContainsFunc(t.Actors, moves) {
		return
	}
	toll, trip := g.toll(g.sky.Brave(t)), journey.TripOf(t.Party)
	tires, delays := toll.Costs == "both", toll.Costs == "both" || toll.Costs == "either"
	if toll.Costs == "either" && t.Asking() {
		tires = t.Choose(nil, model.Choice{
			What: "weather", Title: "The weather is " + toll.Weather + ".", Prompt: "What does it cost?", Suggested: []string{"watch"},
			Options: []form.Option{{Value: "watch", Label: "A watch more"}, {Value: "fatigue", Label: "A Fatigue each"}},
		})[0] == "fatigue"
		delays = !tires
	}
	unslept := false
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Moves && a.Kind != model.Unliving {
			if unslept = unslept || of(a.Character).Unslept; tires && a.Text(penalty) != model.Waived {
				g.tire(t, a.Character, "K12", "the weather")
			}
		}
	}
	if trip == nil {
		return
	}
	if delays {
		journey.Delay(t, "K12", "the weather", form.Whole)
	}
	if toll.Harder || unslept {
		if hardest, _ := g.difficulty(trip.Ahead[0].Terrain); hardest < perilous {
			journey.Delay(t, "K43", "harder going", form.Whole)
		}
	}
}
