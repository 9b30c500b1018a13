package widgets

import "fyne.io/fyne/v2"

// dragger is a press that can be dragged. Other presses must not be Draggable,
// or a click that moves a little would be lost.
type dragger struct {
	press
	over *press
}

func (d *dragger) Dragged(event *fyne.DragEvent) {
	var over *press
	for _, p := range d.in.host.controls {
		if p != nil && p.target != "" && p.bounds().holds(event.AbsolutePosition) {
			over = p
		}
	}
	if d.over != nil {
		d.over.set(&d.over.focused, false)
	}
	if d.over = over; over != nil {
		over.set(&over.focused, true)
	}
}

func (d *dragger) DragEnd() {
	if over := d.over; over != nil {
		d.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(-1, -1)}})
		d.in.host.window.Act(func() { d.onDrop(over.target) })
	}
}

// area is a rectangle on a window.
type area struct {
	fyne.Position
	fyne.Size
}

// bounds is where the control is in its window. Fyne wouldn't know until it has been painted.
func (p *press) bounds() area {
	at := p.object.Position()
	for list := p.in.list; list != nil; list = list.outer {
		at = at.Add(list.Position())
	}
	return area{at, p.object.Size()}
}

func (a area) holds(p fyne.Position) bool {
	return p.X >= a.X && p.X < a.X+a.Width && p.Y >= a.Y && p.Y < a.Y+a.Height
}
