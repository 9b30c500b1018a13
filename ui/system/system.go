// Package system asks the window system what Fyne can't: whether a window
// opened, where the monitors are, and where a key lies on the keyboard.
// Under Fyne's test driver, it knows nothing and changes nothing.
package system

import (
	"errors"
	"image"
	"slices"
)

// ErrNoWindow is wrapped by every failure to open a window.
var ErrNoWindow = errors.New("the window can't be opened: it needs a display, and a graphics driver with OpenGL 2.1 or later")

// within shrinks and moves a window as little as will put it inside an area.
func within(window, area image.Rectangle) image.Rectangle {
	size := image.Pt(min(window.Dx(), area.Dx()), min(window.Dy(), area.Dy()))
	at := image.Pt(max(area.Min.X, min(window.Min.X, area.Max.X-size.X)), max(area.Min.Y, min(window.Min.Y, area.Max.Y-size.Y)))
	return image.Rectangle{at, at.Add(size)}
}

// holding is the index of the monitor that shows most of a window, or else 0.
func holding(monitors []image.Rectangle, window image.Rectangle) (best int) {
	shown := func(i int) int { part := monitors[i].Intersect(window); return part.Dx() * part.Dy() }
	for i := range monitors {
		if shown(i) > shown(best) {
			best = i
		}
	}
	return best
}

// spare finds the monitor that isn't the user's own, among monitors of which the
// first is the primary. There is one only if it is the sole other, doesn't mirror
// the primary, and shows no part of the user's windows.
func spare(monitors, windows []image.Rectangle) (monitor image.Rectangle, found bool) {
	if len(monitors) != 2 || monitors[1].Overlaps(monitors[0]) || slices.ContainsFunc(windows, monitors[1].Overlaps) {
		return monitor, false
	}
	return monitors[1], true
}
