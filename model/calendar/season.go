package calendar

// Season either begins on a date or, if it has a Length, follows the season
// before it. All of a calendar's seasons are of one kind.
type Season struct {
	Name string `json:"name" toml:"name"`
	// Month is an index in Definition.Months, and Day a position from 1.
	Month int `json:"month,omitempty" toml:"month,omitempty"`
	Day   int `json:"day,omitempty" toml:"day,omitempty"`
	// Length is in days.
	Length float64 `json:"length,omitempty" toml:"length,omitempty"`
}

// Season names the season of day, or is empty if the calendar has none.
func (c *Calendar) Season(day Day) string {
	switch {
	case len(c.def.Seasons) == 0:
		return ""
	case c.def.Seasons[0].Length > 0:
		return c.seasonByLength(day)
	}
	return c.seasonByDate(c.Date(day))
}

func (c *Calendar) seasonByLength(day Day) string {
	cycle := 0.0
	for _, s := range c.def.Seasons {
		cycle += s.Length
	}
	from := c.def.SeasonsFrom
	if c.def.SeasonsPause {
		from += c.Paused(day)
	}
	into := intoCycle(float64(day)-from, cycle)
	for _, s := range c.def.Seasons {
		if into -= s.Length; into < 0 {
			return s.Name
		}
	}
	return c.def.Seasons[0].Name
}

// seasonByDate finds the season that began most recently, which may be last
// year. Dates are compared as written, so a season that begins on a day which
// this year lacks begins on the next day that it has.
func (c *Calendar) seasonByDate(date Date) string {
	const month, year = MaxYearDays + 1, (MaxYearDays + 1) * MaxMonths
	name, shortest := "", year
	for _, s := range c.def.Seasons {
		if since := mod((date.Month-s.Month)*month+date.Day-s.Day, year); since <= shortest {
			name, shortest = s.Name, since
		}
	}
	return name
}
