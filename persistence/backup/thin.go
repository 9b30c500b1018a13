package backup

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bivouac/persistence"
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

// sweep removes what is left of backups that were cut short by quitting. It
// spares today's, which another program may be writing.
func (s Store) sweep(now time.Time) {
	entries, _ := os.ReadDir(s.Folder) // litter is no reason to go without a backup
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), persistence.DraftPrefix) || !strings.Contains(entry.Name(), ".tmp") {
			continue
		}
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(s.Folder, entry.Name()))
		}
	}
}
