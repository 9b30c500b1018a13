package murdham

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/weather"
)

// TravelRule is the numbers of carrying and of covering ground (M16).
type TravelRule struct {
	Free        int `toml:"free_bulk" label:"Bulk carried before being Encumbered" rule:"M16 B" range:"0,1000"`
	Most        int `toml:"most_bulk" label:"The limit of bulk" rule:"M16 B" range:"0,1000"`
	SturdyTimes int `toml:"sturdy_times" label:"A sturdy animal multiplies both by" rule:"M16 B" range:"1,100"`
	Regions     int `toml:"regions" label:"Regions travelled in a watch" rule:"M16 B" range:"1,100"`
}

func (g *game) capacity(ch *model.Character) (free, most form.Figure) {
	unit := form.Whole
	if ch.Kind == model.Animal && ch.Can(sturdy) {
		unit *= form.Figure(g.Load.SturdyTimes)
	}
	return unit * form.Figure(g.Load.Free), unit * form.Figure(g.Load.Most)
}

func (g *game) encumbered(ch *model.Character) bool {
	free, _ := g.capacity(ch)
	return g.spec.Load(&ch.Pack) > free
}

// weighStock gives the stock the room that everyone, porters and animals too, has before being Encumbered.
func (g *game) weighStock(s model.Scene) (load, room form.Figure) {
	for ch := range s.Party.Active() {
		free, _ := g.capacity(ch)
		room += max(0, free-g.spec.Load(&ch.Pack))
	}
	return g.spec.Load(&s.Party.Stock), room
}

// journeys are rules M16 and J5.
func (g *game) journeys(sky *weather.Weather) *journey.Journey {
	return &journey.Journey{
		Unit: "region", Hint: "Regions, of about 10 km", Cites: "M16", Speed: form.Figure(g.Load.Regions) * form.Whole,
		Halves: true, Roams: true, Lost: &g.Lost, Weather: sky, Drag: g.drag,
		Navigate: func(ch *model.Character) (model.Die, bool) {
			return g.save(ch, wit, "J5", "WIT save to navigate"), ch.Pack.Held(navigationTools) > 0
		},
	}
}

var navigationTools = model.KeyOf("navigation tools")

func (g *game) drag(ch *model.Character) (what string, secret bool) {
	if limp := ch.Condition(hobbled); limp != nil {
		return "limp", ch.Secret || limp.Secret
	} else if g.encumbered(ch) {
		what = "load"
	}
	return what, ch.Secret
}
