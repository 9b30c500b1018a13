package calendar

import (
	"fmt"
	"math"
	"slices"
)

// LeapRule picks years. The first term that matches a year decides, so the
// Gregorian rule is 400, not 100, 4. An empty rule picks every year.
//
// Rules count straight through the start of the calendar: where there is no
// year zero, they see year -1 as 0.
type LeapRule []LeapTerm

// LeapTerm matches the years where year minus Offset is a multiple of Every.
type LeapTerm struct {
	Every  int  `json:"every" toml:"every"`
	Offset int  `json:"offset,omitempty" toml:"offset,omitempty"`
	Not    bool `json:"not,omitempty" toml:"not,omitempty"`
}

// Picks reports whether the rule picks a year.
func (r LeapRule) Picks(year int) bool {
	for _, term := range r {
		if term.Every > 0 && mod(year-term.Offset, term.Every) == 0 {
			return !term.Not
		}
	}
	return len(r) == 0
}

// pattern is one whole cycle of a rule, as running totals: element n is the
// number of picked years from 0 up to but not including n. It is what lets a
// distant year be reached by one division.
type pattern []int32

// newPattern picks the years that all the rules pick.
func newPattern(rules ...LeapRule) (pattern, error) {
	period, err := commonPeriod(rules)
	if err != nil {
		return nil, err
	}
	votes := make([]int, period)
	for _, rule := range rules {
		for year, picked := range rule.sieve(period) {
			if picked {
				votes[year]++
			}
		}
	}
	p := make(pattern, period+1)
	for year, n := range votes {
		p[year+1] = p[year]
		if n == len(rules) {
			p[year+1]++
		}
	}
	return p, nil
}

func commonPeriod(rules []LeapRule) (int, error) {
	period := 1
	for _, rule := range rules {
		if len(rule) > MaxLeapTerms {
			return 0, fmt.Errorf("its leap rule has %d parts, and the most is %d", len(rule), MaxLeapTerms)
		}
		for _, term := range rule {
			if term.Every < 1 || term.Every > MaxLeapCycle {
				return 0, fmt.Errorf("its leap rule says every %d years, which must be from 1 to %d", term.Every, MaxLeapCycle)
			}
			period *= term.Every / gcd(period, term.Every)
			if period > MaxLeapCycle {
				return 0, fmt.Errorf("its leap rule takes more than %d years to repeat", MaxLeapCycle)
			}
		}
	}
	return period, nil
}

func (r LeapRule) sieve(period int) []bool {
	picked := slices.Repeat([]bool{len(r) == 0}, period)
	// Earlier terms decide, so they write last.
	for _, term := range slices.Backward(r) {
		for year := mod(term.Offset, term.Every); year < period; year += term.Every {
			picked[year] = !term.Not
		}
	}
	return picked
}

func (p pattern) period() int { return len(p) - 1 }

func (p pattern) total() int { return int(p[p.period()]) }

func (p pattern) picks(year int) bool {
	if p.period() == 1 {
		return p[1] == 1
	}
	i := mod(year, p.period())
	return p[i+1] > p[i]
}

// before counts the picked years from 0 up to year, negatively below 0.
func (p pattern) before(year int) int {
	cycles := floorDiv(year, p.period())
	return cycles*p.total() + int(p[year-cycles*p.period()])
}

// latest is the last picked year at or before year. The pattern must pick some.
func (p pattern) latest(year int) int {
	nth := p.before(year+1) - 1
	cycles := floorDiv(nth, p.total())
	next, _ := slices.BinarySearch(p, int32(nth-cycles*p.total()+1))
	return cycles*p.period() + next - 1
}

func (p pattern) share() float64 { return float64(p.total()) / float64(p.period()) }

// wander is the furthest that the count of picked years strays from its average.
func (p pattern) wander() float64 {
	furthest, share := 0.0, p.share()
	for year, n := range p {
		furthest = max(furthest, math.Abs(float64(n)-share*float64(year)))
	}
	return furthest
}
