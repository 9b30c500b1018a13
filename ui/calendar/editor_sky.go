package calendar

import (
	"fmt"
	"math"
	"slices"

	"bivouac/model/calendar"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

func (e *editor) seasons() section {
	s := section{count: len(e.Seasons), row: e.season, noun: "a season", head: w.Small("Each season lasts until the next begins.")}
	fresh := calendar.Season{Name: fmt.Sprint("Season ", len(e.Seasons)+1), Day: 1}
	if len(e.Seasons) > 0 && e.Seasons[0].Length > 0 {
		fresh.Day, fresh.Length = 0, 90
		cycle := 0.0
		for _, season := range e.Seasons {
			cycle += season.Length
		}
		s.head = w.Flow(
			w.Small("They follow one another by their lengths. Days since the first began:"),
			e.input("Days since the first season began", "", e.ageValue(&e.SeasonsFrom, cycle, e.SeasonsPause)).Size(70, 0),
			e.toggle("They wait for festivals", &e.SeasonsPause),
		)
	}
	s.add = func() { e.Seasons = append(e.Seasons, fresh) }
	return s
}

func (e *editor) season(i int) w.Node {
	s, key := &e.Seasons[i], fmt.Sprintf("Season %d's ", i+1)
	row := w.Row(e.input(key+"name", "Name", form.Line(&s.Name)).Grow()).Gap(6)
	if s.Length != 0 {
		row.Add(w.Small("lasts"), e.input(key+"length", "", lengthValue(&s.Length)).Size(100, 0), w.Small("days"))
	} else {
		row.Add(w.Small("begins on"), e.input(key+"day", "", form.Int(&s.Day, 1, calendar.MaxYearDays)).Size(60, 0), e.monthPicker(key+"month", &s.Month))
	}
	return row.Add(w.Glyph("x", fmt.Sprint("Remove season ", i+1), e.changing(func() { e.Seasons = slices.Delete(e.Seasons, i, i+1) })))
}

func (e *editor) moons() section {
	return section{
		head:  w.Small("A cycle runs from one new moon to the next. The age is the days since the last, as of today.").Wrap(),
		count: len(e.Moons), row: func(i int) w.Node { return e.moon(i, i+1) }, noun: "a moon",
		add: func() {
			e.Moons = append(e.Moons, calendar.Moon{Name: fmt.Sprint("Moon ", len(e.Moons)+1), Cycle: 28, NewOn: float64(e.today)})
		},
	}
}

// ageValue edits the day that a cycle is counted from, as how far into it today is.
func (e *editor) ageValue(from *float64, cycle float64, pauses bool) form.Value {
	today := float64(e.today)
	if pauses {
		today -= e.cal.Paused(e.today)
	}
	return daysValue(func() float64 {
		days := today - *from
		return math.Round((days-math.Floor(days/cycle)*cycle)*100) / 100
	}, func(days float64) error {
		*from = today - days
		return nil
	})
}

func (e *editor) moon(i, place int) w.Node {
	m, key := &e.Moons[i], fmt.Sprintf("Moon %d's ", place)
	cycle := daysValue(func() float64 { return m.Cycle }, func(days float64) error { return stretchMoon(m, days) })
	free := len(m.Reset.Years) == 0 || m.Reset.OnlyBetween
	rows := w.Column(w.Row(
		e.input(key+"name", "Name", form.Line(&m.Name)).Grow(), w.Small("cycle"), e.input(key+"cycle", "Days", cycle).Size(96, 0),
		w.If(free, w.Small("age")), w.If(free, e.input(key+"age", "Days", e.ageValue(&m.NewOn, m.Cycle, m.Pauses)).Size(70, 0)),
		e.toggle("Secret", &m.Secret).Size(84, 26).Named(key+"secrecy"),
		w.Glyph("ellipsis", key+"phases and resets", func() { e.unfolded[key] = !e.unfolded[key] }),
		w.Glyph("x", fmt.Sprint("Remove moon ", place), e.changing(func() { e.Moons = slices.Delete(e.Moons, i, i+1) })),
	).Gap(6)).Gap(4)
	if e.unfolded[key] {
		rows.Add(e.moonReset(m, key), e.moonPhases(i, key))
	}
	return rows
}

// stretchMoon sets a moon's cycle, and keeps any phases of its own in proportion.
func stretchMoon(m *calendar.Moon, cycle float64) error {
	if !(cycle >= 0.01 && cycle <= calendar.MaxCycleDays) {
		return fmt.Errorf("a cycle is from 0.01 to %d days", calendar.MaxCycleDays)
	}
	for i := range m.Phases {
		m.Phases[i].Days *= cycle / m.Cycle
	}
	m.Lead, m.Cycle = m.Lead*cycle/m.Cycle, cycle
	return nil
}
