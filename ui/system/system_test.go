package system

import (
	"image"
	"testing"
)

type rects = []image.Rectangle

var laptop, television = image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 3840, 1080)

func TestAWindowIsBroughtWithinItsScreen(t *testing.T) {
	area := image.Rect(0, 30, 1920, 1020)
	for window, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(0, 0, 2049, 1080):     area,
		image.Rect(100, 100, 1466, 820):  image.Rect(100, 100, 1466, 820),
		image.Rect(900, 600, 2266, 1320): image.Rect(554, 300, 1920, 1020),
		image.Rect(-50, 0, 750, 480):     image.Rect(0, 30, 800, 510),
	} {
		if got := within(window, area); got != want {
			t.Errorf("%v became %v, not %v", window, got, want)
		}
	}
	if got := holding(rects{laptop, television}, image.Rect(1800, 0, 2800, 600)); got != 1 {
		t.Errorf("a window that is mostly on the second monitor is taken to be on number %d", got)
	}
}

func TestOnlyAMonitorThatCannotBeTheUsersIsSpare(t *testing.T) {
	own := image.Rect(100, 100, 1466, 820)
	if got, found := spare(rects{laptop, television}, rects{own}); !found || got != television {
		t.Errorf("beside a laptop, the spare monitor is %v, %v", got, found)
	}
	for name, desk := range map[string]struct{ monitors, windows rects }{
		"one monitor":             {rects{laptop}, rects{own}},
		"mirrored":                {rects{laptop, image.Rect(0, 0, 80, 60)}, rects{own}},
		"working on the second":   {rects{laptop, television}, rects{own.Add(television.Min)}},
		"across both":             {rects{laptop, television}, rects{own.Add(image.Pt(600, 0))}},
		"a page popped out to it": {rects{laptop, television}, rects{own, own.Add(television.Min)}},
		"three monitors":          {rects{laptop, television, television.Add(television.Min)}, rects{own}},
	} {
		if got, found := spare(desk.monitors, desk.windows); found {
			t.Errorf("%s: %v is taken to be spare", name, got)
		}
	}
}
