package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"bivouac/ui/theme"
)

// List scrolls through rows of any height, and makes only those in sight, so it
// costs the same however many there are. It takes its column's spare room.
type List struct {
	Count int
	Row   func(i int) Node
	Gap   float32
	// Of names what is listed; when it changes, the list goes back to its top.
	Of string
	// Reveal is a row, counted from 1, to bring into sight whenever it changes.
	Reveal int
	// NearEnd is called when the last rows come into sight, to fetch more.
	NearEnd func()
	fits    bool
}

// Scroll is a column that scrolls when it doesn't fit.
func Scroll(content Node) List {
	return List{Count: 1, Row: func(int) Node { return Column(content) }, fits: true}
}

// Listing returns the list with its Of set.
func (l List) Listing(of string) List { l.Of = of; return l }

type listElement struct {
	widget.BaseWidget
	List
	in      context
	outer   *listElement // that it scrolls within, or nil
	first   int          // the topmost row in sight
	offset  float32      // how much of it is above the top
	shown   int
	rows    map[int]element
	current map[int]bool // rows mounted since the view was last made
	spare   []element
	objects []fyne.CanvasObject
	thumb   thumb
}

func (l List) mount(in context, old element) element {
	e, fresh := reuse[listElement](old)
	if fresh {
		e.ExtendBaseWidget(e)
		e.rows, e.current, e.thumb.list = map[int]element{}, map[int]bool{}, e
		e.thumb.ExtendBaseWidget(&e.thumb)
	}
	if l.Of != e.Of {
		e.first, e.offset, e.shown = 0, 0, 0
	}
	e.List, e.in, e.outer = l, context{host: in.host, list: e}, in.list
	e.Gap = theme.Px(l.Gap)
	clear(e.current)
	return e
}

func (e *listElement) row(i int) element {
	if !e.current[i] {
		old := e.rows[i]
		if n := len(e.spare); old == nil && n > 0 {
			old, e.spare = e.spare[n-1], e.spare[:n-1]
		}
		e.rows[i], e.current[i] = mount(e.Row(i), e.in, old), true
	}
	return e.rows[i]
}

// gutter is the room kept at the right for the scroll bar.
func gutter() float32 { return theme.Px(10) }

func (e *listElement) pitch(i int) float32 {
	return e.row(i).measure(e.Size().Width-gutter()).Height + e.Gap
}

func (e *listElement) grow() float32 { return 1 }

func (e *listElement) measure(width float32) fyne.Size {
	if !e.fits {
		return fyne.NewSize(width, 0)
	}
	return e.row(0).measure(width)
}

// place reaches past its right edge by the gutter, so that rows line up with what is around them.
func (e *listElement) place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	put(e, at, size.AddWidthHeight(gutter(), 0), objects)
	if e.Reveal != e.shown {
		e.shown = e.Reveal
		e.bring(e.shown - 1)
	}
	e.fill()
	e.in.host.lists = append(e.in.host.lists, e)
}

// bring scrolls as little as will show a row.
func (e *listElement) bring(i int) {
	if i < 0 || i >= e.Count {
		return
	}
	bottom := -e.offset
	for j := e.first; j <= i && bottom <= e.Size().Height; j++ {
		bottom += e.pitch(j)
	}
	if i <= e.first || e.pitch(i) > e.Size().Height {
		e.first, e.offset = i, 0
	} else if bottom > e.Size().Height {
		e.first, e.offset = i, e.pitch(i)-e.Gap-e.Size().Height
	}
}

// settle makes first and offset agree with the rows' heights and the list's two ends.
func (e *listElement) settle() {
	e.first = max(0, min(e.first, e.Count-1))
	for e.first < e.Count-1 && e.offset >= e.pitch(e.first) {
		e.offset -= e.pitch(e.first)
		e.first++
	}
	bottom := -e.offset - e.Gap
	for i := e.first; i < e.Count && bottom < e.Size().Height; i++ {
		bottom += e.pitch(i)
	}
	e.offset -= max(0, e.Size().Height-bottom)
	for e.first > 0 && e.offset < 0 {
		e.first--
		e.offset += e.pitch(e.first)
	}
	e.offset = max(0, e.offset)
}

func (e *listElement) fill() {
	e.settle()
	e.objects = e.objects[:0]
	size, y, i := e.Size(), -e.offset, e.first
	for ; i < e.Count && y < size.Height; i++ {
		height := e.pitch(i) - e.Gap
		e.row(i).place(fyne.NewPos(0, y), fyne.NewSize(size.Width-gutter(), height), &e.objects)
		y += height + e.Gap
	}
	for j, row := range e.rows {
		if j < e.first || j >= i {
			e.spare = append(e.spare, row)
			delete(e.rows, j)
			delete(e.current, j)
		}
	}
	if i > e.first {
		e.thumb.place((y+e.offset-e.Gap)/float32(i-e.first), &e.objects)
	}
	if e.NearEnd != nil && i+10 > e.Count {
		e.in.host.window.afterwards(e.NearEnd)
	}
}

func (e *listElement) scrollBy(distance float32) {
	e.offset += distance
	e.in.host.window.redraw(e.fill)
	e.in.host.repaint()
}

// reveal scrolls a control that has been given the focus into sight. The list may be nil.
func (e *listElement) reveal(o fyne.CanvasObject) {
	if e == nil {
		return
	}
	// The margin brings in the next row too, for Tab to reach.
	margin := min(theme.Px(48), e.Size().Height/4)
	if top, bottom := o.Position().Y-margin, o.Position().Y+o.Size().Height+margin; top < 0 {
		e.scrollBy(top)
	} else if bottom > e.Size().Height {
		e.scrollBy(min(top, bottom-e.Size().Height))
	}
}

func (e *listElement) Scrolled(event *fyne.ScrollEvent) { e.scrollBy(-event.Scrolled.DY * 2) }

func (e *listElement) CreateRenderer() fyne.WidgetRenderer { return &flat{objects: &e.objects} }

// thumb is a list's scroll bar. It takes every row to be as high as those in sight.
type thumb struct {
	widget.BaseWidget
	list         *listElement
	bar          canvas.Rectangle
	pitch, ratio float32 // a row's height; and how far the list moves for a pixel of the bar
}

func (t *thumb) place(pitch float32, objects *[]fyne.CanvasObject) {
	size := t.list.Size()
	total := pitch * float32(t.list.Count)
	if total <= size.Height+1 {
		return
	}
	length := max(theme.Px(28), size.Height*size.Height/total)
	t.pitch, t.ratio = pitch, (total-size.Height)/max(1, size.Height-length)
	y := min((pitch*float32(t.list.first)+t.list.offset)/t.ratio, size.Height-length)
	t.bar.FillColor, t.bar.CornerRadius = theme.Line.Value(), 2
	t.bar.Move(fyne.NewPos(gutter()-5, 0))
	t.bar.Resize(fyne.NewSize(4, length))
	put(t, fyne.NewPos(size.Width-gutter(), y), fyne.NewSize(gutter(), length), objects)
}

func (t *thumb) Dragged(event *fyne.DragEvent) {
	distance := event.Dragged.DY * t.ratio
	rows := int(distance / t.pitch) // jump over these without making them
	t.list.first += rows
	t.list.scrollBy(distance - float32(rows)*t.pitch)
}

func (t *thumb) DragEnd() {}

func (t *thumb) CreateRenderer() fyne.WidgetRenderer {
	return &flat{objects: &[]fyne.CanvasObject{&t.bar}}
}
