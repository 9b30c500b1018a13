package fatigue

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
	waking model.Activity = "rest"
	asleep model.Activity = "sleep"

	shortRest = "short rest"
	restWatch = "rest watch"
	sleep     = "sleep"
	fullRest  = string(camp.FullRest)

	down       = "Down"
	nightmares = "Nightmares"
	medicalKit = "medical kit"
)

// The numbers of a sheet, as facts name them. The gauge of fatigue has the house rules' steps.
var (
	hpGauge      = &model.Gauge{Name: "HP"}
	maxHPGauge   = &model.Gauge{Name: "maximum HP"}
	strainGauge  = &model.Gauge{Name: "strain", Burden: true}
	lastingGauge = &model.Gauge{Name: "lasting strain", Burden: true}
)

// The kinds of fact that only this game has.
var (
	recovered = model.Phrase{Kind: "recovered", Rule: "F4", Text: "{who} {takes|took} a moment to Recover.", Public: model.ShowWho}
	pushed    = model.Phrase{Kind: "pushed", Rule: "F16", Text: "{who} {pushes|pushed} on.", Public: model.ShowWho}
	wounded   = model.Phrase{Kind: "wounded", Text: "{who} {takes|took} a {what} wound{(text)}.", Tone: model.Bad, Public: model.ShowWhat | model.ShowText}
	eased     = model.Phrase{Kind: "wound-eased", Text: "{who}'s {what} wound {eases|eased} to {text}.", Tone: model.Good, Public: model.ShowWhat | model.ShowText}
	closed    = model.Phrase{Kind: "wound-closed", Text: "{who}'s {what} wound{(text)} {heals|healed}.", Tone: model.Good, Public: model.ShowWhat | model.ShowText}
	unhealed  = model.Phrase{Kind: "wound-unhealed", Text: "{who}'s {what} wound {resists|resisted} {why}.", Public: model.ShowWhat | model.ShowWhy}
	disturbed = model.Phrase{Kind: "disturbed", Rule: "F9", Text: "{who} {gets|got} no good from a broken rest.", Tone: model.Bad, Public: model.ShowWho}
	sleepless = model.Phrase{Kind: "sleepless", Rule: "F10", Text: "{who} {goes|went} a day with too little sleep.", Tone: model.Bad, Public: model.ShowWho}
	spell     = model.Phrase{Kind: "magic", Rule: "F14", Vary: spellWords, Public: model.ShowWhat | model.ShowText | model.ShowN}
	noBenefit = model.Phrase{Kind: "no-benefit", Text: "{who}'s {what} {can't|couldn't} improve: {why}."}
)

type game struct {
	*Config
	model.Lenient
	spec    *model.Spec
	fatigue *model.Gauge
	meals   Meals
	camp    *camp.Camp // nil outside Combined
}

func (g *game) Spec() *model.Spec      { return g.spec }
func (g *game) Sheets() model.Sheets   { return g }
func (g *game) Conduct() model.Conduct { return g }

// newGame is what the two rule sets have in common. Everyone sleeps through the last third of the day.
func newGame(c *Config, key, text string) *game {
	g := &game{Config: c, fatigue: &model.Gauge{Name: "fatigue", Burden: true, Wears: true}}
	for _, step := range c.Ladder {
		g.fatigue.Steps = append(g.fatigue.Steps, step.Name)
	}
	night := max(1, len(c.Watches)/3)
	g.spec = &model.Spec{
		Basics: &c.Basics, Part: model.Part{Name: key, Version: 1}, Text: text,
		Activities: []model.ActivitySpec{
			model.Travelling,
			{Key: asleep, Present: "sleeps", Past: "slept", Title: sleep, Icon: "bed", Rests: true, Sleeps: true},
			{Key: waking, Present: "rests", Past: "rested", Title: "waking rest", Icon: "tent", Rests: true},
			model.Pottering,
		},
		Routine: append(slices.Repeat([]model.Activity{model.Travel}, len(c.Watches)-night), slices.Repeat([]model.Activity{asleep}, night)...),
		Options: []*model.Option{choose, interrupted, hours, tending}, Verbs: g.verbs(), Items: c.Gear, Rests: []string{shortRest, restWatch, sleep},
		Gauges: []*model.Gauge{hpGauge, maxHPGauge, strainGauge, lastingGauge, g.fatigue}, Wear: "Fatigue",
		Phrases: []model.Phrase{recovered, pushed, wounded, eased, closed, unhealed, disturbed, sleepless, spell, noBenefit},
		Broken:  form.Setting{Key: interrupted.Key, Text: "true"},
	}
	sky := &weather.Weather{Rules: &c.Weather}
	g.spec.Use(sky, &journey.Journey{
		Unit: "region", Hint: "Regions", Cites: "J5", Speed: form.Figure(c.Travel.Regions) * form.Whole, Halves: true, Lost: &c.Lost, Weather: sky,
	}, &encounter.Checks{Every: c.Turns.Every}, &light.Lights{Rules: &c.Turns, Turn: light.TenMinutes})
	return g
}
