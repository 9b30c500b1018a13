package calendar

import (
	"testing"

	"pgregory.net/rapid"
)

func TestWeekdaysDoNotDriftAfterFestivalDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyRunningWeek(t)
		c, start, last := build(t, def), anyDay(t), -1
		for day := start; day < start+400; day++ {
			column := c.Date(day).Column
			if column < 0 {
				continue
			}
			if last >= 0 && column != (last+1)%len(def.Weekdays) {
				t.Fatalf("%s follows weekday %d", c.Format(day), last)
			}
			last = column
		}
	})
}

func TestNextWeekIsEightDaysOnInAnEightDayWeek(t *testing.T) {
	c := build(t, small())
	first, last := c.Week(3)
	next, _ := c.Next(Repeat{Unit: Weekly}, 3, 4)
	if c.WeekLength() != 8 || first != 0 || last != 7 || next != 11 {
		t.Errorf("a week of %d runs from %d to %d, and day 3 comes round on %d", c.WeekLength(), first, last, next)
	}
}

func TestAFestivalInMidweekBelongsToThatWeek(t *testing.T) {
	c := build(t, small())
	first, last := c.Week(on(t, c, "Fair 1"))
	if got := c.Short(first) + " to " + c.Short(last); got != "25 Frost to 2 Harvest" {
		t.Errorf("got %s", got)
	}
}

func TestEveryDayIsInExactlyOneWeek(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, day := build(t, anyDefinition(t)), anyDay(t)
		first, last := c.Week(day)
		if next, _ := c.Week(last + 1); day < first || day > last || next != last+1 {
			t.Fatalf("day %d is in %d to %d, and the next week starts on %d", day, first, last, next)
		}
		for other := first; other <= last; other++ {
			if f, l := c.Week(other); f != first || l != last {
				t.Fatalf("day %d is in %d to %d, and also %d to %d", other, first, last, f, l)
			}
		}
	})
}

func TestAPinnedMonthMovesNoOtherMonthsWeekdays(t *testing.T) {
	def := small()
	def.Months[0].StartsOn = 3
	pinned, plain := build(t, def), build(t, small())
	later := on(t, plain, "1 Harvest 1")
	if pinned.Date(0).Weekday != "Cedar" || pinned.Date(later) != plain.Date(later) {
		t.Errorf("got %s and %s", pinned.Format(0), pinned.Format(later))
	}
}

func TestTheMonthPageAgreesWithDate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, day := build(t, anyDefinition(t)), anyDay(t)
		page := c.Month(day)
		next := page.First
		for _, row := range page.Rows {
			for i, cell := range row.Cells {
				date := c.Date(cell.Day)
				if cell.Day != next || date.Day != int(next-page.First)+1 || cell.Label == "" ||
					cell.Column != row.Cells[0].Column+i || cell.Column >= len(page.Weekdays) ||
					row.Outside != (date.Weekday == "") || !row.Outside && page.Weekdays[cell.Column] != date.Weekday {
					t.Fatalf("%+v in %+v is %+v", cell, row, date)
				}
				next++
			}
		}
		if next != page.Last+1 || c.Date(next).Day != 1 || day < page.First || day > page.Last {
			t.Fatalf("the page for day %d runs from %d to %d, and its cells up to %d", day, page.First, page.Last, next)
		}
	})
}
