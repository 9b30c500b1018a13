package main

import (
	"os"
	"syscall"
)

// The program is linked as a GUI, so that a double click opens no console. To
// print in the console that it was started from, it must attach to that.
func init() {
	const parentProcess = ^uintptr(0)
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, device := range map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"} {
		if _, err := (*stream).Stat(); err == nil {
			continue // it is a pipe or a file already
		}
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
