package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/ui/theme"
)

type direction int

const (
	column direction = iota
	row
	flow
)

// Alignment places things along one axis.
type Alignment int

// The alignments. A column stretches its children, and a row centres them, by default.
const (
	Usual Alignment = iota
	Start
	Centre
	End
	Stretch
)

// Box lays out other nodes, and may be painted and pressed. Lengths are in
// pixels before zoom.
type Box struct {
	direction                direction
	children                 []Node
	gap, lineGap             float32
	top, right, bottom, left float32
	width, height            float32
	widest                   float32
	share                    float32
	across, along            Alignment
	fill, stroke             theme.Colour
	radius                   float32
	packed                   bool
	grouped                  bool
	yields                   bool
	behaviour
}

// Column stacks nodes downwards.
func Column(children ...Node) *Box { return &Box{direction: column, children: children} }

// Row puts nodes side by side.
func Row(children ...Node) *Box { return &Box{direction: row, children: children, gap: 8} }

// Flow is a row that wraps.
func Flow(children ...Node) *Box {
	return &Box{direction: flow, children: children, gap: 6, lineGap: 6}
}

// Spacer takes up the spare room.
func Spacer() *Box { return Row().Grow() }

// Rule is a hairline, across a column or, once stretched, down a row.
func Rule() *Box { return Row().Size(0, 1).Fill(theme.Raised) }

// Add appends more nodes.
func (b *Box) Add(children ...Node) *Box { b.children = append(b.children, children...); return b }

// Gap sets the room between children.
func (b *Box) Gap(gap float32) *Box { return b.Gaps(gap, gap) }

// Gaps sets the room between a flow's children, and between its lines.
func (b *Box) Gaps(gap, lines float32) *Box { b.gap, b.lineGap = gap, lines; return b }

// Pad sets the room inside the edges: above and below, and at the sides.
func (b *Box) Pad(vertical, sides float32) *Box { return b.Inset(vertical, sides, vertical, sides) }

// Inset sets the room inside each edge, clockwise from the top.
func (b *Box) Inset(top, right, bottom, left float32) *Box {
	b.top, b.right, b.bottom, b.left = top, right, bottom, left
	return b
}

// Size fixes the width and the least height; 0 leaves either to the content.
func (b *Box) Size(width, height float32) *Box { b.width, b.height = width, height; return b }

// Widest limits the width that the box asks for.
func (b *Box) Widest(width float32) *Box { b.widest = width; return b }

// Grow gives the box an equal share of its parent's spare room.
func (b *Box) Grow() *Box { return b.Share(1) }

// Yields has the box give way, as text does, when its row is too narrow.
func (b *Box) Yields() *Box { b.yields = true; return b }

// Packed has a column give its growing children only the height that they ask
// for. If that is too much, those furthest over their share give way.
func (b *Box) Packed() *Box { b.packed = true; return b }

// Group makes the controls within one stop for Tab; Left and Right move among them.
func (b *Box) Group() *Box { b.grouped = true; return b }

// Share gives the box a weighted share of its parent's spare room.
func (b *Box) Share(weight float32) *Box { b.share = weight; return b }

// Across aligns the children at right angles to the box's direction.
func (b *Box) Across(a Alignment) *Box { b.across = a; return b }

// Along aligns the children in the box's direction, if none of them grows.
func (b *Box) Along(a Alignment) *Box { b.along = a; return b }

// Fill paints the box.
func (b *Box) Fill(c theme.Colour) *Box { b.fill = c; return b }

// Stroke outlines the box.
func (b *Box) Stroke(c theme.Colour) *Box { b.stroke = c; return b }

// Round rounds the corners.
func (b *Box) Round(radius float32) *Box { b.radius = radius; return b }

type boxElement struct {
	Box
	kids     []element // a slot for each child, nil ones too
	shown    []element
	paint    *canvas.Rectangle
	press    *press
	measured float32 // the width that size was measured for
	size     fyne.Size
}

func zoomed(s fyne.Size) fyne.Size { return fyne.NewSize(theme.Px(s.Width), theme.Px(s.Height)) }

func (b *Box) mount(in context, old element) element {
	e, _ := reuse[boxElement](old)
	e.Box, e.measured, e.shown = *b, -1, e.shown[:0]
	for _, length := range []*float32{&e.gap, &e.lineGap, &e.top, &e.right, &e.bottom, &e.left, &e.width, &e.height, &e.widest, &e.radius} {
		*length = theme.Px(*length)
	}
	e.kids = append(e.kids, make([]element, max(0, len(b.children)-len(e.kids)))...)[:len(b.children)]
	inner := in
	if b.grouped {
		inner.group = e
	}
	for i, child := range b.children {
		if e.kids[i] = mount(child, inner, e.kids[i]); e.kids[i] != nil {
			e.shown = append(e.shown, e.kids[i])
		}
	}
	e.mountPaint()
	e.mountPress(in)
	e.children = nil
	return e
}

func (e *boxElement) mountPaint() {
	if e.fill == theme.None && e.stroke == theme.None {
		e.paint = nil
		return
	}
	if e.paint == nil {
		e.paint = &canvas.Rectangle{}
	}
	// The host repaints once the whole view is mounted, and a rectangle has no texture to drop.
	e.paint.FillColor, e.paint.StrokeColor, e.paint.StrokeWidth = e.fill.Paint(), e.stroke.Paint(), 0
	if e.stroke != theme.None {
		e.paint.StrokeWidth = 1
	}
}

func (e *boxElement) grow() float32 { return e.share }

func (e *boxElement) place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	radius := min(e.radius, size.Height/2, size.Width/2)
	if e.paint != nil {
		e.paint.CornerRadius = radius
		put(e.paint, at, size, objects)
	}
	if e.press != nil {
		e.press.glow.CornerRadius, e.press.lining.CornerRadius = radius, max(0, radius-2)
		put(e.press.object, at, size, objects)
	}
	at, size = at.AddXY(e.left, e.top), size.SubtractWidthHeight(e.left+e.right, e.top+e.bottom)
	switch e.direction {
	case column:
		e.placeColumn(at, size, objects)
	case row:
		e.placeRow(at, size, objects)
	case flow:
		e.wrap(size.Width, func(kid element, offset fyne.Position, s fyne.Size) { kid.place(at.Add(offset), s, objects) })
	}
}
