package calendar

import (
	"encoding/json"
)

// simpleCalendar is one calendar of Simple Calendar. Its months and days count from 0.
type simpleCalendar struct {
	ID      scalar         `json:"id"`
	Name    scalar         `json:"name"`
	Now     *simpleDate    `json:"currentDate"`
	General simpleGeneral  `json:"general"`
	Year    simpleYear     `json:"year"`
	Leap    simpleLeap     `json:"leapYear"`
	Months  []simpleMonth  `json:"months"`
	Week    []simpleNamed  `json:"weekdays"`
	Moons   []simpleMoon   `json:"moons"`
	Seasons []simpleSeason `json:"seasons"`
	Time    simpleTime     `json:"time"`
	Kinds   []simpleNamed  `json:"noteCategories"`
}

// simpleV1 differs only in its keys, so it converts to a simpleCalendar.
type simpleV1 struct {
	ID      scalar         `json:"-"`
	Name    scalar         `json:"-"`
	Now     *simpleDate    `json:"currentDate"`
	General simpleGeneral  `json:"generalSettings"`
	Year    simpleYear     `json:"yearSettings"`
	Leap    simpleLeap     `json:"leapYearSettings"`
	Months  []simpleMonth  `json:"monthSettings"`
	Week    []simpleNamed  `json:"weekdaySettings"`
	Moons   []simpleMoon   `json:"moonSettings"`
	Seasons []simpleSeason `json:"seasonSettings"`
	Time    simpleTime     `json:"timeSettings"`
	Kinds   []simpleNamed  `json:"noteCategories"`
}

type simpleNamed struct {
	Name scalar `json:"name"`
}

type simpleDate struct {
	Year    whole   `json:"year"`
	Month   whole   `json:"month"`
	Day     whole   `json:"day"`
	Seconds decimal `json:"seconds"`
}

type simpleGeneral struct {
	PathfinderSync toggle `json:"pf2eSync"`
}

type simpleYear struct {
	Current      whole    `json:"numericRepresentation"`
	Epoch        whole    `json:"yearZero"`
	FirstWeekday whole    `json:"firstWeekday"`
	Prefix       scalar   `json:"prefix"`
	Postfix      scalar   `json:"postfix"`
	Names        []scalar `json:"yearNames"`
}

type simpleLeap struct {
	Rule  scalar `json:"rule"`
	Every whole  `json:"customMod"`
	From  whole  `json:"startingYear"`
}

type simpleMonth struct {
	Name         scalar `json:"name"`
	Days         whole  `json:"numberOfDays"`
	LeapDays     *whole `json:"numberOfLeapYearDays"`
	Intercalary  toggle `json:"intercalary"`
	InWeek       toggle `json:"intercalaryInclude"`
	StartsOn     whole  `json:"startingWeekday"`
	NumberOffset whole  `json:"numericRepresentationOffset"`
}

type simpleMoon struct {
	Name   scalar  `json:"name"`
	Cycle  decimal `json:"cycleLength"`
	Adjust decimal `json:"cycleDayAdjust"`
	New    struct {
		simpleDate
		Reset scalar `json:"yearReset"`
		Every whole  `json:"yearX"`
	} `json:"firstNewMoon"`
	Phases []struct {
		Name scalar  `json:"name"`
		Days decimal `json:"length"`
	} `json:"phases"`
}

type simpleSeason struct {
	Name    scalar  `json:"name"`
	Month   whole   `json:"startingMonth"`
	Day     whole   `json:"startingDay"`
	Sunrise decimal `json:"sunriseTime"`
}

type simpleTime struct {
	Hours   whole `json:"hoursInDay"`
	Minutes whole `json:"minutesInHour"`
}

// readSimpleV2 reads one of an export's calendars, with its share of the notes.
func (d *draft) readSimpleV2(data []byte, notes json.RawMessage) error {
	var file simpleCalendar
	var byCalendar keyed[[]json.RawMessage]
	if err := decodeJSON(data, &file); err != nil {
		return err
	}
	if notes != nil {
		if err := decodeJSON(notes, &byCalendar); err != nil {
			return err
		}
	}
	return d.readSimple(&file, byCalendar[string(file.ID)], false)
}

func (d *draft) readSimplePreset(data []byte) error {
	var f struct {
		Calendar simpleCalendar    `json:"calendar"`
		Notes    []json.RawMessage `json:"notes"`
	}
	if err := decodeJSON(data, &f); err != nil {
		return err
	}
	return d.readSimple(&f.Calendar, f.Notes, true)
}

func (d *draft) readSimpleV1(data []byte) error {
	var f simpleV1
	if err := decodeJSON(data, &f); err != nil {
		return err
	}
	// Version 1 counted months and days from 1.
	if f.Now != nil {
		f.Now.Month--
		f.Now.Day--
	}
	for i := range f.Moons {
		f.Moons[i].New.Month--
		f.Moons[i].New.Day--
	}
	for i := range f.Seasons {
		f.Seasons[i].Month--
		f.Seasons[i].Day--
	}
	return d.readSimple((*simpleCalendar)(&f), nil, false)
}
