package backup

import (
	"math"
	"time"
)

// tiers say what is kept: the last backup of each of so many periods. Only
// periods that have a backup count, so a year's break from play costs none.
var tiers = []struct {
	period string // a layout that is the same throughout one period
	count  int
}{
	{time.RFC3339Nano, 10},
	{"2006-01-02", 10},
	{"2006-01", 12},
	{"2006", math.MaxInt},
}

// keptOfEachReason is how many backups that aren't routine are kept besides.
const keptOfEachReason = 5

// surplus picks, from backups that are newest first, those that needn't be kept.
// The oldest always is.
func surplus(backups []Backup) (spare []Backup) {
	keep := map[int]bool{len(backups) - 1: true}
	for _, tier := range tiers {
		seen := map[string]bool{}
		for i, b := range backups {
			if period := b.Made.Format(tier.period); !seen[period] && len(seen) < tier.count {
				seen[period], keep[i] = true, true
			}
		}
	}
	newer := map[Reason]int{}
	for i, b := range backups {
		if !keep[i] && (b.Reason == Routine || newer[b.Reason] >= keptOfEachReason) {
			spare = append(spare, b)
		}
		newer[b.Reason]++
	}
	return spare
}
