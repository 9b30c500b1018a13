package backup

import (
	"slices"
	"testing"
	"time"
)

// play makes a backup at each time, thinning as it goes.
func play(backups []Backup, reason Reason, times ...time.Time) []Backup {
	for _, made := range times {
		backups = slices.Insert(backups, 0, Backup{Made: made, Reason: reason})
		spare := surplus(backups)
		backups = slices.DeleteFunc(backups, func(b Backup) bool { return slices.Contains(spare, b) })
	}
	return backups
}

func TestYearsOfWeeklyPlayKeepRecentAndOldBackups(t *testing.T) {
	start := time.Date(2020, 1, 3, 19, 0, 0, 0, time.UTC)
	var kept []Backup
	const weeks = 5 * 52
	for week := range weeks {
		evening := start.AddDate(0, 0, 7*week)
		if kept = play(kept, Routine, evening, evening.Add(4*time.Hour)); week == 30 {
			kept = play(kept, Migration, evening.Add(4*time.Hour+time.Minute))
		}
	}
	has := func(layout string, when time.Time) {
		t.Helper()
		if !slices.ContainsFunc(kept, func(b Backup) bool { return b.Made.Format(layout) == when.Format(layout) }) {
			t.Errorf("nothing is left of %s", when.Format(layout))
		}
	}
	last := start.AddDate(0, 0, 7*(weeks-1))
	for i := range 5 {
		has(time.DateTime, last.AddDate(0, 0, -7*i))
		has("2006", start.AddDate(i, 0, 0))
	}
	for i := range 10 {
		has(time.DateOnly, last.AddDate(0, 0, -7*i))
	}
	for i := range 12 {
		has("2006-01", last.AddDate(0, -i, 0))
	}
	has(time.DateTime, start)
	if len(kept) > 32 || !slices.ContainsFunc(kept, func(b Backup) bool { return b.Reason == Migration }) {
		t.Errorf("too many are kept, or not the one before a migration: %v", kept)
	}
}

func TestOneBusyEveningPushesOutNoEarlierDay(t *testing.T) {
	start := time.Date(2020, 1, 3, 19, 0, 0, 0, time.UTC)
	kept := play(nil, Routine, start, start.AddDate(0, 0, 1), start.AddDate(0, 0, 2))
	for minute := range 100 {
		kept = play(kept, Displaced, start.AddDate(0, 0, 3).Add(time.Duration(minute)*time.Minute))
	}
	if len(kept) != 13 {
		t.Errorf("%d are kept, want the 10 latest and the 3 earlier days", len(kept))
	}
}
