//go:build linux

// Package probe measures a real Fyne window from within its own process, and
// writes its readings to standard output.
package probe

import (
	"encoding/json"
	"fmt"
	"image"
	"log"
	"os"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Reading is one sample: nanoseconds, or bytes for memory.
type Reading struct {
	Name  string
	Value int64
}

// What can be measured: each is the argument that asks a window for it.
const (
	FirstFrame = "first frame" // its value is the wall clock's
	Idle       = "idle"
	Memory     = "memory"
	Level      = "level" // memory, again and again
	Repaint    = "repaint"
	Crowd      = "crowd" // repaints with a party of sixty
)

// Slow starts the name of a reading that is more than one keypress to one window, and so has no target.
const Slow = "* "

// Quick starts the name of one that is done again and again, and so has a tighter target.
const Quick = "! "

// Probe is a pixel on a window, which notices being painted.
type Probe struct {
	pixel   *canvas.Raster
	painted chan time.Time
	armed   bool
}

// Attach adds a probe to a window that is about to be shown. After the first
// frame it runs the script, on a goroutine of its own, and then quits.
func Attach(window fyne.Window, script func(*Probe)) {
	p := &Probe{painted: make(chan time.Time, 1), armed: true}
	p.pixel = canvas.NewRaster(func(int, int) image.Image {
		if p.armed {
			// Fyne is painting now, so this waits its turn until the buffers have been swapped.
			p.armed = false
			fyne.Do(func() { p.painted <- time.Now() })
		}
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	p.pixel.Resize(fyne.NewSquareSize(1))
	window.SetContent(container.NewStack(window.Content(), container.NewWithoutLayout(p.pixel)))
	go func() {
		Report(FirstFrame, (<-p.painted).UnixNano())
		script(p)
		fyne.Do(fyne.CurrentApp().Quit)
	}()
}

// Frame handles an event, and returns the time until its result has been painted.
// That includes the wait for Fyne's next frame, of which there are 60 a second.
func (p *Probe) Frame(event func()) time.Duration {
	began := time.Now()
	fyne.Do(func() {
		event()
		p.armed = true
		p.pixel.Refresh()
	})
	return (<-p.painted).Sub(began)
}

// Report writes a reading.
func Report[T ~int64](name string, value T) {
	check(json.NewEncoder(os.Stdout).Encode(Reading{name, int64(value)}))
}

// ReportMemory reports the process's resident set.
func ReportMemory(name string) {
	var size, resident int64
	text, err := os.ReadFile("/proc/self/statm")
	if err == nil {
		_, err = fmt.Sscan(string(text), &size, &resident)
	}
	check(err)
	Report(name, resident*int64(os.Getpagesize()))
}

// ReportIdle reports the processor time of ten seconds at rest, once start-up's work is over.
func ReportIdle() {
	time.Sleep(5 * time.Second)
	before := processorTime()
	time.Sleep(10 * time.Second)
	Report(Idle, processorTime()-before)
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
