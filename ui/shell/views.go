package shell

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// pageViews is a page as the GM has it, and as it is while the secrets are hidden. The
// second starts afresh each time, so that no search, filter or plan carries a secret into it.
type pageViews struct {
	page
	private, discreet desk.View
}

func (v *pageViews) on(d desk.Desk) desk.View {
	view := &v.private
	if d.Discreet() {
		view = &v.discreet
	}
	if *view == nil {
		*view = v.open(d)
	}
	return *view
}

// leave tells the page, which may never have been opened, that it is going out of sight.
func (v *pageViews) leave() {
	if v == nil {
		return
	}
	for _, view := range []desk.View{v.private, v.discreet} {
		if busy, ok := view.(desk.Busy); ok {
			busy.Leave()
		}
	}
}

var secretsKey = w.Bare(fyne.KeyF2)

func (s *Shell) toggleSecrets() {
	for _, v := range slices.Concat(slices.Collect(maps.Values(s.views)), slices.Collect(maps.Values(s.popped))) {
		v.leave()
		v.discreet = nil
	}
	s.closeLayers() // a dialog of another window would go on showing what it was opened on
	s.SetDiscreet(!s.Discreet())
	if s.Notice = (desk.Notice{}); s.Discreet() {
		s.Say("The secrets are hidden. " + secretsKey.String() + " shows them again.")
	}
}

func (s *Shell) closeLayers() {
	for _, win := range append([]*w.Window{s.Win}, s.others...) {
		win.CloseLayers()
	}
}
