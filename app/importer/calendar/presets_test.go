package calendar_test

import (
	"slices"
	"testing"
	"time"

	importer "bivouac/app/importer/calendar"
	"bivouac/model/calendar"
)

func TestPresetsComeDefaultFirstWithTheirStartingDates(t *testing.T) {
	var got []string
	for _, p := range importer.Presets() {
		got = append(got, p.Calendar.Format(p.Today))
	}
	want := []string{"Thirdday, 14 Harvest 1204", "Wickday, 1 Kindling 612", "Saturday, 1 January 2000"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGregorianPresetAgreesWithTheTimePackage(t *testing.T) {
	cal := importer.Presets()[2].Calendar
	for day := 0; day < 1_500_000; day += 13 {
		want := time.Date(1, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("Monday, 2 January ")
		if got := cal.Format(calendar.Day(day)); got[:len(want)] != want {
			t.Fatalf("day %d is %s, want %s", day, got, want)
		}
	}
}
