package calendar

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// Era numbers the years afresh from a date, until the next era begins. It
// changes only how years are written: leap rules and Date.Year count on unbroken.
type Era struct {
	Name string `json:"name" toml:"name"`
	// Year is in the unbroken count, Month an index in Definition.Months, and Day a position from 1.
	Year  int `json:"year" toml:"year"`
	Month int `json:"month,omitempty" toml:"month,omitempty"`
	Day   int `json:"day" toml:"day"`
	// First is the number of the year in which it begins.
	First int `json:"first" toml:"first"`
}

// OldCount is what the years before any era are called, if the GM hasn't said.
const OldCount = "Old Count"

// Compare orders eras by when they begin.
func (e Era) Compare(other Era) int {
	return cmp.Or(cmp.Compare(e.Year, other.Year), cmp.Compare(e.Month, other.Month), cmp.Compare(e.Day, other.Day))
}

// listEras puts them in order, after one that stands for the unbroken count.
func (c *Calendar) listEras() {
	c.eras = []Era{{}}
	if len(c.def.Eras) > 0 {
		c.eras[0].Name = cmp.Or(c.def.BeforeEras, OldCount)
		c.eras = append(c.eras, slices.SortedStableFunc(slices.Values(c.def.Eras), Era.Compare)...)
	}
}

// eraAt gives the index in c.eras for a position in a month.
func (c *Calendar) eraAt(s *span, position int) int {
	date, era := Era{Year: c.shownYear(s.year), Month: s.index, Day: position}, len(c.eras)-1
	for era > 0 && c.eras[era].Compare(date) > 0 {
		era--
	}
	return era
}

func (c *Calendar) eraOf(day Day) int {
	s := c.spanOf(inRange(day))
	return c.eraAt(&s, s.position(inRange(day)))
}

// EraYear is the number that a day's year goes by, and the name of its era if the calendar has eras.
func (c *Calendar) EraYear(day Day) (year int, era string) {
	counted, i := c.yearOf(inRange(day)), c.eraOf(day)
	if i == 0 {
		return c.shownYear(counted), c.eras[0].Name
	}
	return counted - c.countedYear(c.eras[i].Year) + c.eras[i].First, c.eras[i].Name
}

// YearName writes a day's year, as "1204" or "12 Second Age".
func (c *Calendar) YearName(day Day) string {
	year, era := c.EraYear(day)
	if era == "" {
		return strconv.Itoa(year)
	}
	return strconv.Itoa(year) + " " + era
}

// unbroken is the reverse of EraYear.
func (c *Calendar) unbroken(year, era int) int {
	if era == 0 || year < -2*MaxYear || year > 3*MaxYear {
		return year
	}
	return c.shownYear(year - c.eras[era].First + c.countedYear(c.eras[era].Year))
}

func (d Definition) checkEras() error {
	before := cmp.Or(d.BeforeEras, OldCount)
	if err := cmp.Or(within("the number of eras", len(d.Eras), 0, MaxEras), checkName(before)); err != nil {
		return err
	}
	named := map[string]bool{fold(before): true}
	for i, e := range d.Eras {
		err := cmp.Or(
			checkName(e.Name), within("its year", e.Year, -MaxYear, MaxYear), within("its month", e.Month+1, 1, len(d.Months)),
			within("its day", e.Day, 1, MaxYearDays), within("the number of its first year", e.First, 0, MaxYear),
		)
		switch {
		case named[fold(e.Name)]:
			err = errors.New("another era has its name, so their dates couldn't be told apart")
		case e.Year == 0 && !d.YearZero:
			err = errors.New("it begins in the year 0, which this calendar doesn't have")
		}
		if err != nil {
			return about("era", i, e.Name, err)
		}
		named[fold(e.Name)] = true
	}
	return nil
}
