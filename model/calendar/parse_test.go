package calendar

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWhatFormatWritesParsesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, start := build(t, anyDefinition(t)), anyDay(t)
		for day := start; day < start+60; day++ {
			if back, err := c.Parse(c.Format(day)); back != day || err != nil {
				t.Fatalf("%q is day %d, but was read as %d (%v)", c.Format(day), day, back, err)
			}
		}
	})
}

func TestParseForgivesHowADateIsTyped(t *testing.T) {
	c := build(t, small())
	want, _ := c.DayOf(1204, 2, 14)
	for _, text := range []string{
		"14 Harvest 1204", "  14  HARVEST, 1204 ", "Elm, 14 Harvest 1204", "ash 14 harvest 1204",
		"1204-3-14", "1204/03/14", "Harvest 14th, 1204", "the 14th of Harvest 1204", "14 harv 1204",
	} {
		if got, err := c.Parse(text); got != want || err != nil {
			t.Errorf("%q gave %s (%v)", text, c.Format(got), err)
		}
	}
}

func TestParseSaysWhyItRefuses(t *testing.T) {
	c := build(t, small())
	for text, want := range map[string]string{
		"":                             "not a date",
		"14 Harvest":                   "not a date",
		"14 Smarch 1204":               "not a date",
		"2 Ha 1203":                    "could be",
		"21 Harvest 1205":              "has no day 21",
		"0 Harvest 1205":               "has no day 0",
		"1 Haze 1204":                  "has no Haze",
		"1204-9-14":                    "no month 9",
		"1 Frost 0":                    "no year 0",
		"1 Frost 99999999999999999999": "years go from",
		strings.Repeat("x", 5000):      "too long",
	} {
		if _, err := c.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", text, err, want)
		}
	}
}

func TestMonthsThatShareANameAreToldApart(t *testing.T) {
	def := small()
	def.Months[4].Name = "Frost"
	c := build(t, def)
	if first, last := c.Short(0), c.Short(-1); first != "1 Frost (1)" || last != "23 Frost (2)" {
		t.Errorf("got %q and %q", first, last)
	}
	if _, err := c.Parse("1 Frost 5"); err == nil {
		t.Error("an ambiguous date was accepted")
	}
}

func FuzzParse(f *testing.F) {
	c := build(f, small())
	for _, seed := range []string{"Elm, 14 Harvest 1204", "Fair -3", "1204-3-14"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if day, err := c.Parse(text); err == nil && on(t, c, c.Format(day)) != day {
			t.Errorf("%q gave %s, which does not parse back", text, c.Format(day))
		}
	})
}
