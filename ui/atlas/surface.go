package atlas

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"bivouac/model"
)

// surface is the Fyne widget that shows the map and takes the mouse. Panning
// and zooming draw it alone, and not the whole window.
type surface struct {
	widget.BaseWidget
	board   *board
	stage   stage
	pen     pen
	lines   canvas.Image
	targets []target

	dragging bool
	tapped   vec
	tappedAt time.Time
}

func newSurface() *surface {
	s := &surface{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) paint() {
	b := s.board
	if s.Size().Width < 1 || s.Size().Height < 1 {
		return
	}
	if b.camera.size = ofSize(s.Size()); !b.camera.steered {
		b.camera.fit(b.extent())
	}
	const many = 1000 // Fyne gives the scale only through whole pixels
	pixels, _ := b.Win.Canvas().PixelCoordinateForPosition(fyne.NewPos(many, 0))
	s.pen.start(b.camera.size, float64(pixels)/many)
	s.stage.start()
	b.backdrop.draw(b.Desk, &s.stage, &b.camera, s.pen.scale)
	s.stage.image(&s.lines, s.pen.image, b.camera.screen())
	f := frame{board: b, pen: &s.pen, stage: &s.stage}
	f.draw()
	s.targets = f.targets
	b.Win.Canvas().Refresh(&s.lines)
}

// spotAt is the topmost place under a pixel, or nil.
func (s *surface) spotAt(pixel vec) *spot {
	for _, t := range slices.Backward(s.targets) {
		if t.area.holds(pixel) {
			return t.spot
		}
	}
	return nil
}

// Tapped tells a double click itself, since Fyne would hold back every single one to wait for a second.
func (s *surface) Tapped(event *fyne.PointEvent) {
	at := ofPosition(event.Position)
	twice := at.minus(s.tapped).length() < px(5) && time.Since(s.tappedAt) < fyne.CurrentApp().Driver().DoubleTapDelay()
	s.tapped, s.tappedAt = at, time.Now()
	s.board.Win.Act(func() { s.board.click(at, s.spotAt(at), twice) })
}

func (s *surface) Dragged(event *fyne.DragEvent) {
	b, by := s.board, vec{float64(event.Dragged.DX), float64(event.Dragged.DY)}
	if !s.dragging {
		s.dragging = true
		if held := s.spotAt(ofPosition(event.Position).minus(by)); held != nil && !b.Discreet() {
			b.Win.Act(func() { b.lift(held) })
		}
	}
	if b.lifted != (model.ID{}) {
		b.liftedTo = b.liftedTo.plus(by.times(1 / b.camera.zoom))
	} else {
		b.camera.pan(by)
	}
	s.paint()
}

func (s *surface) DragEnd() {
	s.dragging = false
	s.board.Win.Act(s.board.drop)
}

func (s *surface) Scrolled(event *fyne.ScrollEvent) {
	s.board.camera.zoomAt(ofPosition(event.Position), math.Exp(max(-0.7, min(0.7, float64(event.Scrolled.DY)/140))))
	s.paint()
}

func (s *surface) MouseIn(*desktop.MouseEvent) {}
func (s *surface) MouseOut()                   {}

func (s *surface) MouseMoved(event *desktop.MouseEvent) {
	if s.board.pointer = ofPosition(event.Position); s.board.joining != (model.ID{}) {
		s.paint()
	}
}

func (s *surface) Cursor() desktop.Cursor {
	if s.spotAt(s.board.pointer) != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (s *surface) AccessibilityLabel() string             { return "The map" }
func (s *surface) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }
func (s *surface) CreateRenderer() fyne.WidgetRenderer    { return renderer{s} }

type renderer struct{ *surface }

func (r renderer) Destroy()                     {}
func (r renderer) Refresh()                     {}
func (r renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r renderer) Objects() []fyne.CanvasObject { return r.stage.objects }

func (r renderer) Layout(size fyne.Size) {
	if ofSize(size) != r.board.camera.size || r.pen.image == nil {
		r.paint()
	}
}
