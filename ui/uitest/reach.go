package uitest

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// spot is a control's place in the window.
type spot struct {
	control     fyne.CanvasObject
	whole, seen image.Rectangle
	lists       []spot // that it scrolls within, the outermost first
}

// spots lists the controls of the topmost layer, those in front last.
func (g *GM) spots() (all []spot) {
	var walk func(o fyne.CanvasObject, origin fyne.Position, clip image.Rectangle, lists []spot)
	walk = func(o fyne.CanvasObject, origin fyne.Position, clip image.Rectangle, lists []spot) {
		widget, ok := o.(fyne.Widget)
		if !ok || !o.Visible() {
			return
		}
		at := origin.Add(o.Position())
		whole := image.Rect(int(at.X), int(at.Y), int(at.X+o.Size().Width), int(at.Y+o.Size().Height))
		here := spot{o, whole, whole.Intersect(clip), lists}
		if _, control := o.(fyne.Accessible); control {
			all = append(all, here)
			return
		}
		if _, scrolls := o.(fyne.Scrollable); scrolls {
			clip, lists = here.seen, append(slices.Clip(lists), here)
		}
		for _, child := range test.WidgetRenderer(widget).Objects() {
			walk(child, at, clip, lists)
		}
	}
	size := g.window.Canvas().Size()
	walk(g.top(), fyne.Position{}, image.Rect(0, 0, int(size.Width), int(size.Height)), nil)
	return all
}

// under is the control that a click would land on, or nil.
func (g *GM) under(at fyne.Position) fyne.CanvasObject {
	return foremost(g.spots(), image.Pt(int(at.X), int(at.Y)))
}

func foremost(spots []spot, at image.Point) fyne.CanvasObject {
	for _, s := range slices.Backward(spots) {
		if at.In(s.seen) {
			return s.control
		}
	}
	return nil
}

// Reach finds a point at which a click lands on a control, turning the wheel if it is scrolled out of sight.
func (g *GM) Reach(control fyne.CanvasObject) (at fyne.Position, reached bool) {
	for turns := 0; ; turns++ {
		spots := g.spots()
		i := slices.IndexFunc(spots, func(s spot) bool { return s.control == control })
		if i < 0 {
			return at, false
		}
		s := spots[i]
		for _, down := range []int{5, 1, 9} { // in tenths; a card has other controls on it
			for _, across := range []int{5, 0, 9} {
				if p := s.seen.Min.Add(image.Pt(s.seen.Dx()*across/10, s.seen.Dy()*down/10)); foremost(spots, p) == control {
					return fyne.NewPos(float32(p.X), float32(p.Y)), true
				}
			}
		}
		if turns >= len(s.lists) {
			return at, false
		}
		list := s.lists[len(s.lists)-1-turns]
		const wheel = 2 // a list moves by twice what the wheel says
		by := float32(list.whole.Min.Y+list.whole.Max.Y-s.whole.Min.Y-s.whole.Max.Y) / 2 / wheel
		list.control.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by)})
	}
}
