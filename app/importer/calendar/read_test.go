package calendar_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	importer "bivouac/app/importer/calendar"
	"bivouac/model/calendar"
)

// edited returns a calendar file with each old text replaced by the new one after it.
func edited(t *testing.T, file string, oldNew ...string) string {
	t.Helper()
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(file, pair[0]) {
			t.Fatalf("the file has no %s", pair[0])
		}
		file = strings.Replace(file, pair[0], pair[1], 1)
	}
	return file
}

func imported(t *testing.T, file string, oldNew ...string) importer.Calendar {
	t.Helper()
	c, err := importer.Read(strings.NewReader(edited(t, file, oldNew...)))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantRefused(t *testing.T, file, reason string) {
	t.Helper()
	if _, err := importer.Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

// wantDates checks the dates that are so many days from today.
func wantDates(t *testing.T, c importer.Calendar, dates map[calendar.Day]string) {
	t.Helper()
	for days, want := range dates {
		if got := c.Calendar.Format(c.Today + days); got != want {
			t.Errorf("%+d days: got %q, want %q", days, got, want)
		}
	}
}

func wantPhases(t *testing.T, c importer.Calendar, phases map[calendar.Day]string) {
	t.Helper()
	for days, want := range phases {
		if got := c.Calendar.Moons(c.Today + days)[0].Name; got != want {
			t.Errorf("%+d days: got %q, want %q", days, got, want)
		}
	}
}

func wantSkipped(t *testing.T, c importer.Calendar, names ...string) {
	t.Helper()
	for _, name := range names {
		if !strings.Contains(strings.Join(c.Skipped, "\n"), name) {
			t.Errorf("%s is not among %q", name, c.Skipped)
		}
	}
}

// wantEvents checks each event's title, repeat, next day and length.
func wantEvents(t *testing.T, c importer.Calendar, want ...string) {
	t.Helper()
	var got []string
	for _, e := range c.Events {
		next, _ := c.Calendar.Next(e.Repeat, e.First, c.Today)
		got = append(got, fmt.Sprintf("%s | %s | %s | %d", e.Title, c.Calendar.Describe(e.Repeat, e.First), c.Calendar.Format(next), e.Days))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s\nskipped %q", strings.Join(got, "\n"), strings.Join(want, "\n"), c.Skipped)
	}
}

func TestACalendarFileMayHaveAByteOrderMark(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(donjonFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"\ufeff" + donjonFile, wide} {
		wantDates(t, imported(t, file), map[calendar.Day]string{0: "Weekday 3, 1 Été 10"})
	}
}

func TestWhatIsNotACalendarIsRefusedInPlainWords(t *testing.T) {
	for file, reason := range map[string]string{
		"":                                    "not JSON",
		"{\n\n  nonsense":                     "line 3",
		"[]":                                  "not a calendar",
		"null":                                "not a calendar",
		`{"characters": []}`:                  "not a calendar",
		`{"month_len": {}, "year": "soon"}`:   `"year" can't be "soon"`,
		`{"month_len": {}, "n_months": 1e9}`:  "at most 400 months",
		"[" + strings.Repeat("0,", 1_000_001): "values",
	} {
		wantRefused(t, file, reason)
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestAnEndlessCalendarFileIsRefused(t *testing.T) {
	_, err := importer.Read(io.MultiReader(strings.NewReader("{"), endlessSpaces{}))
	if err == nil || !strings.Contains(err.Error(), "larger than 16 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzReadCalendar(f *testing.F) {
	for _, seed := range []string{donjonFile, simplePreset, simpleV1File, simpleV2File, fantasyFile, fantasyWithEvents, calendariumFile} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		c, err := importer.Read(strings.NewReader(file))
		if err != nil {
			return
		}
		cal := c.Calendar
		if day, err := cal.Parse(cal.Format(c.Today)); day != c.Today || err != nil {
			t.Errorf("today, %s, does not parse back: %v", cal.Format(c.Today), err)
		}
		cal.Month(c.Today)
		cal.Week(c.Today)
		cal.Moons(c.Today)
		cal.Season(c.Today)
		for _, e := range c.Events {
			next, ok := cal.Next(e.Repeat, e.First, c.Today)
			if err := cal.Check(e.Repeat); err != nil || e.Days < 1 || e.Title == "" || ok && next < c.Today {
				t.Errorf("%+v, %s, next falls on %d (%v)", e, cal.Describe(e.Repeat, e.First), next, err)
			}
		}
	})
}

// eventDays lists the days, counted from today and short of a limit, on which an event is under way.
func eventDays(c importer.Calendar, limit calendar.Day) (days []calendar.Day) {
	for _, e := range c.Events {
		for day, comes := c.Calendar.Next(e.Repeat, e.First, c.Today); comes && day < c.Today+limit; day, comes = c.Calendar.Next(e.Repeat, e.First, day+1) {
			for i := range calendar.Day(e.Days) {
				days = append(days, day+i-c.Today)
			}
		}
	}
	slices.Sort(days)
	return days
}
