package fifth

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// ExposureRules are the saves against cold and heat, and the weather that calls for them.
type ExposureRules struct {
	ColdDC int      `toml:"cold_dc" label:"Each hour's save against extreme cold" rule:"D15 T" range:"1,40"`
	HeatDC int      `toml:"heat_dc" label:"The first hour's against extreme heat" rule:"D16 T" range:"1,40"`
	Days   []Hazard `toml:"day" label:"What the weather brings" rule:"D45 R"`
}

// Hazard is what a kind of weather does.
type Hazard struct {
	Weather string `toml:"weather" label:"Weather" required:"yes"`
	Extreme string `toml:"extreme" label:"Extreme" options:",cold,heat" lower:"yes"`
	Blinds  bool   `toml:"blinds" label:"Hinders Perception"`
	Douses  bool   `toml:"douses" label:"Puts out open flames"`
}

// The extremes, and the skills that bear on them.
const (
	cold = "cold"
	heat = "heat"

	coldProof = "cold resistance"
	heatProof = "fire resistance"
	armoured  = "medium or heavy armour"
)

var (
	exposed = &model.Option{
		Key: "exposed", Label: "Exposed to", Offer: model.Always,
		Choices: model.Among(form.Option{Label: "Nothing"}, form.Option{Value: cold, Label: "Extreme cold"}, form.Option{Value: heat, Label: "Extreme heat, without water"}),
	}
	freezing = hardship{rule: "D15", save: "save against cold", why: "the cold"}
	baking   = hardship{rule: "D16", save: "save against heat", why: "the heat"}
)

func (g *game) hazard(s model.Scene) Hazard {
	if today := g.sky.Overhead(s); today != "" && !s.InSettlement() {
		for _, h := range g.Exposure.Days {
			if strings.EqualFold(h.Weather, today) {
				return h
			}
		}
	}
	return Hazard{}
}

// weatherNotices are rule D17.
func (g *game) weatherNotices(s model.Scene) []model.Notice {
	h := g.hazard(s)
	var effects []string
	if h.Blinds {
		effects = append(effects, "gives disadvantage on Perception")
	}
	if h.Douses {
		effects = append(effects, "puts out open flames")
	}
	if effects == nil {
		return nil
	}
	return []model.Notice{{Text: "The weather " + form.And(effects) + "."}}
}

// unprepared asks who must save against today's weather. The suggestion is nobody (D45).
func (g *game) unprepared(t *model.Turn) (extreme string, names []string) {
	if extreme = g.hazard(t.Scene(nil)).Extreme; extreme == "" {
		return "", nil
	}
	choice := model.Choice{What: "exposure", Title: "Extreme " + extreme + ".", Prompt: "Who isn't dressed for it?", Several: true}
	if extreme == heat {
		choice.Prompt = "Who has no water to drink?"
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; !spared(a) && !sheltered(t, a, extreme) && a.Text(exposed) == "" {
			choice.Options = append(choice.Options, form.Option{Value: a.Name, Label: a.Name})
		}
	}
	if choice.Options == nil {
		return "", nil
	}
	return extreme, t.Choose(nil, choice)
}

func sheltered(t *model.Turn, a *model.Actor, extreme string) bool {
	if extreme == heat {
		return a.Can(heatProof)
	}
	return a.Can(coldProof) || a.Is.Sleeps && has(t, a, bedroll)
}

// has reports whether an actor has an item of their own, or the stock has one for each who doesn't, as far as this one.
func has(t *model.Turn, a *model.Actor, item model.ItemKey) bool {
	spare := t.Party.Stock.Held(item)
	for i := 0; t.Actors[i].Character != a.Character; i++ {
		if other := &t.Actors[i]; other.Kind != model.Animal && other.Pack.Held(item) == 0 {
			spare--
		}
	}
	return a.Pack.Held(item) > 0 || spare > 0 && a.Kind != model.Animal
}

// expose is rules D15 and D16: a save for each hour of the watch.
func (g *game) expose(t *model.Turn) {
	var today string
	var picked []string
	if t.Asking() {
		today, picked = g.unprepared(t)
	}
	for i := range t.Actors {
		a := &t.Actors[i]
		s, extreme := of(a.Character), a.Text(exposed)
		if picked != nil && slices.Contains(picked, a.Name) {
			extreme = today
		}
		if extreme != heat {
			s.Baked = 0
		}
		if extreme == "" || sheltered(t, a, extreme) {
			continue
		}
		for range t.Span / model.Hour {
			g.weatherHour(t, a, extreme)
		}
	}
}

func (g *game) weatherHour(t *model.Turn, a *model.Actor, extreme string) {
	edge := 0
	if extreme == cold {
		if has(t, a, blanket) {
			edge = 1
		}
		g.endure(t, a, &freezing, g.Exposure.ColdDC, edge)
		return
	}
	if a.Can(armoured) {
		edge = -1
	}
	g.endure(t, a, &baking, g.Exposure.HeatDC+of(a.Character).Baked, edge)
	of(a.Character).Baked++
}
