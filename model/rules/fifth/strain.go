package fifth

import (
	"fmt"

	"bivouac/model"
	"bivouac/model/form"
)

var pressedOn = model.Phrase{Kind: "forced-march", Rule: "D5", Text: "The party {makes|made} a forced march.", Tone: model.Bad, Topic: model.OfTime, Public: model.ShowWho}

// strain is rule D5: it adds some hours to each traveller's day, with a save as each past the usual ones ends.
func (g *game) strain(t *model.Turn, hours, thinAir form.Figure, galloped bool) {
	day, usual := t.Party.Now.Day(), form.Figure(g.March.Hours)*form.Whole
	for told := false; hours > 0; {
		step := min(hours, form.Whole)
		thin := min(step, thinAir)
		hours, thinAir = hours-step, thinAir-thin
		for i := range t.Actors {
			a := &t.Actors[i]
			s := of(a.Character)
			if !a.Is.Moves || s.HP == 0 {
				continue
			}
			m := s.March.on(day)
			before := m.Hours / form.Whole
			if m.Hours, m.Galloped = m.Hours+step, m.Galloped || galloped; s.HighDays < g.March.Acclimatise {
				m.ThinAir += thin
			}
			if over := int((m.Hours + m.ThinAir - usual) / form.Whole); over > 0 && m.Hours/form.Whole > before {
				if !told && !a.Secret && !spared(a) {
					told = true
					announce(t, m.Hours <= usual)
				}
				g.endure(t, a, &forcedMarch, g.March.DC+over, 0)
			}
		}
	}
}

// announce tells of a forced march. One that only the altitude has made so was nobody's choice, and stops Travel on.
func announce(t *model.Turn, byAltitude bool) {
	if tell(t, pressedOn, nil, ""); byAltitude {
		t.Halt("for the strain of high altitude")
	}
}

// acclimatise counts a day that ends at high altitude.
func (g *game) acclimatise(t *model.Turn) {
	if !t.Place.Traits.Has(highAltitude) {
		return
	}
	for ch := range t.Party.Active() {
		of(ch).HighDays = min(of(ch).HighDays+1, model.MaxDays)
	}
}

// navigator is the GM's choice if they are able, and otherwise the known person who is best at Survival (D44).
func (g *game) navigator(p *model.Party) (best *model.Character) {
	skill := func(ch *model.Character) int { return of(ch).Survival - g.hindrance(of(ch)) }
	chosen := termsOf(p).Navigator
	for _, ch := range p.Members {
		switch {
		case !ch.Active() || of(ch).HP == 0:
		case ch.ID == chosen:
			return ch
		case ch.Kind != model.Animal && !ch.Secret && (best == nil || skill(ch) > skill(best)):
			best = ch
		}
	}
	return best
}

// navigate makes the day's one check (D8), unless it has been made, and reports whether the party keeps its way.
func (g *game) navigate(t *model.Turn, how *gait) bool {
	chosen := *termsOf(t.Party)
	if chosen.Navigated == t.Party.Now.Day() {
		return true
	}
	guide := g.navigator(t.Party)
	if guide == nil {
		return true
	}
	chosen.Navigated = t.Party.Now.Day()
	t.Party.States = t.Party.States.With(new(chosen))
	bonus := of(guide).Survival
	if t.Party.Holds(guide, chart) {
		bonus += g.March.MapBonus
	}
	die := g.test(of(guide), "D8", "navigation", bonus, how.ground.Navigate)
	die.Edge, die.World, die.Secret, die.Verdicts = how.pace.edge(), "lost", true, [2]string{"On course", "Lost"}
	if t.Asking() {
		die.Note = fmt.Sprintf("Survival, DC %d%s.", how.ground.Navigate, [...]string{", with advantage", "", ", with disadvantage"}[how.pace-slow])
	}
	return t.Check(guide, die) != model.Fail
}
