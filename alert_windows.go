package main

import (
	"syscall"
	"unsafe"

	"bivouac/ui/desk"
)

// After a double click there is no console to print in.
func init() {
	alert = func(err error) {
		const errorIcon = 0x10
		text, _ := syscall.UTF16PtrFromString(desk.Sentence(err))
		title, _ := syscall.UTF16PtrFromString("Bivouac")
		_, _, _ = syscall.NewLazyDLL("user32.dll").NewProc("MessageBoxW").Call(0, uintptr(unsafe.Pointer(text)), uintptr(unsafe.Pointer(title)), errorIcon)
	}
}
