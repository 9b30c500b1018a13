package fifth

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// LoadRules are the numbers of carrying.
type LoadRules struct {
	Slows    bool      `toml:"slows" label:"Someone who carries too much slows the party" rule:"D27 R"`
	Coins    int       `toml:"coins" label:"Coins to the pound" rule:"D24 T" range:"1,10000"`
	Pull     int       `toml:"pull" label:"An animal pulls so many times what it carries" rule:"D28 T" range:"1,100"`
	Animals  []Beast   `toml:"animal" label:"Animals" rule:"D28 T" grid:"yes"`
	Vehicles []Vehicle `toml:"vehicle" label:"Drawn vehicles" rule:"D28 T" grid:"yes"`
}

// Beast is an animal that can be bought.
type Beast struct {
	Name    string      `toml:"name" label:"Animal" required:"yes" lower:"yes"`
	Carries int         `toml:"carries" label:"Carries, in lb" range:"0,100000"`
	Price   model.Price `toml:"price" label:"Price"`
}

// Vehicle is something that animals pull.
type Vehicle struct {
	Name   string      `toml:"name" label:"Vehicle" required:"yes" lower:"yes"`
	Weight form.Figure `toml:"weight" label:"Weighs, in lb"`
	Price  model.Price `toml:"price" label:"Price"`
}

// items are the gear, with the animals and the vehicles.
func (c *Config) items() []model.Item {
	items := slices.Clone(c.Gear)
	for _, b := range c.Load.Animals {
		items = append(items, model.Item{Name: b.Name, Price: b.Price, About: fmt.Sprintf("It carries %d lb. Add it as a character to have it eat.", b.Carries)})
	}
	for _, v := range c.Load.Vehicles {
		items = append(items, model.Item{Name: v.Name, Price: v.Price, Load: v.Weight, About: fmt.Sprintf("Animals pull %d times what they carry.", c.Load.Pull)})
	}
	return items
}

// capacity is rules D27 and D28. An animal is known by its species, or else by its name.
func (g *game) capacity(ch *model.Character) form.Figure {
	s := of(ch)
	if s.Capacity > 0 {
		return form.Figure(s.Capacity) * form.Whole
	}
	if ch.Kind == model.Animal {
		species := words.Key(cmp.Or(ch.Role, ch.Name))
		for _, b := range g.Load.Animals {
			if words.EndsIn(species, b.Name) {
				return form.Figure(b.Carries) * form.Whole
			}
		}
	}
	return form.Figure(s.Strength.Now()) * g.size(s).Carries
}

// weight is that of a pack, with its money in the fewest coins that are printed (D24). A secret item
// weighs nothing, or the players could tell of it by their pace.
func (g *game) weight(pack *model.Pack) form.Figure {
	known := model.Pack{Items: slices.DeleteFunc(slices.Clone(pack.Items), func(s model.Stack) bool { return s.Secret })}
	coins, left := model.Money(0), pack.Coins/g.Currency.Smallest()
	for _, coin := range g.Currency {
		if !coin.Rare {
			coins, left = coins+left/model.Money(coin.Worth), left%model.Money(coin.Worth)
		}
	}
	return g.spec.Load(&known) + form.Figure(coins)*form.Whole/form.Figure(g.Load.Coins)
}

func (g *game) overloaded(ch *model.Character) bool { return g.weight(&ch.Pack) > g.capacity(ch) }

// weighStock gives the stock whatever everyone can still carry. With a vehicle, the animals pull instead.
func (g *game) weighStock(s model.Scene) (load, room form.Figure) {
	pull := form.Figure(1)
	if slices.ContainsFunc(g.Load.Vehicles, func(v Vehicle) bool { return s.Party.Stock.Held(model.KeyOf(v.Name)) > 0 }) {
		pull = form.Figure(g.Load.Pull)
	}
	for ch := range s.Party.Active() {
		most := g.capacity(ch)
		if ch.Kind == model.Animal {
			most *= pull
		}
		room += max(0, most-g.weight(&ch.Pack))
	}
	for _, b := range g.Load.Animals {
		room += form.Figure(b.Carries*s.Party.Held(model.KeyOf(b.Name))) * pull * form.Whole
	}
	return pounds(g.weight(&s.Party.Stock)), pounds(room)
}

// pounds rounds a weight down (D1).
func pounds(weight form.Figure) form.Figure { return weight - weight%form.Whole }

func (g *game) loadNotices(s model.Scene) []model.Notice {
	if load, room := g.weighStock(s); load > room {
		return []model.Notice{{Tone: model.Bad, Text: fmt.Sprintf("The stock weighs %s lb, and the party can carry %s lb more.", load, room)}}
	}
	return nil
}
