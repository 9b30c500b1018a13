package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"bivouac/ui/theme"
)

// behaviour is what a box does when it is pressed, dragged or dropped on.
type behaviour struct {
	onTap   func()
	onDrop  func(target string)
	target  string
	name    string
	toggles bool
	tip     string
}

// Tap makes the box a control, which Tab reaches and Space or Enter presses.
func (b *Box) Tap(tapped func()) *Box { b.onTap = tapped; return b }

// Toggles marks a control that only sets a value, so that Enter on it confirms its dialog.
func (b *Box) Toggles() *Box { b.toggles = true; return b }

// Named gives a control the name by which Focus and tests find it, in place of its first text.
func (b *Box) Named(name string) *Box { b.name = name; return b }

// Tip names a control that has no text, and shows the name while it has the pointer or the focus.
func (b *Box) Tip(name string) *Box { return b.Named(name).Explain(name) }

// Explain shows a remark while the control has the pointer or the focus.
func (b *Box) Explain(remark string) *Box { b.tip = remark; return b }

// Drag lets a control be dragged onto any Target.
func (b *Box) Drag(dropped func(target string)) *Box { b.onDrop = dropped; return b }

// Target lets things be dropped on a control. The key must not be empty.
func (b *Box) Target(key string) *Box { b.target = key; return b }

// press is the Fyne widget behind a control. It lies under the control's content.
type press struct {
	widget.BaseWidget
	behaviour
	in               context
	object           fyne.CanvasObject // itself, or the dragger that wraps it
	glow, lining     canvas.Rectangle  // the lining sets the focus ring off from a light control
	hovered, focused bool
}

func (e *boxElement) mountPress(in context) {
	if e.onTap == nil {
		e.press = nil
		return
	}
	if drags := e.onDrop != nil; e.press == nil || drags != (e.press.onDrop != nil) {
		if drags {
			d := &dragger{}
			d.ExtendBaseWidget(d)
			e.press, d.object = &d.press, d
		} else {
			e.press = &press{}
			e.press.ExtendBaseWidget(e.press)
			e.press.object = e.press
		}
	}
	p := e.press
	p.behaviour, p.in = e.behaviour, in
	p.name = cmp.Or(p.name, e.firstText())
	p.light()
	in.host.controls[p.object.(fyne.Focusable)] = p
}

func (e *boxElement) firstText() string {
	for _, kid := range e.shown {
		if text, ok := kid.(*textElement); ok {
			return text.text
		}
		if box, ok := kid.(*boxElement); ok && box.firstText() != "" {
			return box.firstText()
		}
	}
	return ""
}

func (p *press) light() {
	p.glow.FillColor, p.glow.StrokeColor, p.glow.StrokeWidth = theme.None.Paint(), theme.Ink.Value(), 0
	if p.hovered {
		p.glow.FillColor = theme.Hover.Value()
	}
	if p.lining.StrokeColor, p.lining.StrokeWidth = theme.Ground.Value(), 0; p.focused {
		p.glow.StrokeWidth, p.lining.StrokeWidth = 2, 2
	}
}

func (p *press) set(state *bool, to bool) {
	*state = to
	p.light()
	if h := p.in.host; p.tip != "" {
		if h.tipped = nil; to {
			h.tipped = p
		}
		h.drawTip()
	}
	p.in.host.repaint()
}

func (p *press) CreateRenderer() fyne.WidgetRenderer {
	return &flat{objects: &[]fyne.CanvasObject{&p.glow, &p.lining}, layout: func(size fyne.Size) {
		p.glow.Resize(size)
		p.lining.Move(fyne.NewPos(2, 2))
		p.lining.Resize(size.SubtractWidthHeight(4, 4))
	}}
}

func (p *press) AccessibilityLabel() string             { return p.name }
func (p *press) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
func (p *press) Cursor() desktop.Cursor                 { return desktop.PointerCursor }
func (p *press) MouseIn(*desktop.MouseEvent)            { p.set(&p.hovered, true) }
func (p *press) MouseMoved(*desktop.MouseEvent)         {}
func (p *press) MouseOut()                              { p.set(&p.hovered, false) }
func (p *press) FocusLost()                             { p.set(&p.focused, false) }
func (p *press) TypedRune(r rune)                       { p.in.host.window.typed(r) }

func (p *press) FocusGained() {
	p.in.host.window.cursor = nil
	p.set(&p.focused, true)
	p.in.list.reveal(p.object)
}

func (p *press) Tapped(click *fyne.PointEvent) {
	w := p.in.host.window
	w.anchor, w.byKey = p.bounds(), click == nil
	w.Act(p.onTap)
}

func (p *press) AcceptsTab() bool { return p.in.group != nil }

func (p *press) TypedKey(key *fyne.KeyEvent) {
	w := p.in.host.window
	switch name := key.Name; {
	case name == fyne.KeySpace, isEnter(name) && (!p.toggles || !w.InDialog()):
		p.Tapped(nil)
		w.spent = name == fyne.KeySpace
	case p.in.group == nil:
		w.key(key)
	case name == fyne.KeyTab:
		p.leaveGroup()
	case name == fyne.KeyLeft, name == fyne.KeyRight:
		if p.step(name == fyne.KeyLeft); !p.focusInGroup() {
			w.Canvas().Focus(p.object.(fyne.Focusable))
		}
	default:
		w.key(key)
	}
}

func (p *press) step(back bool) {
	if c := p.in.host.window.Canvas(); back {
		c.FocusPrevious()
	} else {
		c.FocusNext()
	}
}

func (p *press) focusInGroup() bool {
	focused := p.in.host.controls[p.in.host.window.Canvas().Focused()]
	return focused != nil && focused.in.group == p.in.group
}

func (p *press) leaveGroup() {
	driver, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver)
	back := onDesktop && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	for range len(p.in.host.controls) {
		if p.step(back); !p.focusInGroup() {
			return
		}
	}
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }
