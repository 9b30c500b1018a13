// Package widgets draws Bivouac's windows. A view is a function from a snapshot
// to a tree of Nodes; after each event the tree is made again and the Fyne
// objects behind it are updated in place. So no widget holds game state, nothing
// is rebuilt, and text can wrap, which Fyne's own layouts can't plan for.
package widgets

import (
	"fyne.io/fyne/v2"
)

// Node describes a piece of a view. A nil Node is nothing.
type Node interface {
	// mount returns the element that shows the node: old, if it is of the right kind.
	mount(in context, old element) element
}

// element is a node on screen.
type element interface {
	// measure is the size that it would like, within a width.
	measure(width float32) fyne.Size
	// place positions it, and appends its objects to the flat list that is drawn.
	place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject)
	// grow is its share of a row's or a column's spare room.
	grow() float32
}

// context is what an element sits within.
type context struct {
	host  *host
	list  *listElement // the nearest that scrolls, or nil
	group *boxElement  // the nearest Group, or nil
}

func mount(n Node, in context, old element) element {
	if n == nil {
		return nil
	}
	return n.mount(in, old)
}

// reuse returns old if it is an E, and otherwise a new one.
func reuse[E any](old element) (e *E, fresh bool) {
	if e, ok := any(old).(*E); ok {
		return e, false
	}
	return new(E), true
}

// rigid is embedded by elements that never grow.
type rigid struct{}

func (rigid) grow() float32 { return 0 }

// If is the node, or nothing. It keeps its siblings' places either way.
func If(shown bool, n Node) Node {
	if shown {
		return n
	}
	return nil
}

// Each makes a node of each value.
func Each[T any](values []T, node func(T) Node) []Node {
	nodes := make([]Node, len(values))
	for i, v := range values {
		nodes[i] = node(v)
	}
	return nodes
}

// put moves and sizes an object, and lists it to be drawn.
func put(o fyne.CanvasObject, at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	if at = fyne.NewPos(whole(at.X), whole(at.Y)); o.Position() != at {
		o.Move(at)
	}
	if o.Size() != size {
		o.Resize(size)
	}
	*objects = append(*objects, o)
}

// whole rounds to a pixel, so that edges and text stay crisp.
func whole(length float32) float32 {
	if length < 0 {
		return -whole(-length)
	}
	return float32(int(length + 0.5))
}

// flat renders a widget whose objects have been placed already.
type flat struct {
	objects *[]fyne.CanvasObject
	layout  func(fyne.Size)
	minimum fyne.Size
}

func (r *flat) Destroy()                     {}
func (r *flat) Refresh()                     {}
func (r *flat) MinSize() fyne.Size           { return r.minimum }
func (r *flat) Objects() []fyne.CanvasObject { return *r.objects }

func (r *flat) Layout(size fyne.Size) {
	if r.layout != nil {
		r.layout(size)
	}
}

// Drawn shows any Fyne object, such as a chart, at a size that a column may stretch.
// Without a size, it takes the spare room. Create is called once; update, if there is one, every time the view is drawn.
func Drawn[O fyne.CanvasObject](size fyne.Size, create func() O, update func(O)) Node {
	return drawn[O]{size, create, update}
}

type drawn[O fyne.CanvasObject] struct {
	size   fyne.Size
	create func() O
	update func(O)
}

type drawnElement[O fyne.CanvasObject] struct {
	object O
	size   fyne.Size
}

func (d drawn[O]) mount(_ context, old element) element {
	e, fresh := reuse[drawnElement[O]](old)
	if fresh {
		e.object = d.create()
	}
	if e.size = d.size; d.update != nil {
		d.update(e.object)
	}
	return e
}

func (e *drawnElement[O]) grow() float32 {
	if e.size.IsZero() {
		return 1
	}
	return 0
}

func (e *drawnElement[O]) measure(float32) fyne.Size { return zoomed(e.size) }

func (e *drawnElement[O]) place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	put(e.object, at, size, objects)
}

// Keyed keeps a node's elements apart from those of another key that takes its
// place, so that one page's scrolling and focus never pass to the next.
func Keyed(key string, n Node) Node { return keyed{key, n} }

type keyed struct {
	key  string
	node Node
}

type keyedElement struct {
	element
	byKey map[string]element
}

func (k keyed) mount(in context, old element) element {
	e, fresh := reuse[keyedElement](old)
	if fresh {
		e.byKey = map[string]element{}
	}
	if e.element = mount(k.node, in, e.byKey[k.key]); e.element == nil {
		return nil
	}
	e.byKey[k.key] = e.element
	return e
}
