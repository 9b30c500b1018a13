package calendar

import "math"

// Go's / and % round towards zero, which would bend every cycle at day 0.

func floorDiv(a, b int) int {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}

func mod(a, b int) int {
	if a%b < 0 {
		return a%b + b
	}
	return a % b
}

// intoCycle is how far into its cycle a moment falls. The nudge keeps a day
// that lands exactly on a boundary from being rounded to just before it.
func intoCycle(days, cycle float64) float64 {
	days += 1e-7
	return max(0, days-math.Floor(days/cycle)*cycle)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
