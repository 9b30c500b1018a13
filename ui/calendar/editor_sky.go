package calendar

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

func (e *editor) seasons() section {
	s := section{count: len(e.Seasons), row: e.season, noun: "season", head: w.Small("Each season lasts until the next begins.")}
	fresh := calendar.Season{Name: fmt.Sprint("Season ", len(e.Seasons)+1), Day: 1}
	if len(e.Seasons) > 0 && e.Seasons[0].Length > 0 {
		s.head, fresh.Day, fresh.Length = w.Small("These seasons follow one another by their lengths, whatever the date."), 0, 90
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
		months := make([]form.Option, len(e.Months))
		for n, m := range e.Months {
			months[n] = form.Option{Value: strconv.Itoa(n), Label: m.Name}
		}
		row.Add(w.Small("begins on"), e.input(key+"day", "", form.Int(&s.Day, 1, calendar.MaxYearDays)).Size(60, 0),
			forms.Dropdown(e.Win, months, strconv.Itoa(s.Month), func(n string) {
				e.changing(func() { s.Month = slices.IndexFunc(months, func(o form.Option) bool { return o.Value == n }) })()
			}).Size(160, 32).Named(key+"month"))
	}
	return row.Add(w.Glyph("x", fmt.Sprint("Remove season ", i+1), e.changing(func() { e.Seasons = slices.Delete(e.Seasons, i, i+1) })))
}

func (e *editor) moons() section {
	return section{
		head:  w.Small("A cycle runs from one new moon to the next. The age is the days since the last, as of today.").Wrap(),
		count: len(e.Moons), row: func(i int) w.Node { return e.moon(i, i+1) }, noun: "moon",
		add: func() {
			e.Moons = append(e.Moons, calendar.Moon{Name: fmt.Sprint("Moon ", len(e.Moons)+1), Cycle: 28, NewOn: float64(e.today)})
		},
	}
}

func (e *editor) moon(i, place int) w.Node {
	m, key, today := &e.Moons[i], fmt.Sprintf("Moon %d's ", place), float64(e.today)
	cycle := daysValue(func() float64 { return m.Cycle }, func(days float64) error { return stretchMoon(m, days) })
	age := daysValue(func() float64 {
		days := today - m.NewOn
		return math.Round((days-math.Floor(days/m.Cycle)*m.Cycle)*100) / 100
	}, func(days float64) error {
		m.NewOn = today - days
		return nil
	})
	free := len(m.Reset.Years) == 0
	return w.Column(
		w.Row(
			e.input(key+"name", "Name", form.Line(&m.Name)).Grow(), w.Small("cycle"), e.input(key+"cycle", "Days", cycle).Size(96, 0),
			w.If(free, w.Small("age")), w.If(free, e.input(key+"age", "Days", age).Size(70, 0)),
			e.toggle("Secret", &m.Secret).Size(84, 26).Named(key+"secrecy"),
			w.Glyph("x", fmt.Sprint("Remove moon ", place), e.changing(func() { e.Moons = slices.Delete(e.Moons, i, i+1) })),
		).Gap(6),
		w.If(!free, w.Small("It is new on a set date in certain years, and that is kept.").Wrap()),
	).Gap(2)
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
