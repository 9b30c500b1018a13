package fifth

import (
	"slices"
	"strings"

	"bivouac/model/dice"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/model/words"
)

// Terrain is one row of the table of terrains.
type Terrain struct {
	Name     string    `toml:"name" label:"Terrain" required:"yes" lower:"yes"`
	Also     string    `toml:"also" label:"Also typed as" lower:"yes"`
	Fastest  string    `toml:"fastest" label:"Fastest pace" options:"slow,normal,fast" required:"yes" lower:"yes"`
	Needs    string    `toml:"needs" label:"Its last step needs" lower:"yes"`
	Forage   int       `toml:"forage" label:"Forage DC" range:"1,40"`
	Navigate int       `toml:"navigate" label:"Navigate DC" range:"1,40"`
	Search   int       `toml:"search" label:"Search DC" range:"1,40"`
	Sight    dice.Expr `toml:"sight" label:"Encounters at, × 10 ft"`
	Water    bool      `toml:"afloat" label:"Ships sail it"`
}

// Vessel is a ship, and how fast it goes.
type Vessel struct {
	Name   string      `toml:"name" label:"Ship" required:"yes" lower:"yes"`
	Speed  form.Figure `toml:"speed" label:"Miles an hour"`
	AllDay bool        `toml:"all_day" label:"Goes day and night"`
	Flies  bool        `toml:"flies" label:"Flies"`
}

func (c *Config) terrainsByName() map[string]*Terrain {
	terrains := map[string]*Terrain{}
	for i, terrain := range slices.Backward(c.Terrains) {
		for name := range strings.SplitSeq(terrain.Also+","+terrain.Name, ",") {
			terrains[words.Key(strings.TrimSpace(name))] = &c.Terrains[i]
		}
	}
	delete(terrains, "")
	return terrains
}

// terrain finds the main one of a place's or a leg's terrains, which is the first (D4). It goes by the
// last word that it knows, so a pine forest is forest. An unknown one is the first of the table (D43).
func (g *game) terrain(typed string) *Terrain {
	main, _, _ := strings.Cut(typed, " and ")
	for main != "" {
		if terrain := g.terrains[words.Key(main)]; terrain != nil {
			return terrain
		}
		_, main, _ = strings.Cut(main, " ")
	}
	return &g.Terrains[0]
}

func (g *game) terrainOf(leg *journey.Leg) *Terrain {
	if len(leg.Terrain) == 0 {
		return &g.Terrains[0]
	}
	return g.terrain(leg.Terrain[0])
}
