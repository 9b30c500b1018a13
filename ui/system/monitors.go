//go:build !ci

package system

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// onWayland reports whether windows have no position that a program may know or set.
func onWayland() bool { return glfw.GetPlatform() == glfw.PlatformWayland }

func rectangle(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

func bounds(w *glfw.Window) image.Rectangle {
	if w == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Max: image.Pt(w.GetSize())}.Add(image.Pt(w.GetPos()))
}

// monitors lists each monitor, the primary first, and the part of each that panels and docks leave free.
func monitors() (screens, free []image.Rectangle) {
	for _, m := range glfw.GetMonitors() {
		mode := m.GetVideoMode()
		if mode == nil { // it has just been unplugged
			continue
		}
		x, y := m.GetPos()
		screen, area := rectangle(x, y, mode.Width, mode.Height), rectangle(m.GetWorkarea())
		if area.Empty() {
			area = screen
		}
		if scale, _ := m.GetContentScale(); onWayland() && scale > 1 { // it measures monitors in pixels, but not windows
			area.Max = area.Min.Add(area.Size().Div(int(scale)))
		}
		screens, free = append(screens, screen), append(free, area)
	}
	return screens, free
}

// fit brings a window within its monitor. Fyne knows the scale only once a window is shown.
func fit(w fyne.Window) {
	screens, free := monitors()
	if len(screens) == 0 {
		return
	}
	window := native(w)
	was := bounds(window)
	area := free[holding(screens, was)]
	left, top, right, bottom := window.GetFrameSize()
	area.Min, area.Max = area.Min.Add(image.Pt(left, top)), area.Max.Sub(image.Pt(right, bottom))
	now := within(was, area)
	if scale := w.Canvas().Scale(); now.Size() != was.Size() {
		// Whole units, since Fyne rounds pixels up.
		w.Resize(fyne.NewSize(float32(int(float32(now.Dx())/scale)), float32(int(float32(now.Dy())/scale))))
	}
	if now != was {
		window.SetPos(now.Min.X, now.Min.Y)
	}
}
