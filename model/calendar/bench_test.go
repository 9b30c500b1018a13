package calendar

import (
	"fmt"
	"testing"
)

// earthLike has twelve months, 365 days and the Gregorian leap rule.
func earthLike() Definition {
	def := small()
	def.Weekdays, def.Months = def.Weekdays[:7], nil
	for i, days := range []int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31} {
		def.Months = append(def.Months, Month{Name: fmt.Sprint("Month ", i+1), Days: days})
	}
	def.Months[1].LeapDays = []LeapDay{{Days: 1, Years: LeapRule{{Every: 400}, {Every: 100, Not: true}, {Every: 4}}}}
	return def
}

func BenchmarkDate(b *testing.B) {
	c := build(b, earthLike())
	for _, year := range []int{1, 100_000} {
		start, _ := c.DayOf(year, 0, 1)
		b.Run(fmt.Sprint("year ", year), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				c.Date(start + Day(i%365))
			}
		})
	}
}

// BenchmarkYearOfDays finds a year's weekdays and moons, and every occurrence
// of 70 events, ten of each kind.
func BenchmarkYearOfDays(b *testing.B) {
	c, repeats := build(b, earthLike()), mixedRepeats()
	first, last := c.Year(440_000)
	for b.Loop() {
		for day := first; day <= last; day++ {
			c.Date(day)
			c.Moons(day)
		}
		for i := range 70 {
			r, began := repeats[i%len(repeats)], Day(i*37)
			for day, ok := c.Next(r, began, first); ok && day <= last; {
				day, ok = c.Next(r, began, day+1)
			}
		}
	}
}
