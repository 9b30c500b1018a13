package calendar

import (
	"fmt"
	"slices"

	"bivouac/model/calendar"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

func plainDays(days *float64) form.Value {
	return daysValue(func() float64 { return *days }, func(to float64) error {
		*days = to
		return nil
	})
}

// moonReset edits what ties a moon to the years.
func (e *editor) moonReset(m *calendar.Moon, key string) w.Node {
	reset := &m.Reset
	parts := w.Flow(w.Small("New on a set date in years"), e.input(key+"reset years", "Never", yearsValue(&reset.Years)).Size(130, 0))
	if len(reset.Years) == 0 {
		return detail(parts.Add(e.toggle("Waits for festivals", &m.Pauses).Named(key + "waiting")).Grow())
	}
	return detail(parts.Add(
		w.Row(w.Small("on day"), e.input(key+"reset day", "", form.Int(&reset.Day, -calendar.MaxYearDays, calendar.MaxYearDays)).Size(52, 0), e.monthPicker(key+"reset month", &reset.Month)),
		w.Row(w.Small("days gained a year"), e.input(key+"gain", "", plainDays(&reset.Gain)).Size(70, 0)),
		e.toggle("Only in the years between", &reset.OnlyBetween).Named(key+"years between"),
	).Grow())
}

// moonPhases edits a moon's own phases, which start as the usual eight.
func (e *editor) moonPhases(moon int, key string) w.Node {
	m := &e.Moons[moon]
	if len(m.Phases) == 0 {
		return detail(w.Small("It has the usual eight phases."), w.Quiet("plus", "Give it its own", e.changing(func() {
			m.Phases = calendar.UsualPhases(m.Cycle)
			m.Lead = m.Phases[0].Days / 2
		})).Named(key+"own phases"))
	}
	rows := w.Column(w.Flow(
		w.Small("Days by which the first phase comes before the new moon"), e.input(key+"lead", "", plainDays(&m.Lead)).Size(96, 0),
		e.toggle("Drawn in steps", &m.Stepped).Named(key+"steps"),
	)).Gap(4).Grow()
	for i := range m.Phases {
		p, key := &m.Phases[i], fmt.Sprintf("%sphase %d: ", key, i+1)
		rows.Add(w.Row(
			e.input(key+"name", "Name", form.Line(&p.Name)).Grow(), e.input(key+"days", "", plainDays(&p.Days)).Size(96, 0), w.Small("days"),
			w.If(m.Stepped, w.Row(w.Small("turn, 0 to 1"), e.input(key+"turn", "", plainDays(&p.Turn)).Size(60, 0))),
			w.Glyph("x", key+"remove", e.changing(func() { m.Phases = slices.Delete(m.Phases, i, i+1) })),
		).Gap(6))
	}
	return detail(rows.Add(w.Row(w.Quiet("plus", "Add a phase", e.changing(func() {
		m.Phases = append(m.Phases, calendar.MoonPhase{Name: fmt.Sprint("Phase ", len(m.Phases)+1), Days: 1})
	})).Named(key + "new phase"))))
}
