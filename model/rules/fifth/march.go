package fifth

import (
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

// MarchRules are the numbers of a day's travel.
type MarchRules struct {
	Hours       int  `toml:"hours" label:"Hours in a day's travel" rule:"D1 T" range:"1,24"`
	DC          int  `toml:"dc" label:"Each further hour is a save against this, plus those hours" rule:"D5 T" range:"0,40"`
	MapBonus    int  `toml:"map_bonus" label:"The navigator's bonus for a map" rule:"D8 T" range:"0,20"`
	Acclimatise int  `toml:"acclimatise_days" label:"Days to get used to high altitude" rule:"D5 T" range:"0,3660"`
	Slow        Rate `toml:"slow" label:"Slow"`
	Normal      Rate `toml:"normal" label:"Normal"`
	Fast        Rate `toml:"fast" label:"Fast"`
}

// marched is a character's travel on one day, in hours.
type marched struct {
	Day      int         `json:"day,omitempty"`
	Hours    form.Figure `json:"hours,omitempty"`
	ThinAir  form.Figure `json:"thin_air,omitempty"` // those of them that count twice
	Galloped bool        `json:"galloped,omitempty"` // since their last rest
}

func (m *marched) on(day int) *marched {
	if m.Day != day {
		m.Day, m.Hours, m.ThinAir = day, 0, 0
	}
	return m
}

var (
	marchHours = &model.Option{
		Key: "hours", Label: "Hours of travel", Hint: "The whole watch", Offer: model.OnRequest.During(model.Travel), Misfit: model.Unless("isn't travelling", model.Travel),
		Number: func(s model.Scene, text string) (int64, string, error) {
			n, err := form.ParseInt(text, 1, int(s.Campaign.Watches().Length()/model.Hour))
			return int64(n), strconv.Itoa(n), err
		},
	}
	gallop = &model.Option{Key: "gallop", Label: "Gallop for an hour", Usual: "false", Misfit: cannotGallop, Offer: func(s model.Scene, o model.Order) model.Prominence {
		if cannotGallop(s, o) != "" {
			return model.NotOffered
		}
		return model.ForEveryone
	}}
	forcedMarch = hardship{rule: "D5", save: "forced march save", why: "a forced march"}
)

func cannotGallop(s model.Scene, o model.Order) string {
	switch {
	case o.Activity != model.Travel || !s.Party.Underway:
		return "isn't travelling to anywhere"
	case termsOf(s.Party).By != mounts:
		return "isn't mounted"
	case s.Who != nil && of(s.Who).March.Galloped:
		return "can't gallop again before a rest"
	}
	return ""
}

func inHours(t model.Time) form.Figure { return form.Whole * form.Figure(t) / form.Figure(model.Hour) }

// stint is the travel that a watch has room for.
type stint struct {
	hours  form.Figure
	credit form.Figure // what each counts for, since up to an hour lost is ignored (S1)
	done   form.Figure // the most that anyone has travelled today
	gallop bool
}

func newStint(t *model.Turn) stint {
	length := t.Watches.Length()
	span := min(t.Span, length)
	st := stint{hours: inHours(span), credit: form.Whole}
	if length-span <= journey.Grace {
		st.credit = form.Whole * form.Figure(length) / form.Figure(span)
	}
	for i := range t.Actors {
		a := &t.Actors[i]
		if !a.Is.Moves {
			continue
		}
		if !a.Secret {
			st.done = max(st.done, of(a.Character).March.on(t.Party.Now.Day()).Hours)
		}
		if n, given := a.Amount(marchHours); given && form.Figure(n)*form.Whole < st.hours {
			st.hours, st.credit = form.Figure(n)*form.Whole, form.Whole
		}
		st.gallop = st.gallop || len(a.Options) > 0 && a.On(gallop)
	}
	return st
}

// March is rules D2, D6 and D44. The watch goes by in slices, each at one speed.
func (p pacer) March(t *model.Turn, w *journey.Walk) {
	g, st, scene := p.game, newStint(t), t.Scene(nil)
	first, usual := g.gait(scene, w.Leg()), form.Figure(g.March.Hours)*form.Whole
	if first.borne() {
		st.hours, st.credit = inHours(t.Span), form.Whole
	}
	w.Lost = w.Lost || w.Leg().Path == journey.NoPath && !g.navigate(t, &first)
	var spent, toil, thin form.Figure
	for leg, how := w.Leg(), first; spent < st.hours && w.Leg() != nil; {
		if w.Leg() != leg {
			leg, how = w.Leg(), g.gait(scene, w.Leg())
		}
		slice := st.hours - spent
		if !how.borne() && len(w.Travellers) == 0 {
			break
		}
		speed := g.milesAnHour(&how, st.done+toil >= usual) * st.credit / form.Whole
		if left := usual - st.done - toil; left > 0 {
			slice = min(slice, left)
		}
		if st.gallop && toil < form.Whole && how.vessel == nil {
			speed, slice = 2*speed, min(slice, form.Whole-toil)
		}
		if distance := (speed*slice + form.Whole - 1) / form.Whole; !w.Lost {
			slice = max(1, w.Go(distance)*slice/distance)
		}
		if spent += slice; !how.borne() {
			toil += slice
			if leg.Traits.Has(highAltitude) {
				thin += slice
			}
		}
	}
	var how string
	if !t.Quiet() {
		if how = " " + first.String(); st.gallop {
			how += ", with an hour's gallop"
		}
	}
	w.Tell(how, first.laggard != nil && first.laggard.Secret)
	g.strain(t, toil, thin, st.gallop)
}

// roam counts the hours of those who travel without having set out for anywhere.
func (g *game) roam(t *model.Turn) {
	for i := range t.Actors {
		if t.Actors[i].Is.Moves {
			var thin form.Figure
			hours := newStint(t).hours
			if t.Place.Traits.Has(highAltitude) {
				thin = hours
			}
			g.strain(t, hours, thin, false)
			return
		}
	}
}
