//go:build !ci

package system

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Run runs a program that opens windows. GLFW panics when it can't reach the
// display or draw on it, which Run returns as ErrNoWindow.
func Run(program func() error) (err error) {
	defer func() {
		problem := recover()
		if cause, ok := problem.(*glfw.Error); ok {
			err = fmt.Errorf("%w (%w)", ErrNoWindow, cause)
		} else if problem != nil {
			panic(problem)
		}
	}()
	// On macOS it would otherwise move into the app's bundle, and relative paths with it.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	return program()
}

// drawn is a window of Fyne's desktop driver.
type drawn interface{ RunWithContext(func()) }

// native is the window behind one of Fyne's, or nil if none has been made.
func native(w fyne.Window) (window *glfw.Window) {
	if w, ok := w.(drawn); ok {
		w.RunWithContext(func() { window = glfw.GetCurrentContext() })
	}
	return window
}

// Show shows a window, within its screen. Where there is no OpenGL, Fyne would
// only log that, and then wait for ever.
func Show(w fyne.Window) error {
	if _, onDesktop := w.(drawn); !onDesktop {
		w.Show()
		return nil
	}
	// Docks match this with the desktop entry. It is what Fyne tells Wayland, but X11 would get the title.
	glfw.WindowHintString(glfw.X11ClassName, fyne.CurrentApp().UniqueID())
	glfw.WindowHintString(glfw.X11InstanceName, fyne.CurrentApp().UniqueID())
	if w.Show(); native(w) == nil {
		return ErrNoWindow
	}
	fit(w)
	return nil
}

// Present shows a window that is for others to watch, and leaves the keyboard with
// the first of the user's own. It fills a spare monitor, if there is one.
func Present(w fyne.Window, own ...fyne.Window) {
	if _, onDesktop := w.(drawn); !onDesktop {
		w.Show()
		return
	}
	var taken []image.Rectangle
	for _, window := range own {
		taken = append(taken, bounds(native(window)))
	}
	screens, _ := monitors()
	screen, found := spare(screens, taken)
	if found = found && !onWayland(); found {
		// Fyne fills the monitor that a window's middle is on. Its own choice of a second
		// monitor goes by name, and Windows names them all alike.
		w.Resize(w.Content().MinSize())
		w.(desktop.Window).RequestPosition(screen.Min.X+50, screen.Min.Y+50)
	}
	glfw.WindowHint(glfw.FocusOnShow, glfw.False)
	defer glfw.WindowHint(glfw.FocusOnShow, glfw.True)
	if Show(w) == nil && found && bounds(native(w)).In(screen) { // a window manager may have put it elsewhere
		w.SetFullScreen(true)
		if m := native(w).GetMonitor(); m != nil && image.Pt(m.GetPos()) != screen.Min {
			w.SetFullScreen(false)
		}
	}
	own[0].RequestFocus() // most window managers focus a new window, whatever the hint
}

// USKey names a letter or a square bracket by its place on a US keyboard, whatever
// the layout has there. Any other key is unknown.
func USKey(scancode int) fyne.KeyName {
	if _, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver); !onDesktop {
		return fyne.KeyUnknown
	}
	for _, key := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ[]" { // GLFW numbers these keys as ASCII does
		if glfw.GetKeyScancode(glfw.Key(key)) == scancode {
			return fyne.KeyName(key)
		}
	}
	return fyne.KeyUnknown
}
