//go:build ci

package system

import "fyne.io/fyne/v2"

// Run runs a program that opens windows.
func Run(program func() error) error { return program() }

// Show shows a window.
func Show(w fyne.Window) error { w.Show(); return nil }

// Present shows a window that is for others to watch.
func Present(w fyne.Window, _ ...fyne.Window) { w.Show() }

// USKey knows no keyboard.
func USKey(int) fyne.KeyName { return fyne.KeyUnknown }
