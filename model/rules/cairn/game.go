package cairn

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/encounter"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// The names that the rules act on.
const (
	makeCamp model.Activity = "rest"
	explore  model.Activity = "explore"

	breather   = "breather"
	nightsRest = "night's rest"

	deprived  = "Deprived"
	critical  = "Critical Damage"
	paralysed = "Paralysed"
	delirious = "Delirious"

	bandage = "bandage"
	feed    = "animal feed"
)

// The numbers of a sheet, as facts name them.
var (
	attributeGauges = [...]*model.Gauge{str: {Name: "STR"}, dex: {Name: "DEX"}, wil: {Name: "WIL"}}
	hpGauge         = &model.Gauge{Name: "HP"}
	fatigueGauge    = &model.Gauge{Name: "Fatigue", Burden: true, Wears: true}
)

// The kinds of fact that only this game has.
var (
	breathed  = model.Phrase{Kind: "breather", Rule: "K20", Text: "The party {takes|took} a breather.", Topic: model.OfTime, Public: model.ShowWho}
	disturbed = model.Phrase{Kind: "disturbed", Rule: "K16", Text: "{who} {gets|got} no good from a broken rest.", Tone: model.Bad, Public: model.ShowWho}
	scarred   = model.Phrase{Kind: "scarred", Rule: "K33", Text: "{who} {takes|took} a scar: {what}.", Tone: model.Bad, Public: model.ShowWhat}
	absorbed  = model.Phrase{Kind: "absorbed", Rule: "K32", Text: "{who}'s armour {takes|took} the whole blow.", Public: model.ShowWho}
)

// What an order can say in this game, besides what the camp adds.
var (
	interrupted = &model.Option{Key: "interrupted", Label: "Sleep spoilt", Usual: "false", Offer: model.ForEveryone.During(makeCamp), Misfit: model.Unless("isn't resting, so has no sleep to spoil", makeCamp)}
	skilled     = &model.Option{Key: "skilled", Label: "Know-how or gear", Usual: "false", Offer: model.OnRequest.During(camp.Forage), Misfit: model.Unless("isn't foraging, so needs no know-how", camp.Forage)}
	penalty     = model.Waiver("penalty", "Going without", model.Always)
)

type game struct {
	*Config
	model.Lenient
	spec  *model.Spec
	camp  *camp.Camp
	tolls []Toll
	sky   *weather.Weather
}

func (g *game) Spec() *model.Spec      { return g.spec }
func (g *game) Sheets() model.Sheets   { return g }
func (g *game) Conduct() model.Conduct { return g }

// Build makes the rule set (K40).
func (c *Config) Build(key, text string) model.RuleSet {
	g := &game{Config: c, tolls: c.tollsByKind(), sky: &weather.Weather{Rules: &c.Weather, Usual: true}}
	travel := model.Travelling
	travel.Barred = g.weatherbound
	g.camp = &camp.Camp{
		Records: camp.Records{Asks: []string{"appetite"}}, Needs: []model.NeedSpec{camp.Food}, Fodder: feed, Hires: c.Hires, Forager: g, Night: g.night,
		Dines: func(_ model.Scene, a model.Activity) bool { return a == makeCamp },
		Week: camp.Week{Days: c.Upkeep.WeekDays, Finish: g.finishWeek, Cost: func(ch *model.Character) model.Money {
			return g.night(ch).Times(c.Upkeep.WeekDays) + c.Upkeep.Healer.Money
		}},
	}
	g.camp.Cites.Lodging, g.camp.Cites.Week, g.camp.Cites.Wages = "K25", "K21", "K26"
	g.spec = &model.Spec{
		Basics: &c.Basics, Part: model.Part{Name: key, Version: 1}, Text: text,
		Activities: []model.ActivitySpec{
			travel,
			{Key: explore, Present: "explores", Past: "explored", Icon: "search"},
			camp.Foraging(func(s model.Scene) string { return g.Helpless(s.Who) }),
			{Key: makeCamp, Present: "rests", Past: "rested", Title: "rest", Icon: "tent", Rests: true, Sleeps: true},
			model.Pottering,
		},
		Routine: append(slices.Repeat([]model.Activity{model.Travel}, len(c.Watches)-1), makeCamp),
		Options: []*model.Option{interrupted, skilled}, Verbs: g.verbs(), Items: slices.Clone(c.Gear), Rests: []string{breather, nightsRest},
		Gauges: append(attributeGauges[:], hpGauge, fatigueGauge), Wear: "Fatigue", Forgive: forgive, Hauling: &model.Hauling{Unit: "slots", Weigh: g.weighStock},
		Phrases: []model.Phrase{breathed, disturbed, scarred, absorbed}, Broken: form.Setting{Key: interrupted.Key, Text: "true"},
	}
	for _, carrier := range c.Transport {
		g.spec.Items = append(g.spec.Items, model.Item{Name: carrier.Name, Price: carrier.Price, About: "In the stock, it adds " + form.Plural(carrier.Slots, "slot") + "."})
	}
	journeys := &journey.Journey{Unit: "watch", Hint: "1 is short, 2 medium, 3 long", Cites: "K4", Speed: form.Whole, Lost: &c.Lost, Weather: g.sky, Length: g.length}
	checks := &encounter.Checks{Every: c.Turns.Every, Wild: encounter.Events{Name: "wilderness event", Cites: "K13", Faces: c.Events}, Dungeon: encounter.Events{Name: "dungeon event", Cites: "K30", Faces: c.Dungeon}}
	g.spec.Use(g.sky, journeys, checks, &light.Lights{Rules: &c.Turns, Turn: light.TenMinutes}, g.camp, packs{game: g})
	g.spec.Options = append(g.spec.Options, penalty)
	return g
}

// night is rule K25.
func (g *game) night(ch *model.Character) model.Money {
	if ch.Kind == model.Animal {
		return g.Upkeep.Stable.Money
	}
	return g.Upkeep.Board.Money
}

// Step is rule K3.
func (g *game) Step(t *model.Turn, phase model.Phase) {
	switch phase {
	case model.Resting:
		g.rests(t)
	case model.Working:
		g.supply(t)
		g.hardships(t)
	case model.DayEnding:
		for i := range t.Actors {
			g.endDay(t, &t.Actors[i])
		}
	}
}

func (g *game) Helpless(ch *model.Character) string {
	for _, name := range [...]string{critical, paralysed, delirious} {
		if ch.Is(name) {
			return ch.Name + " is helpless (" + name + ")"
		}
	}
	return ""
}

func (g *game) Unfit(ch *model.Character) string {
	if ch.Is(critical) {
		return ch.Name + " has Critical Damage; time waits until they are aided or dead"
	}
	return ""
}

func (g *game) Ailing(ch *model.Character) bool {
	s := of(ch)
	return s.Fatigue > 0 || s.HP < s.MaxHP && !g.full(ch) || s.lowered() || ch.Is(deprived)
}

func (g *game) Convalesce(t *model.Turn, ch *model.Character) model.Order {
	switch {
	case ch.Booked > 0 || of(ch).lowered():
		return g.camp.CheckIn(t, ch)
	case g.Ailing(ch):
		return model.Order{Activity: makeCamp}
	}
	return model.Order{Activity: g.Idle(t.Scene(ch))}
}
