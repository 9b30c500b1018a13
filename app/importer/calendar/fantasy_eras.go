package calendar

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model/calendar"
)

// addEras brings the first era that counts its years afresh, and all after it.
// Earlier ones change no date, and the last of them names the years before.
func (r *fantasyReader) addEras() error {
	eras := slices.Clone(r.file.Static.Eras)
	if len(eras) > calendar.MaxEras {
		return fmt.Errorf("the calendar has %d eras, and the most is %d", len(eras), calendar.MaxEras)
	}
	for i := range eras {
		e := &eras[i]
		if e.Name = scalar(e.Name.nameOr("Era", i)); e.Settings.Starting {
			e.Date.Year = -calendar.MaxYear
		} else if bool(e.Settings.EndsYear) && !r.isYearEnd(e.Date) {
			return wouldShiftDates("era", string(e.Name), "ends its year early")
		}
	}
	slices.SortStableFunc(eras, func(a, b fantasyEra) int { return r.era(a).Compare(r.era(b)) })
	first := slices.IndexFunc(eras, func(e fantasyEra) bool { return bool(e.Settings.Restart && !e.Settings.Starting) })
	for i, e := range eras {
		switch {
		case first < 0 || i < first-1:
			r.skipNamed("era", string(e.Name))
		case i < first:
			r.def.BeforeEras = string(e.Name)
		default:
			r.addEra(e)
		}
	}
	return nil
}

func (r *fantasyReader) era(e fantasyEra) calendar.Era {
	era := calendar.Era{Name: string(e.Name), Year: int(e.Date.Year), First: r.firstYear()}
	era.Month, era.Day = r.nearestDate(int(e.Date.Month), int(e.Date.Day))
	if era.Year == 0 && !r.def.YearZero {
		era.Year = 1
	}
	return era
}

func (r *fantasyReader) addEra(e fantasyEra) {
	era, earlier := r.era(e), r.def.Eras
	if !e.Settings.Restart {
		last := earlier[len(earlier)-1]
		if era.First = last.First + era.Year - last.Year; last.Year < 0 && era.Year > 0 && !r.def.YearZero {
			era.First--
		}
	}
	if strings.EqualFold(era.Name, r.def.BeforeEras) || slices.ContainsFunc(earlier, func(other calendar.Era) bool { return strings.EqualFold(other.Name, era.Name) }) {
		era.Name = fmt.Sprintf("%.90s (%d)", era.Name, len(earlier)+2)
	}
	r.def.Eras = append(r.def.Eras, era)
}

func (r *fantasyReader) isYearEnd(date fantasyDate) bool {
	day, err := r.cal.DayOf(int(date.Year), int(date.Month), int(date.Day))
	_, last := r.cal.Year(day)
	return err == nil && day == last
}
