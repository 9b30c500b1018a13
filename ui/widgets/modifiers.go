package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Held reports whether a modifier is down, for a click or a bare key to mean something more.
func Held(modifier fyne.KeyModifier) bool {
	driver, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver)
	return onDesktop && driver.CurrentKeyModifiers()&modifier != 0
}
