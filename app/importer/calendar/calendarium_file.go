package calendar

import (
	"encoding/json"

	"bivouac/model/form"
)

// calendariumFile is one calendar of Obsidian's Calendarium, or of Fantasy Calendar,
// the plugin before it. Its months count from 0, and its days from 1.
type calendariumFile struct {
	Name   scalar `json:"name"`
	Static struct {
		FirstWeekday whole                `json:"firstWeekDay"`
		Offset       whole                `json:"offset"`
		Overflow     toggle               `json:"overflow"`
		Week         []simpleNamed        `json:"weekdays"`
		Months       []fantasyMonth       `json:"months"`
		LeapDays     []calendariumLeapDay `json:"leapDays"`
		Moons        []struct {
			Name   scalar  `json:"name"`
			Cycle  decimal `json:"cycle"`
			Offset decimal `json:"offset"`
		} `json:"moons"`
		Eras []struct {
			Name     scalar           `json:"name"`
			Date     *calendariumDate `json:"date"`
			Start    *calendariumDate `json:"start"`
			Starting toggle           `json:"isStartingEra"`
			EndsYear toggle           `json:"endsYear"`
		} `json:"eras"`
	} `json:"static"`
	Seasonal *struct {
		Type    scalar  `json:"type"`
		Offset  decimal `json:"offset"`
		Seasons []struct {
			Name     scalar  `json:"name"`
			Month    whole   `json:"month"`
			Day      whole   `json:"day"`
			Duration decimal `json:"duration"`
			Peak     decimal `json:"peak"`
		} `json:"seasons"`
	} `json:"seasonal"`
	Now calendariumDate `json:"current"`
	// Events are decoded one by one, so that a bad one costs only itself.
	Events     []json.RawMessage `json:"events"`
	Categories []simpleNamed     `json:"categories"`
	// Only Calendarium writes these.
	Separately json.RawMessage `json:"showIntercalarySeparately"`
	Inline     json.RawMessage `json:"supportInlineEvents"`
}

func (f *calendariumFile) isPredecessor() bool {
	return f.Seasonal == nil && f.Separately == nil && f.Inline == nil
}

type calendariumDate struct {
	Year  *whole `json:"year"`
	Month whole  `json:"month"`
	Day   whole  `json:"day"`
}

// year is 1 in a calendar whose date was never set.
func (d *calendariumDate) year() int {
	if d.Year == nil {
		return 1
	}
	return int(*d.Year)
}

type calendariumLeapDay struct {
	Name        scalar            `json:"name"`
	Month       whole             `json:"timespan"`
	After       *whole            `json:"after"`
	Terms       []calendariumTerm `json:"interval"`
	Offset      whole             `json:"offset"`
	Intercalary toggle            `json:"intercalary"`
	Numbered    toggle            `json:"numbered"`
}

type calendariumTerm struct {
	Every     whole  `json:"interval"`
	Exclusive toggle `json:"exclusive"`
}

type calendariumEvent struct {
	Name     scalar   `json:"name"`
	Text     scalar   `json:"description"`
	Note     scalar   `json:"note"`
	Type     scalar   `json:"type"`
	Date     dateRuns `json:"date"`
	End      dateRuns `json:"end"`
	Formulas []struct {
		Days whole `json:"number"`
	} `json:"formulas"`
}

// dateRuns is a date whose parts may each be a number, a range or null for every one.
type dateRuns struct {
	Year  numbers `json:"year"`
	Month numbers `json:"month"`
	Day   numbers `json:"day"`
}

func (d dateRuns) given() bool { return d.Year.given() || d.Month.given() || d.Day.given() }

func (n *numbers) UnmarshalJSON(data []byte) error {
	var ends [2]json.RawMessage
	if data[0] != '[' {
		ends = [2]json.RawMessage{data, data}
	} else if err := json.Unmarshal(data, &ends); err != nil {
		return err
	}
	for i, to := range [2]*form.Maybe[int]{&n.from, &n.to} {
		if end := string(ends[i]); end != "" && end != "null" && end != `""` {
			var number whole
			if err := number.UnmarshalJSON(ends[i]); err != nil {
				return err
			}
			*to = form.Some(int(number))
		}
	}
	return nil
}
