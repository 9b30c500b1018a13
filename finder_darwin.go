//go:build !ci

package main

// #cgo LDFLAGS: -framework Cocoa
import "C"

//export finderOpened
func finderOpened(path *C.char) {
	select {
	case handed <- C.GoString(path):
	default: // of several at once, only one can be shown
	}
}
