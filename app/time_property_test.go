package app_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	importer "bivouac/app/importer/calendar"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/calendar"
)

// occurrence names one by as much of its date as tells it from the event's others.
type occurrence struct {
	title, month string
	year, day    int
}

func occurrenceOf(c *model.Campaign, f model.Fact) occurrence {
	date := c.Calendar.Date(c.Date(f.At))
	switch f.What {
	case "once":
		return occurrence{title: f.What}
	case "years":
		return occurrence{title: f.What, year: date.Year}
	case "months":
		return occurrence{title: f.What, year: date.Year, month: date.MonthName}
	}
	return occurrence{f.What, date.MonthName, date.Year, date.Number}
}

// meetings is the test's own account of what has been met and paid for.
type meetings struct {
	met  map[model.ID]map[occurrence]bool // by party
	paid map[occurrence]bool
}

// forget drops the days that an edit has done away with. If one is added again, it is a new day.
func (m meetings) forget(cal *calendar.Calendar) {
	for _, month := range cal.Definition().Months {
		gone := func(o occurrence, _ bool) bool { return o.month == month.Name && o.day > month.Days }
		maps.DeleteFunc(m.paid, gone)
		for _, met := range m.met {
			maps.DeleteFunc(met, gone)
		}
	}
}

func (m meetings) add(t *rapid.T, acting model.ID, o model.Outcome) {
	once := func(seen map[occurrence]bool, how string, name occurrence) {
		if seen[name] {
			t.Fatalf("%v was %s twice", name, how)
		}
		seen[name] = true
	}
	var name occurrence
	for _, f := range o.Facts {
		switch {
		case f.Kind == model.Occurred:
			name = occurrenceOf(o.After, f)
			once(m.met[f.Party], "met", name)
		case f.Kind == model.Coin && f.Why == model.Upkeep, f.Kind == model.Unpaid:
			once(m.paid, "paid", name)
		}
	}
	for _, p := range o.After.Parties {
		from := p.Absorbed
		if m.met[p.ID] == nil { // it has just split off
			m.met[p.ID], from = map[occurrence]bool{}, []model.ID{acting}
		}
		for _, id := range from {
			maps.Copy(m.met[p.ID], m.met[id])
		}
	}
}

func timeRequest(t *rapid.T, c *model.Campaign, n int) model.Request {
	p := apptest.Pick(t, c.Parties)
	number := func(from, to int) int { return rapid.IntRange(from, to).Draw(t, "") }
	do, fields := apptest.Pick(t, []string{"watch", "wait", "advance", "split", "join", "house-rules", "set-date", "edit", "import"}), ""
	switch do {
	case "wait":
		fields = fmt.Sprint(`"minutes":`, number(1, 144)*10)
	case "advance":
		fields = fmt.Sprint(`"days":`, number(1, 6))
	case "split":
		fields = fmt.Sprintf(`"name":"Party %d"`, n)
	case "join":
		fields = fmt.Sprintf(`"to":%q,"free":%t`, apptest.Pick(t, c.Parties).Name, number(0, 1) == 1)
	case "house-rules":
		fields = `"toml":"watches = ['` + strings.Join(strings.Split(apptest.Pick(t, []string{"ab", "abc", "abcd", "abcdef"}), ""), "','") + `']"`
	case "set-date":
		fields = fmt.Sprintf(`"date":%q`, c.Calendar.Format(c.Date(p.Now)+calendar.Day(number(-9, 9))))
	case "edit":
		month, days, swap := number(7, 10), number(26, 33), number(0, 4) == 4
		t.Logf("%s gives month %d %d days; swapped: %t", p.Name, month, days, swap)
		return model.Request{Party: p.ID, Command: apptest.EditCalendar(t, model.Scene{Campaign: c, Party: p}, func(d *calendar.Definition) {
			if d.Months[month].Days = days; swap {
				d.Months[month], d.Months[month+1] = d.Months[month+1], d.Months[month]
			}
		})}
	case "import":
		t.Logf("%s imports the calendar", p.Name)
		return model.Request{Party: p.ID, Command: app.UseCalendar(importer.Calendar{Calendar: c.Calendar}, false)}
	}
	line := apptest.Line(do, strings.TrimSuffix(fmt.Sprintf(`"party":%q,%s`, p.Name, fields), ","))
	t.Logf("%s", line)
	request, err := script.ParseAction(c, line)
	if err != nil {
		return model.Request{}
	}
	return request
}

func TestNothingGainsAPartyTimeOrBringsAnOccurrenceTwice(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Do("set-date", `"date":"26 Harvest 1204"`)
	g.Do("give", `"coins":30`)
	g.Do("event", `"title":"once","cost":1,"date":"28 Harvest 1204","watch":"afternoon"`)
	g.Do("event", `"title":"days","cost":1,"date":"20 Harvest 1204","repeat":"days","watch":"night"`)
	g.Do("event", `"title":"weeks","cost":1,"repeat":"weeks","stop":true`)
	g.Do("event", `"title":"months","cost":1,"date":"30 Harvest 1204","repeat":"months"`)
	g.Do("event", `"title":"years","cost":1,"date":"29 Harvest 1204","repeat":"years","watch":"afternoon"`)
	rapid.Check(t, func(t *rapid.T) {
		c := g.Campaign()
		m := meetings{met: map[model.ID]map[occurrence]bool{c.Parties[0].ID: {}}, paid: map[occurrence]bool{}}
		for n := range 60 {
			request := timeRequest(t, c, n)
			if request.Command == nil {
				continue
			}
			o, err := model.Run(c, request)
			if err != nil {
				continue
			}
			if err := o.After.Check(); err != nil {
				t.Fatal(err)
			}
			for _, was := range c.Parties {
				if now := o.After.Heir(was.ID); now.Now < was.Now || now.Met < was.Met {
					t.Fatalf("%s went back from minute %d to %d", was.Name, was.Now, now.Now)
				}
			}
			m.add(t, request.Party, o)
			if o.After.Calendar != c.Calendar {
				m.forget(o.After.Calendar)
			}
			c = o.After
		}
	})
}
