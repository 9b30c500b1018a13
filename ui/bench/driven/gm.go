//go:build linux

package main

import (
	"log"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"bivouac/app/bench"
	"bivouac/ui"
	"bivouac/ui/bench/probe"
	"bivouac/ui/widgets"
)

// gm makes events for the window. Package uitest can't serve here, since
// importing Fyne's test driver starts an app of its own.
type gm struct {
	*ui.Program
	probe *probe.Probe
}

// do handles events that aren't timed, and waits for their background work.
func (g gm) do(events ...func()) {
	for _, event := range events {
		g.probe.Frame(event)
	}
	g.Worker.Jobs.Wait()
	g.probe.Frame(func() {})
}

// time reports how long each of the events takes to be painted, so many times over.
func (g gm) time(name string, rounds int, events ...func()) {
	for _, event := range slices.Repeat(events, rounds) {
		probe.Report(name, g.probe.Frame(event))
	}
}

// visit times an event that shows something, and goes back by another between rounds.
func (g gm) visit(name string, there, back func()) {
	for round := range 7 {
		if round > 0 {
			g.do(back)
		}
		g.time(name, 1, there)
	}
	g.do()
}

// settled reports how long an event takes together with its background work.
func (g gm) settled(name string, event func()) {
	probe.Report(name, bench.Time(func() { g.do(event) }))
}

// given runs actions of the command line.
func (g gm) given(actions string) func() {
	return func() { g.Window().Act(func() { bench.Check(bench.Do(g.Shell().Table, actions)) }) }
}

// shortcut presses the key that has this label.
func (g gm) shortcut(label string) func() {
	return func() {
		keys := g.Window().Keys()
		i := slices.IndexFunc(keys, func(b widgets.Binding) bool { return b.Label == label })
		if i < 0 {
			log.Panicf("no action is labelled %q", label)
		}
		g.Window().Act(keys[i].Do)
	}
}

// press presses a key without a modifier.
func (g gm) press(name fyne.KeyName) func() {
	return func() {
		if c, event := g.Window().Canvas(), (&fyne.KeyEvent{Name: name}); c.Focused() != nil {
			c.Focused().TypedKey(event)
		} else {
			c.OnTypedKey()(event)
		}
	}
}

// typing is an event for each letter of a text, and then one for rubbing each out.
func (g gm) typing(text string) (events []func()) {
	for _, r := range text {
		events = append(events, func() { g.Window().Canvas().Focused().TypedRune(r) })
	}
	return append(events, slices.Repeat([]func(){g.press(fyne.KeyBackspace)}, len(events))...)
}

// tap clicks the first button whose name starts so.
func (g gm) tap(name string) func() {
	return func() {
		g.Window().Canvas().Unfocus()
		g.find(name, func(o fyne.CanvasObject) bool {
			control, ok := o.(fyne.Accessible)
			return ok && control.AccessibilityRole() == fyne.AccessibleRoleButton && strings.HasPrefix(control.AccessibilityLabel(), name)
		}).(fyne.Tappable).Tapped(nil)
	}
}

// wheel turns the mouse's wheel by a notch over the page's list.
func (g gm) wheel() {
	g.find("a list", func(o fyne.CanvasObject) bool {
		_, scrolls := o.(fyne.Scrollable)
		return scrolls && o.Size().Width > 500
	}).(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -25}})
}

func (g gm) find(name string, wanted func(fyne.CanvasObject) bool) fyne.CanvasObject {
	top := g.Window().Canvas().Overlays().Top()
	if top == nil {
		top = g.Window().Content()
	}
	for queue := []fyne.CanvasObject{top}; len(queue) > 0; queue = queue[1:] {
		o := queue[0]
		if wanted(o) {
			return o
		}
		_, control := o.(fyne.Accessible)
		if group, ok := o.(*fyne.Container); ok {
			queue = append(queue, group.Objects...)
		} else if widget, ok := o.(fyne.Widget); ok && !control {
			queue = append(queue, widget.CreateRenderer().Objects()...)
		}
	}
	log.Panicf("%s isn't in sight", name)
	return nil
}

// started waits out the backup that follows a launch.
func (g gm) started() {
	time.Sleep(1500 * time.Millisecond)
	g.do(g.given(bench.Provision))
}
