package shell

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/ui/desk"
	"bivouac/ui/player"
	"bivouac/ui/system"
	w "bivouac/ui/widgets"
)

// popOut opens the current page in a window of its own, which stays in step.
func (s *Shell) popOut() {
	d := s.Desk
	views := &pageViews{page: s.page}
	d.Win = s.openOther(views.name, func(win *w.Window) w.Node {
		if s.popped[win] == nil {
			d.Win, d.Width = win, func() float32 { return win.Room().Width - 32 }
			s.popped[win] = views
		}
		return w.Column(w.Keyed(strconv.FormatBool(d.Discreet()), views.on(d).Draw()), notice(d)).Gap(8).Pad(14, 16)
	})
	d.Win.Keys = func() []w.Binding {
		return slices.Concat(s.everywhere(d), keysOf(views.on(d)), s.sheet.Keys()[:1], []w.Binding{{Chord: w.Key(fyne.KeyW), Do: func() { s.closeOther(d.Win) }}})
	}
	d.Win.Resize(fyne.NewSize(940, 640))
	s.Report(system.Show(d.Win.Window))
}

var playersKey, fullScreenKey = w.Bare(fyne.KeyF3), w.Bare(fyne.KeyF11)

func (s *Shell) togglePlayerScreen() {
	if !slices.Contains(s.others, s.players) {
		s.playerScreen()
		return
	}
	s.closeOther(s.players)
	s.Say("The player screen is closed.")
}

// playerScreen opens the players' window. It is given nothing but the allow-listed view.
func (s *Shell) playerScreen() {
	if slices.Contains(s.others, s.players) {
		s.players.RequestFocus()
		return
	}
	own := []fyne.Window{s.Win.Window}
	for _, other := range s.others {
		own = append(own, other.Window)
	}
	var party model.ID
	var memo desk.Memo[model.ID, view.Screen]
	win := s.openOther("Players", func(win *w.Window) w.Node {
		if inHand := s.Scene().Party.ID; s.Players().Follows(inHand) { // it stays behind when the GM turns to a secret party
			party = inHand
		}
		return player.Screen(memo.Get(s.Desk, party, func() (view.Screen, error) { return s.Table.PlayerScreen(party) }), win.Room())
	})
	win.Keys = func() []w.Binding {
		return []w.Binding{
			{Chord: fullScreenKey, Do: func() { win.SetFullScreen(!win.FullScreen()) }},
			{Chord: w.Bare(fyne.KeyEscape), Do: s.togglePlayerScreen},
			{Chord: playersKey, Do: s.togglePlayerScreen},
		}
	}
	s.players = win
	win.Resize(fyne.NewSize(1280, 720))
	if system.Present(win.Window, own...); win.FullScreen() {
		s.Say("The player screen is on your other monitor. " + playersKey.String() + " closes it.")
	} else {
		s.Say("The player screen is open, perhaps behind this window. Drag it to the players' monitor, and press " + fullScreenKey.String() + " there.")
	}
}

// openOther makes another of the campaign's windows, which is drawn whenever any of them is.
func (s *Shell) openOther(name string, draw func(*w.Window) w.Node) *w.Window {
	var win *w.Window
	win = s.program.NewWindow(name+" · "+s.Campaign().Name, func() w.Node {
		if win == nil {
			return nil
		}
		return draw(win)
	})
	win.Acted = func() { s.DrawAll(win) }
	win.SetCloseIntercept(func() { s.closeOther(win) })
	s.others = append(s.others, win)
	win.Draw()
	return win
}

func (s *Shell) closeOther(win *w.Window) {
	s.others = slices.DeleteFunc(s.others, func(other *w.Window) bool { return other == win })
	s.popped[win].leave()
	delete(s.popped, win)
	win.Close()
}

// DrawAll draws the campaign's windows, other than the one that is drawing itself.
func (s *Shell) DrawAll(but *w.Window) {
	if s.drawing {
		return
	}
	s.drawing = true
	defer func() { s.drawing = false }()
	for _, win := range append([]*w.Window{s.Win}, s.others...) {
		if win != but {
			win.Draw()
		}
	}
}
