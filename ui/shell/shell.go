// Package shell is the main window of an open campaign: its header, its pages
// and the watch sheet beside them.
package shell

import (
	"strconv"

	"bivouac/app"
	"bivouac/model"
	"bivouac/ui/atlas"
	"bivouac/ui/calendar"
	"bivouac/ui/desk"
	"bivouac/ui/foraging"
	"bivouac/ui/forecast"
	"bivouac/ui/journal"
	"bivouac/ui/ledger"
	"bivouac/ui/roster"
	"bivouac/ui/rules"
	"bivouac/ui/share"
	"bivouac/ui/theme"
	"bivouac/ui/watch"
	w "bivouac/ui/widgets"
)

// page is one of the main window's views.
type page struct {
	name, icon string
	open       func(desk.Desk) desk.View
}

var pages = []page{
	{"Roster", "users", roster.New},
	{"Calendar", "calendar-days", calendar.New},
	{"Foraging", "leaf", foraging.New},
	{"Journal", "scroll-text", journal.New},
	{"Ledger", "coins", ledger.New},
	{"Forecast", "chart-line", forecast.New},
	{"Share", "share-2", share.New},
	{"Rules", "book-open", rules.New},
	{"Map", "map", atlas.New},
}

// Program is what the shell needs from the program around it.
type Program interface {
	// NewWindow opens another window on a view.
	NewWindow(title string, view func() w.Node) *w.Window
	// Actions are the program's own: opening campaigns, its look, help.
	Actions() []w.Binding
	// Reopen closes the campaign, does something to its file, and opens what that returns.
	Reopen(between func(path string) (string, error))
}

// Shell is an open campaign's windows.
type Shell struct {
	desk.Desk
	Table   *app.Table
	program Program
	views   map[string]*pageViews
	page    page
	sheet   *watch.Sheet
	players *w.Window // among the others, if it is open
	others  []*w.Window
	popped  map[*w.Window]*pageViews // the pages among them
	drawing bool
	lost    bool // the file can no longer be read, and the GM has been told
	session int  // the game session that was open at the last change
}

// New shows a campaign in the main window.
func New(program Program, win *w.Window, table *app.Table) *Shell {
	s := &Shell{Table: table, program: program, views: map[string]*pageViews{}, popped: map[*w.Window]*pageViews{}, page: pages[0], session: table.Campaign().OpenSession()}
	s.Desk = desk.Desk{State: desk.NewState(table), Win: win, Width: func() float32 { return win.Room().Width - s.navWidth() - s.sheetWidth() - 32 }}
	s.sheet = watch.New(s.Desk)
	s.NotSaved, s.PlayerScreen = s.notSaved, s.playerScreen
	s.History = func(who model.ID) { s.show("Journal").(*journal.View).History(who) }
	s.Forecast = func(who []string) { s.show("Forecast").(*forecast.View).Of(who) }
	s.Reveal = func(who model.ID) {
		_, party := s.Campaign().Named(s.Campaign().Character(who).Name)
		s.Follow(party.ID)
		s.show("Roster").(*roster.View).Select(who)
	}
	s.HouseRules = func(key string) { s.show("Rules").(*rules.View).Open(key) }
	table.Subscribe(s.changed)
	table.OnReplaced(s.replaced)
	return s
}

// Close closes the campaign's other windows.
func (s *Shell) Close() {
	s.views[s.page.name].leave()
	for len(s.others) > 0 {
		s.closeOther(s.others[0])
	}
}

func (s *Shell) changed() {
	if open := s.Campaign().OpenSession(); open != s.session {
		if s.session = open; open == 0 {
			s.BackUp()
		}
	}
	s.Win.Draw()
}

// show turns to a page.
func (s *Shell) show(name string) desk.View {
	for _, p := range pages {
		if p.name == name && name != s.page.name {
			s.views[s.page.name].leave()
			s.page = p
		}
	}
	return s.view(s.page)
}

func (s *Shell) view(p page) desk.View {
	if s.views[p.name] == nil {
		s.views[p.name] = &pageViews{page: p}
	}
	return s.views[p.name].on(s.Desk)
}

func keysOf(view desk.View) []w.Binding {
	if keyed, ok := view.(desk.Keyed); ok {
		return keyed.Keys()
	}
	return nil
}

// cramped reports whether the window is too small, or the text too large, for the roomy layout.
func (s *Shell) cramped() bool { return s.narrow() || s.Win.Room().Height < 680 }

func (s *Shell) narrow() bool { return s.Win.Room().Width < 1150 }

// labelled reports whether the pages' names fit under their icons, and leave the roster room to be a table.
func (s *Shell) labelled() bool {
	room := s.Win.Room()
	return room.Width >= 1250 && room.Height >= 600
}

func (s *Shell) navWidth() float32 {
	if !s.labelled() {
		return 48
	}
	return 78
}

func (s *Shell) sheetWidth() float32 { return min(371, max(280, s.Win.Room().Width*0.272)) }

// Draw draws the main window.
func (s *Shell) Draw() w.Node {
	return w.Column(
		s.header(), w.Rule(),
		w.Row(
			s.nav(),
			w.Column(w.Keyed(s.page.name+strconv.FormatBool(s.Discreet()), s.view(s.page).Draw())).Pad(14, 16).Grow(),
			w.Rule().Size(1, 0),
			w.Column(s.sheet.Draw(notice(s.Desk))).Inset(10, 16, 12, 16).Size(s.sheetWidth(), 0).Fill(theme.Panel),
		).Gap(0).Across(w.Stretch).Grow(),
	)
}

func notice(d desk.Desk) w.Node {
	if d.Notice.Text == "" {
		return nil
	}
	text, ground := w.Node(w.Text(d.Notice.Text).Size(13).Wrap()), theme.Card
	if d.Notice.Problem {
		text, ground = w.Problem(d.Notice.Text), theme.BadGround
	} else if d.Notice.Rolled {
		text, ground = w.Row(w.Icon("dices", 18, theme.AccentInk), w.Column(w.Text(d.Notice.Text).Size(16).Bold().Wrap()).Grow()).Pad(5, 0), theme.Ask
	}
	return w.Row(w.Column(text).Grow(), w.Glyph("x", "Dismiss", func() { d.Notice = desk.Notice{} })).Inset(3, 4, 3, 12).Round(6).Fill(ground)
}

func (s *Shell) nav() w.Node {
	// The tabs close up until all are in sight, between the header and the buttons at their foot.
	height, rest := float32(24), float32(145)
	if s.labelled() {
		height = 44
	}
	if !s.cramped() {
		rest = 170
	}
	tabs, pad := w.Column().Gap(2), max(1, min(8, ((s.Win.Room().Height-rest)/float32(len(pages))-height)/2))
	for _, p := range pages {
		ink, ground := theme.Muted, theme.None
		if p.name == s.page.name {
			ink, ground = theme.AccentInk, theme.Card
		}
		tab := w.Column(w.Icon(p.icon, 22, ink), w.If(s.labelled(), w.Small(p.name).In(ink))).Gap(3).Across(w.Centre).Pad(pad, 0)
		if !s.labelled() {
			tab.Tip(p.name)
		}
		tabs.Add(tab.Round(8).Fill(ground).Named(p.name).Tap(func() { s.show(p.name) }))
	}
	eye := w.Glyph("eye", "Hide the secrets", s.toggleSecrets)
	if s.Discreet() {
		eye = w.Row(w.Icon("eye-off", 16, theme.OnAccent)).Along(w.Centre).Size(26, 26).Round(6).Fill(theme.Accent).Tip("Show the secrets").Tap(s.toggleSecrets)
	}
	return w.Column(
		w.Scroll(tabs),
		w.Flow(w.If(s.labelled(), w.Glyph("external-link", "Pop out", s.popOut)), eye, w.If(s.labelled(), w.Glyph("search", "Find an action", s.palette)),
			w.Glyph("menu", "Menu", s.menu)).Gap(4).Along(w.Centre),
	).Gap(6).Pad(10, 6).Size(s.navWidth(), 0).Fill(theme.Panel)
}

// Retreat turns from a page that has failed to the roster, and forgets what that page held.
func (s *Shell) Retreat() {
	delete(s.views, s.page.name)
	s.page = pages[0]
}
