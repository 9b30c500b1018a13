package calendar

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/calendar"
	"bivouac/model/form"
)

// draft is a calendar being edited. Its fields are changed in place, so whatever
// the editor doesn't show stays as it was.
type draft struct {
	calendar.Definition
	date calendar.Date // today, which keeps its name as the months around it change
	// cal and today are from the last time that the definition made sense.
	cal     *calendar.Calendar
	today   calendar.Day
	problem error
}

func newDraft(cal *calendar.Calendar, today calendar.Day) draft {
	return draft{Definition: cal.Definition(), date: cal.Date(today), cal: cal, today: today}
}

// build checks the definition, and finds today in it, with the weekday and moons that it had.
func (d *draft) build() {
	cal, err := calendar.New(d.Definition)
	if d.problem = err; err != nil {
		return
	}
	today, exact := cal.Find(d.date)
	d.Hold(d.cal, d.today, cal, today)
	if cal, d.problem = calendar.New(d.Definition); d.problem != nil {
		return
	}
	if d.cal, d.today = cal, today; !exact {
		d.problem = fmt.Errorf("today needs another date: %s %s no longer has that day", d.Months[d.date.Month].Name, cal.YearName(today))
	}
}

func (d *draft) todayValue() form.Value {
	return form.Func{Get: func() string { return dateText(d.cal, d.today) }, Put: func(text string) error {
		day, err := d.cal.ParseNear(text, d.today)
		if err == nil {
			d.date, d.today = d.cal.Date(day), day
		}
		return err
	}}
}

// renumber keeps all that refers to a month pointing at it, when months move.
func (d *draft) renumber(moved func(month int) int) {
	d.date.Month = moved(d.date.Month)
	for i := range d.Seasons {
		if s := &d.Seasons[i]; s.Length == 0 || s.Month > 0 {
			s.Month = moved(s.Month)
		}
	}
	for i := range d.Eras {
		d.Eras[i].Month = moved(d.Eras[i].Month)
	}
	for i := range d.Moons {
		if reset := &d.Moons[i].Reset; len(reset.Years) > 0 || reset.Month > 0 {
			reset.Month = moved(reset.Month)
		}
	}
}

func (d *draft) insertMonth(at int) {
	d.Months = slices.Insert(d.Months, at, calendar.Month{Name: fmt.Sprint("Month ", len(d.Months)+1), Days: 30})
	d.renumber(func(month int) int {
		if month >= at {
			return month + 1
		}
		return month
	})
}

// removeMonth hands what referred to the month to the one after it.
func (d *draft) removeMonth(at int) {
	d.Months = slices.Delete(d.Months, at, at+1)
	d.renumber(func(month int) int {
		if month > at {
			return month - 1
		}
		return min(month, len(d.Months)-1)
	})
}

// raiseMonth swaps a month with the one before it.
func (d *draft) raiseMonth(at int) {
	d.Months[at-1], d.Months[at] = d.Months[at], d.Months[at-1]
	d.renumber(func(month int) int {
		if month == at || month == at-1 {
			return 2*at - 1 - month
		}
		return month
	})
}

// yearsValue is a leap rule as text: "400, not 100, 4", or "8 from 3".
func yearsValue(rule *calendar.LeapRule) form.Value {
	return form.Func{Get: func() string {
		terms := make([]string, len(*rule))
		for i, term := range *rule {
			if terms[i] = strconv.Itoa(term.Every); term.Not {
				terms[i] = "not " + terms[i]
			}
			if term.Offset != 0 {
				terms[i] += fmt.Sprint(" from ", term.Offset)
			}
		}
		return strings.Join(terms, ", ")
	}, Put: func(text string) error {
		var read calendar.LeapRule
		for part := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == ',' }) {
			part, not := strings.CutPrefix(strings.TrimSpace(part), "not")
			every, from, offset := strings.Cut(part, "from")
			term := calendar.LeapTerm{Not: not}
			var err error
			if term.Every, err = strconv.Atoi(strings.TrimSpace(every)); err == nil && offset {
				term.Offset, err = strconv.Atoi(strings.TrimSpace(from))
			}
			if err != nil {
				return errors.New(`write the years as "4", "400, not 100, 4" or "8 from 3"`)
			}
			read = append(read, term)
		}
		*rule = read
		return nil
	}}
}

// daysValue is a number of days that may have a fraction.
func daysValue(get func() float64, set func(float64) error) form.Value {
	return form.Func{Get: func() string { return strconv.FormatFloat(get(), 'g', 9, 64) }, Put: func(text string) error {
		days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil {
			return errors.New("give a number of days, such as 29.5")
		}
		return set(days)
	}}
}

func lengthValue(days *float64) form.Value {
	return daysValue(func() float64 { return *days }, func(to float64) error {
		if to <= 0 {
			return errors.New("a season needs a length")
		}
		*days = to
		return nil
	})
}
