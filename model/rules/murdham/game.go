package murdham

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/encounter"
	"bivouac/model/procedure/forage"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

// The names that the rules act on.
const (
	rest model.Activity = "rest"

	dayRest  = "day rest"
	fullRest = string(camp.FullRest)

	incapacitated = "Incapacitated"
	dying         = "Dying"
	sick          = "Sick"
	hobbled       = "Hobbled"

	music      = "music"
	meditating = "meditating"
	addicted   = "addicted"
	sturdy     = "sturdy"

	dose = "dose"
)

// The numbers of a sheet, as facts name them.
var (
	scoreGauges     = [...]*model.Gauge{str: {Name: "STR", Wears: true}, agi: {Name: "AGI", Wears: true}, wit: {Name: "WIT", Wears: true}}
	healthGauge     = &model.Gauge{Name: "health"}
	manaGauge       = &model.Gauge{Name: "mana"}
	omensGauge      = &model.Gauge{Name: "omens", Plural: true}
	corruptionGauge = &model.Gauge{Name: "corruption", Burden: true}
)

// The kinds of fact that only this game has.
var (
	pushedOn   = model.Phrase{Kind: "pushed-on", Rule: "M7", Text: "{who} {pushes|pushed} on without rest.", Tone: model.Bad, Public: model.ShowWho}
	cheated    = model.Phrase{Kind: "cheated-death", Rule: "M13", Text: "{who} {spends|spent} an omen and {cheats|cheated} death.", Tone: model.Good, Public: model.ShowWho}
	injured    = model.Phrase{Kind: "injured", Rule: "M13", Text: "{who} {is|was} left with {what}.", Tone: model.Bad, Public: model.ShowWhat}
	treated    = model.Phrase{Kind: "treated", Rule: "M16", Text: "{who} {is|was} treated ({what}).", Tone: model.Good, Public: model.ShowWhat}
	withdrawal = model.Phrase{Kind: "withdrawal", Rule: "M15", Text: "{who} {goes|went} without a dose.", Tone: model.Bad, Public: model.ShowWho}
)

var penalty = model.Waiver("penalty", "Ability loss", model.Always)

type game struct {
	*Config
	model.Lenient
	spec   *model.Spec
	camp   *camp.Camp
	forced *model.Option
	watch  model.Time // the length of one
}

func (g *game) Spec() *model.Spec      { return g.spec }
func (g *game) Sheets() model.Sheets   { return g }
func (g *game) Conduct() model.Conduct { return g }

// Build makes the rule set.
func (c *Config) Build(key, text string) model.RuleSet {
	g := &game{Config: c, watch: c.Watches.Length()}
	land := &forage.Land{Rules: &c.Rules, Game: g}
	g.camp = land.Camp(c.Currency)
	g.camp.Dines = func(_ model.Scene, a model.Activity) bool { return a == rest }
	g.camp.Week.Finish, g.camp.Week.BreakOff = g.finishWeek, func(t *model.Turn, ch *model.Character) {
		g.refresh(t, ch, "M8", dayRest)
		t.Rested(ch, dayRest)
	}
	g.forced = model.Waiver("forced", "Forced rest", func(s model.Scene, _ model.Order) model.Prominence { return model.OfferIf(g.spent(s.Who)) })
	g.spec = &model.Spec{
		Basics: &c.Basics, Part: model.Part{Name: key, Version: 1}, Text: text,
		Activities: []model.ActivitySpec{
			model.Travelling, camp.Foraging(nil),
			{Key: rest, Present: "rests", Past: "rested", Title: dayRest, Icon: "tent", Rests: true, Sleeps: true},
			model.Pottering,
		},
		Routine: append(slices.Repeat([]model.Activity{model.Travel}, len(c.Watches)-1), rest),
		Options: []*model.Option{g.forced}, Verbs: g.verbs(), Items: c.Gear, Rests: []string{dayRest},
		Skills: []string{music, meditating, addicted, sturdy},
		Gauges: append(scoreGauges[:], healthGauge, manaGauge, omensGauge, corruptionGauge), Wear: "Ability loss",
		Phrases: []model.Phrase{pushedOn, cheated, injured, treated, withdrawal},
		Broken:  form.Setting{Key: model.Sleep.String(), Text: string(camp.Refused)},
		Hauling: &model.Hauling{Unit: "bulk", Weigh: g.weighStock},
		Reroll:  &model.Reroll{Name: "omen", One: "an omen", Left: func(ch *model.Character) int { return of(ch).omens }, Spend: reroll},
	}
	sky := &weather.Weather{Rules: &c.Weather}
	g.spec.Use(sky, g.journeys(sky), &encounter.Checks{Every: c.Turns.Every}, &light.Lights{Rules: &c.Turns, Turn: model.Time(c.Body.Stretch)}, g.camp, land)
	g.spec.Options = append(g.spec.Options, penalty)
	return g
}

func (g *game) verbs() []model.Verb {
	return []model.Verb{
		{Do: "damage", Label: "Damage", Scope: model.OnCharacter, New: func() model.Command { return &damage{game: g} }},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, Saves: true, New: model.Dosing("healing", g.mend)},
		{
			Do: "ability", Label: "Raise or lower an ability", About: "The change lasts until a full rest.",
			Scope: model.OnCharacter, New: func() model.Command { return &shift{game: g} },
		},
		{Do: "treat", Label: "Use a remedy", Scope: model.OnCharacter, Barred: unhurt, Saves: true, New: func() model.Command { return &treat{game: g} }},
		{
			Do: "omen", Label: "Spend an omen", About: "It saves someone who is Dying, or buys a re-roll at the table.",
			Scope: model.OnCharacter, Barred: noOmen, Saves: true, New: model.Deed("spending an omen", g.spendOmen),
		},
	}
}
