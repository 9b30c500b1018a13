package ui_test

import (
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/app/apptest"
	"bivouac/ui"
	"bivouac/ui/theme"
	"bivouac/ui/uitest"
)

func TestAnAbsurdSizeOrZoomGivesWayToTheUsualOne(t *testing.T) {
	uitest.Start(t)
	prefs := fyne.CurrentApp().Preferences()
	for _, n := range []float64{1e9, 1e300, 0, -5, 3, math.NaN(), math.Inf(1)} {
		prefs.SetFloatList("size", []float64{n, 600})
		prefs.SetFloat("zoom", n)
		if got := ui.New(fyne.CurrentApp()).Window().Canvas().Size(); got != fyne.NewSize(1366, 720) || theme.Current().Zoom != 1 {
			t.Errorf("%v gave a window of %v at a zoom of %v", n, got, theme.Current().Zoom)
		}
	}
}

func TestSettingsOfTheWrongTypeAreReplaced(t *testing.T) {
	gm := uitest.Start(t)
	prefs := fyne.CurrentApp().Preferences()
	for _, key := range []string{"recent", "size", "light"} {
		prefs.SetFloat(key, 5)
	}
	gm.Open(apptest.New(t, "murdham").Path())
	gm.Window().Resize(fyne.NewSize(1100, 640))
	gm.Tick()
	if !slices.Equal(gm.Recent(), []string{gm.Table().Path()}) || !slices.Equal(prefs.FloatList("size"), []float64{1100, 640}) {
		t.Errorf("the settings are %v and %v", gm.Recent(), prefs.FloatList("size"))
	}
}
