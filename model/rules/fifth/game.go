package fifth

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
	awake  model.Activity = "rest"
	asleep model.Activity = "sleep"

	shortRest = "short rest"
	longRest  = "long rest"

	feed       = "feed"
	healersKit = "healer's kit"
	potion     = "potion of healing"
	chart      = "map"
	bedroll    = "bedroll"
	blanket    = "blanket"

	highAltitude = "altitude"
)

// The numbers of a sheet, as facts name them.
var (
	hpGauge         = &model.Gauge{Name: "HP"}
	tempGauge       = &model.Gauge{Name: "Temporary HP"}
	drainGauge      = &model.Gauge{Name: "Lost maximum HP", Burden: true}
	diceGauge       = &model.Gauge{Name: "Hit Dice", Plural: true}
	strengthGauge   = &model.Gauge{Name: "Strength"}
	exhaustionGauge = &model.Gauge{Name: "Exhaustion", Burden: true, Wears: true}
)

// penalty spares a character whatever Exhaustion the watch would bring.
var penalty = model.Waiver("penalty", "Exhaustion from this watch", model.Always)

type game struct {
	*Config
	model.Lenient
	spec     *model.Spec
	camp     *camp.Camp
	sky      *weather.Weather
	terrains map[string]*Terrain // by the key of each of their names
}

func (g *game) Spec() *model.Spec      { return g.spec }
func (g *game) Sheets() model.Sheets   { return g }
func (g *game) Conduct() model.Conduct { return g }

// Build makes the rule set (D40).
func (c *Config) Build(key, text string) model.RuleSet {
	g := &game{Config: c, sky: &weather.Weather{Rules: &c.Weather}, terrains: c.terrainsByName()}
	g.camp = g.newCamp()
	g.spec = &model.Spec{
		Basics: &c.Basics, Part: model.Part{Name: key, Version: 1}, Text: text, Forgive: forgive,
		Activities: []model.ActivitySpec{
			model.Travelling,
			camp.Foraging(func(s model.Scene) string { return g.Helpless(s.Who) }),
			{Key: awake, Present: "rests", Past: "rested", Title: "rest", Icon: "tent", Rests: true},
			{Key: asleep, Present: "sleeps", Past: "slept", Title: "sleep", Icon: "moon", Rests: true, Sleeps: true},
			model.Pottering,
		},
		Routine: c.routine(), Verbs: g.verbs(), Items: c.items(), Rests: []string{shortRest, longRest},
		Options: []*model.Option{interrupted, hitDice, marchHours, gallop, exposed, rations},
		Skills:  []string{coldProof, heatProof, armoured},
		Gauges:  []*model.Gauge{hpGauge, tempGauge, drainGauge, diceGauge, strengthGauge, exhaustionGauge}, Wear: "Exhaustion",
		Phrases: []model.Phrase{restedShort, restedLong, recovered, onlySlept, disturbed, brokeOff, fell, savedOnce, failedOnce, steadied, notSteadied, skimped, paced, pressedOn},
		Broken:  form.Setting{Key: interrupted.Key, Text: "true"}, Shift: model.Time(c.Rests.GuardHours) * model.Hour,
		Hauling: &model.Hauling{Unit: "lb", Weigh: g.weighStock},
	}
	road := pacer{game: g}
	journeys := &journey.Journey{Unit: "mile", Hint: "In miles", Cites: "D2", Lost: &c.Lost, Weather: g.sky, Pacer: road}
	g.spec.Use(g.sky, journeys, &encounter.Checks{Every: c.Turns.Every}, &light.Lights{Rules: &c.Turns, Turn: light.TenMinutes}, g.camp, road)
	g.spec.Traits = append(g.spec.Traits, model.Trait{Key: highAltitude, Label: "High altitude"})
	g.spec.Options = append(g.spec.Options, restLimits, penalty)
	return g
}

// routine is a day's travel first and a night's sleep last, in however many watches the day has.
func (c *Config) routine() []model.Activity {
	routine, length := slices.Repeat([]model.Activity{model.Other}, len(c.Watches)), c.Watches.Length()
	for i := range routine {
		switch {
		case i == 0:
			routine[i] = model.Travel
		case model.Time(len(routine)-1-i)*length < night:
			routine[i] = asleep
		case model.Time(i+1)*length <= model.Time(c.March.Hours)*model.Hour:
			routine[i] = model.Travel
		}
	}
	return routine
}

// Step plays a watch. In the day's last, the meal comes before the rest, and its lack after (D42).
func (g *game) Step(t *model.Turn, phase model.Phase) {
	switch phase {
	case model.Resting:
		if !t.LastWatch() {
			g.rests(t)
		}
	case model.Working:
		g.forage(t)
		g.expose(t)
		if !t.Party.Underway {
			g.roam(t)
		}
	case model.DayEnding:
		mouths := camp.Mouths(t, func(*model.Actor) bool { return true })
		meals := g.dine(t, mouths, make([]meal, 0, 8))
		g.rests(t)
		for i := range mouths {
			g.suffer(t, mouths[i].Actor, meals[i])
		}
		g.acclimatise(t)
	case model.Ending, model.MinutesPassing:
		wake(t)
	case model.TurnEnding:
		for ch := range t.Party.Active() {
			if g.Rests.inDays() {
				g.breakOff(t, ch)
			}
		}
	}
}

func (g *game) Helpless(ch *model.Character) string {
	if of(ch).HP == 0 {
		return ch.Name + " is unconscious"
	}
	return ""
}

func (g *game) Unfit(ch *model.Character) string {
	if of(ch).dying() {
		return ch.Name + " is dying; time waits until they are stable, healed or dead"
	}
	return ""
}

func (g *game) Ailing(ch *model.Character) bool {
	s := of(ch)
	return s.HP < s.MaxHP || s.Spent > 0 || len(s.Levels) > 0 || s.Strength.Lowered()
}

func (g *game) Convalesce(t *model.Turn, ch *model.Character) model.Order {
	return model.Order{Activity: g.Idle(t.Scene(ch))}
}
