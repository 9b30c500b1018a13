package fifth

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

type pace int

const (
	slow pace = iota - 1
	normal
	fast
)

var paceNames = []string{"slow", "normal", "fast"}

func paceOf(name string) pace {
	switch name {
	case "slow":
		return slow
	case "fast":
		return fast
	}
	return normal
}

func (p pace) String() string { return paceNames[p-slow] }

// edge is the advantage or disadvantage that a pace gives to Survival (D3).
func (p pace) edge() int { return -int(p) }

// Rate is the miles that a pace covers.
type Rate struct {
	Day  form.Figure `toml:"day" label:"Miles a day" rule:"D2 T"`
	Hour form.Figure `toml:"hour" label:"Miles in each further hour" rule:"D2 T"`
}

func (r *MarchRules) rate(p pace) *Rate { return [...]*Rate{&r.Slow, &r.Normal, &r.Fast}[p-slow] }

// gait is how a party goes along one leg.
type gait struct {
	pace    pace
	vessel  *Vessel          // if they are aboard
	ground  *Terrain         // the leg's
	capped  bool             // that holds them under the pace that they chose
	laggard *model.Character // or this one does
}

// gait is rules D4 and D6.
func (g *game) gait(s model.Scene, leg *journey.Leg) gait {
	chosen := termsOf(s.Party)
	how := gait{pace: paceOf(chosen.Pace), ground: g.terrainOf(leg)}
	if v := g.vessel(chosen.By); v != nil && (v.Flies || how.ground.Water) {
		return gait{vessel: v, ground: how.ground}
	}
	limit := paceOf(how.ground.Fastest)
	if how.ground.Needs != "" && !equipped(s.Party, model.KeyOf(how.ground.Needs)) {
		limit = max(slow, limit-1)
	}
	if leg.Path == journey.Road {
		limit++
	}
	if how.pace > limit {
		how.pace, how.capped = limit, true
	}
	for i := 0; i < len(s.Party.Members) && how.pace > slow; i++ {
		if ch := s.Party.Members[i]; ch.Active() && g.lags(ch) {
			how.pace, how.capped, how.laggard = slow, false, ch
		}
	}
	return how
}

// lags reports whether a character's Speed is down to half or less. The unconscious are carried.
func (g *game) lags(ch *model.Character) bool {
	s := of(ch)
	return s.HP > 0 && (2*g.speed(s) <= s.Speed || g.Load.Slows && g.overloaded(ch))
}

// equipped reports whether the party has one of an item for each of its known people.
func equipped(p *model.Party, item model.ItemKey) bool {
	spare := p.Held(item)
	for ch := range p.Active() {
		if ch.Kind != model.Animal && !ch.Secret {
			spare--
		}
	}
	return spare >= 0
}

func (g *game) vessel(name string) *Vessel {
	if name == "" {
		return nil
	}
	return named(g.Vessels, name, func(v *Vessel) string { return v.Name })
}

// milesAnHour is rule D2: the day's usual hours share the daily figure, and any more go by the hourly one.
func (g *game) milesAnHour(how *gait, forced bool) form.Figure {
	switch rate := g.March.rate(how.pace); {
	case how.vessel != nil:
		return how.vessel.Speed
	case forced:
		return max(1, rate.Hour)
	default:
		return max(1, rate.Day/form.Figure(g.March.Hours))
	}
}

// borne reports whether they go on day and night, with no effort.
func (how *gait) borne() bool { return how.vessel != nil && how.vessel.AllDay }

func (how *gait) String() string {
	switch {
	case how.vessel != nil:
		return "by " + how.vessel.Name
	case how.laggard != nil:
		return "at a slow pace, held back by " + how.laggard.Name
	case how.capped:
		return "at a " + how.pace.String() + " pace, the most that the ground allows"
	}
	return "at a " + how.pace.String() + " pace"
}
