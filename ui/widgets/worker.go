package widgets

import (
	"runtime/debug"
	"sync"
)

// Worker runs slow work away from the windows' goroutine.
type Worker struct {
	// Post runs a function on the windows' goroutine.
	Post func(func())
	Jobs sync.WaitGroup
}

// Background does slow work on another goroutine, and then what that returns as
// an event of the window. The work must not touch a table or a window, except through Post.
func (w *Window) Background(work func() (then func())) {
	w.Worker.Jobs.Go(func() {
		defer func() {
			if problem := recover(); problem != nil {
				stack := debug.Stack()
				w.Post(func() { w.Crashed(problem, stack) })
			}
		}()
		w.Post(work())
	})
}

// Post has the window handle an event, from any goroutine.
func (w *Window) Post(event func()) { w.Worker.Post(func() { w.Act(event) }) }
