package widgets

import (
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"bivouac/ui/theme"
)

// host is the Fyne widget that shows one view: a window's content, or a layer over it.
type host struct {
	widget.BaseWidget
	window   *Window
	view     func() Node
	layer    *Layer // nil for the content
	root     element
	ground   canvas.Rectangle
	objects  []fyne.CanvasObject
	inputs   map[string]*entry
	controls map[fyne.Focusable]*press // all that is mounted; an entry has no press
	lists    []*listElement
	frame    area   // of a layer's panel
	tipped   *press // the control whose name is showing
	tip      element
	untipped int // how many of the objects aren't the tip's
	drawnAt  fyne.Size
}

func newHost(w *Window, view func() Node) *host {
	h := &host{window: w, view: view, inputs: map[string]*entry{}, controls: map[fyne.Focusable]*press{}}
	h.ExtendBaseWidget(h)
	return h
}

// smallest is the least that the views are laid out for.
var smallest = fyne.NewSize(760, 480)

func (h *host) CreateRenderer() fyne.WidgetRenderer {
	r := &flat{objects: &h.objects, layout: func(size fyne.Size) {
		if size != h.drawnAt {
			h.window.redraw(h.draw)
		}
	}}
	if h.layer == nil {
		r.minimum = smallest
	}
	return r
}

func (h *host) draw() {
	size := h.Size()
	if h.drawnAt = size; size.IsZero() {
		return
	}
	focused := h.window.Canvas().Focused()
	_, ours := h.controls[focused]
	clear(h.controls)
	h.objects, h.lists = h.objects[:0], h.lists[:0]
	view := h.view()
	if view == nil {
		view = Column()
	}
	h.root, h.frame = mount(view, context{host: h}, h.root), area{Size: size}
	h.ground.FillColor = theme.None.Paint()
	if h.layer != nil {
		h.frame = h.layer.frame(h.root, size)
		if h.layer.anchor == nil {
			h.ground.FillColor = theme.Scrim.Value()
		}
	}
	put(&h.ground, fyne.Position{}, size, &h.objects)
	h.root.place(h.frame.Position, h.frame.Size, &h.objects)
	maps.DeleteFunc(h.inputs, func(_ string, e *entry) bool {
		_, mounted := h.controls[e]
		return !mounted
	})
	if _, mounted := h.controls[focused]; ours && !mounted {
		h.window.Canvas().Unfocus()
	}
	h.untipped = len(h.objects)
	h.drawTip()
	h.repaint()
}

// drawTip puts a control's name beside it, over everything else.
func (h *host) drawTip() {
	h.objects = h.objects[:min(h.untipped, len(h.objects))]
	p := h.tipped
	if p == nil || p.tip == "" || h.controls[p.object.(fyne.Focusable)] == nil {
		return
	}
	h.tip = mount(Row(Small(p.tip).In(theme.Ground)).Pad(3, 8).Round(5).Fill(theme.Ink), context{host: h}, h.tip)
	size, control := h.tip.measure(h.Size().Width), p.bounds()
	at := control.AddXY((control.Width-size.Width)/2, -size.Height-4)
	if at.Y < 0 {
		at.Y = control.Y + control.Height + 4
	}
	at.X = max(4, min(at.X, h.Size().Width-size.Width-4))
	h.tip.place(at, size, &h.objects)
}

// repaint asks for a frame. Refreshing the host itself would drop every texture in it.
func (h *host) repaint() { h.window.Canvas().Refresh(&h.ground) }

// Tapped closes a popover when the click is outside it. A dialog stays, so that
// a stray click loses nothing that was typed.
func (h *host) Tapped(event *fyne.PointEvent) {
	if h.layer != nil && h.layer.anchor != nil && !h.frame.holds(event.Position) {
		h.window.Act(h.layer.Close)
	}
}

// TypedShortcut takes the shortcuts that no text field has.
func (h *host) TypedShortcut(s fyne.Shortcut) { h.window.shortcut(s) }
