package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"bivouac/app"
	"bivouac/ui/theme"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

type rect struct{ left, top, right, bottom float32 }

func (a rect) cut(b rect) rect {
	return rect{max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)}
}

func (a rect) empty() bool { return a.right-a.left < 1.5 || a.bottom-a.top < 1.5 }

type inked struct {
	text string
	rect
}

// ink finds each text in sight, and reports those that run off the side of what shows them.
func ink(o fyne.CanvasObject, at fyne.Position, clip rect, report func(string)) (texts []inked) {
	at = at.Add(o.Position())
	box := rect{at.X, at.Y, at.X + o.Size().Width, at.Y + o.Size().Height}
	switch o := o.(type) {
	case fyne.Focusable: // a field scrolls its own text, and a button's is drawn beside it
	case *canvas.Text:
		middle := (box.top + box.bottom) / 2
		box.top, box.bottom = middle-o.TextSize/2, middle+o.TextSize/2
		if shown := box.cut(clip); shown.bottom > shown.top && o.Text != "" {
			if box.right > clip.right+1 || box.left < clip.left-1 {
				report(fmt.Sprintf("%q is clipped", o.Text))
			}
			texts = append(texts, inked{o.Text, shown})
		}
	case fyne.Widget:
		if _, scrolls := o.(fyne.Scrollable); scrolls {
			clip = clip.cut(box)
		}
		for _, child := range test.WidgetRenderer(o).Objects() {
			texts = append(texts, ink(child, at, clip, report)...)
		}
	}
	return texts
}

func checkLayout(t *testing.T, gm *uitest.GM, where string) {
	t.Helper()
	report := func(fault string) { t.Errorf("%s: %s", where, fault) }
	content := gm.Window().Content()
	if top := gm.Window().Canvas().Overlays().Top(); top != nil {
		content = top
	}
	texts := ink(content, fyne.Position{}, rect{0, 0, content.Size().Width, content.Size().Height}, report)
	if len(texts) < 3 {
		report("next to nothing is drawn")
	}
	for _, control := range gm.Controls() {
		// Scrolling to one control may put another out of its list's sight, and out of the window with it.
		if _, reached := gm.Reach(control); !reached && slices.Contains(gm.Controls(), control) {
			report(fmt.Sprintf("%q can't be clicked", control.(fyne.Accessible).AccessibilityLabel()))
		}
	}
	for i, a := range texts {
		for _, b := range texts[:i] {
			if !a.cut(b.rect).empty() {
				report(fmt.Sprintf("%q overlaps %q", a.text, b.text))
			}
		}
	}
}

func crowded(t *testing.T) *uitest.GM {
	t.Helper()
	gm := uitest.Empty(t, "murdham")
	for i := range 60 {
		name := fmt.Sprintf(`"Lady Wilhelmina Featherstonehaugh-Żółć %d"`, i)
		gm.Given("add", `"name":`+name+`,"role":"Cartographer to the Margravine","str":12,"agi":11,"wit":18,"health":5,"coins":123456.75`)
		for _, condition := range []string{"Sick", "Hobbled", "Cursed by the drowned bell of Blackmere", "Deaf", "Eye injury"} {
			gm.Given("condition", `"who":`+name+`,"name":"`+condition+`","days":12`)
		}
	}
	gm.Given("place", `"name":"The Long and Winding Causeway of the Nine Sorrows"`)
	gm.Given("watch", `"all":"forage"`)
	return gm
}

// The theme changes no measure, so one stands for both.
func TestNoTextIsClippedOrOverlapsOnAnyPageAtAnySize(t *testing.T) {
	starts := map[string]func(*testing.T) *uitest.GM{
		"empty":   func(t *testing.T) *uitest.GM { return uitest.Empty(t, "murdham") },
		"crowded": crowded,
	}
	for _, game := range app.Games {
		starts[game.Key] = func(t *testing.T) *uitest.GM { return uitest.Sample(t, game.Key) }
	}
	for name, start := range starts {
		t.Run(name, func(t *testing.T) {
			gm := start(t)
			defer gm.SetLook(theme.Look{Zoom: 1})
			for _, zoom := range []float32{1, 1.5} {
				gm.SetLook(theme.Look{Zoom: zoom})
				for _, size := range []fyne.Size{fyne.NewSize(1200, 620), fyne.NewSize(1366, 720), fyne.NewSize(1920, 1080)} {
					gm.Window().Resize(size)
					for _, key := range "987654321NRK" { // the pages, and then what three keys open
						gm.Press(widgets.Key(fyne.KeyName(key)))
						checkLayout(t, gm, fmt.Sprintf("Ctrl+%c at %v and zoom %v", key, size, zoom))
						gm.Press(uitest.Escape)
					}
				}
			}
		})
	}
}
