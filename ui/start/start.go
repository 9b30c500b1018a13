// Package start is the first screen: open a campaign, try a sample, or make a new one.
package start

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/script"
	"bivouac/assets"
	"bivouac/model/form"
	"bivouac/ui/calendar"
	"bivouac/ui/desk"
	"bivouac/ui/rules"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Program is what the screen needs from the program around it.
type Program interface {
	Recent() []string
	Open(path string)
	Play(table *app.Table)
	Actions() []w.Binding
	Browse()
}

// Screen is the start screen.
type Screen struct {
	program  Program
	win      *w.Window
	name     string
	game     app.Game
	presets  []string
	editor   *rules.Editor
	calendar *calendar.Choice
	weather  form.Maybe[bool] // as the GM has set it
	usual    bool             // whether the game has weather
	problem  error
}

// NameKey is the field for a new campaign's name.
const NameKey = "Campaign's name"

// New makes the screen.
func New(program Program, win *w.Window) *Screen {
	s := &Screen{program: program, win: win, calendar: calendar.NewChoice()}
	s.choose(app.Games[0], nil)
	return s
}

func (s *Screen) choose(game app.Game, presets []string) {
	s.game, s.presets, s.usual = game, presets, game.HasWeather()
	text, err := game.WithPresets(presets...)
	if s.problem = err; err == nil {
		s.editor, s.problem = rules.NewEditor(s.win, game, text)
	}
}

// begin writes a campaign's file in the usual folder, and starts playing it.
func (s *Screen) begin(create func(string, app.Setup) (*app.Table, error), setup app.Setup) {
	path, err := disk.NewPath(setup.Name)
	var table *app.Table
	if err == nil {
		table, err = create(path, setup)
	}
	if s.problem = err; err == nil {
		s.program.Play(table)
	}
}

func (s *Screen) create() {
	text, err := s.editor.Text()
	if s.problem = err; err == nil {
		s.begin(app.Create, app.Setup{
			Name: strings.TrimSpace(s.name), Game: s.game, HouseRules: text, Calendar: &s.calendar.Calendar, PublicEvents: s.calendar.Public,
			Weather: s.weather,
		})
	}
}

// Keys are the screen's.
func (s *Screen) Keys() []w.Binding {
	return append(s.program.Actions(), w.Binding{Chord: w.Key(fyne.KeyReturn), Do: s.create})
}

// Draw draws the screen.
func (s *Screen) Draw() w.Node {
	logo := w.Drawn(fyne.NewSquareSize(64), func() *canvas.Image {
		return canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.AppIcon))
	}, nil)
	left := w.Column(
		w.Row(logo, w.Column(w.Title("Bivouac", 38), w.Text("Time, supplies and health, kept for you.").In(theme.Muted).Wrap()).Grow()).Gap(14),
		w.Scroll(w.Column(s.recent(), s.samples()).Gap(22)),
		w.Row(w.Button("folder-open", "Open a campaign…", s.program.Browse), w.Button("menu", "", s.menu).Named("Menu")),
	).Gap(22).Pad(28, 28).Size(min(440, s.win.Room().Width*0.4), 0).Fill(theme.Panel)
	return w.Row(left, w.Rule().Size(1, 0), w.Row(s.fresh().Size(720, 0)).Across(w.Stretch).Along(w.Centre).Pad(28, 28).Grow()).Gap(0).Across(w.Stretch)
}

func (s *Screen) menu() {
	var items []w.Item
	for _, b := range s.program.Actions() {
		items = append(items, b.Item())
	}
	s.win.Menu(320, items...)
}

func (s *Screen) recent() w.Node {
	paths := s.program.Recent()
	return w.If(len(paths) > 0, w.Column(w.Heading("Recent")).Gap(2).Add(w.Each(paths, func(path string) w.Node {
		return w.Row(
			w.Icon("tent", 18, theme.Muted),
			w.Column(w.Title(strings.TrimSuffix(filepath.Base(path), app.Extension), 18), w.Small(filepath.Dir(path))).Grow(),
		).Gap(10).Pad(5, 10).Round(6).Tap(func() { s.program.Open(path) })
	})...))
}

func (s *Screen) samples() w.Node {
	return w.Column(w.Heading("Try a sample campaign")).Gap(6).Add(w.Each(app.Games, func(game app.Game) w.Node {
		return w.Row(w.Icon("sparkles", 18, theme.AccentInk), w.Row(w.Text(game.SampleName())).Grow(), w.Icon("chevron-right", 16, theme.Muted)).
			Gap(10).Pad(10, 12).Round(8).Fill(theme.Card).Tap(func() { s.begin(script.CreateSample, app.Setup{Name: game.SampleName(), Game: game}) })
	})...)
}

func (s *Screen) fresh() *w.Box {
	nameProblem, problem := "", desk.Sentence(s.problem)
	if bad, ok := errors.AsType[*form.Error](s.problem); ok && bad.Key == "name" {
		nameProblem, problem = problem, ""
	}
	body := w.Column(
		w.Small("Name"),
		w.Input{Key: NameKey, Text: s.name, Hint: "The Lantern Company", Submitted: s.create, Changed: func(text string) { s.name, s.problem = text, nil }},
		w.Problem(nameProblem), w.Row(w.Small("Rule set")).Inset(8, 0, 0, 0),
	).Gap(6).Add(w.Each(app.Games, s.gameCard)...)
	body.Add(w.Row(w.Small("Calendar")).Inset(8, 0, 0, 0), s.calendar.Draw(s.win))
	weather := s.weather.Or(s.usual)
	body.Add(w.Row(
		w.Switch("Roll the weather each day", weather, func() { s.weather = form.Some(!weather) }), w.Small("You can change this later.").Wrap(),
	).Gap(10).Inset(8, 0, 0, 0))
	if s.game.Invented && s.editor != nil {
		body.Add(w.Column(
			w.Title("Numbers that we had to invent", 19),
			w.Small("This game's text gives no dice, ladder or amounts. Change ours now, or later under Rules.").Wrap(), s.editor.Invented(),
		).Gap(6).Inset(12, 0, 0, 0))
	}
	return w.Column(
		w.Title("New campaign", 28), w.Scroll(body), w.Problem(problem),
		w.Row(w.Row(w.Small("It is kept in "+disk.CampaignFolder()+", and saved as you play.").Wrap()).Grow(), w.Primary("Create the campaign", s.create).Size(0, 42)),
	).Gap(12)
}

func (s *Screen) gameCard(game app.Game) w.Node {
	chosen := game.Key == s.game.Key
	card := w.Row(
		w.Dot(14, chosen, theme.Accent),
		w.Column(w.Title(game.Name, 19), w.Text(game.About).Size(13).In(theme.Muted).Wrap(), w.If(chosen && game.Credit != "", w.Small(game.Credit).Wrap()), w.If(chosen, s.presetSwitches())).Grow(),
	).Gap(14).Pad(10, 14).Round(8).Fill(theme.Panel).Tap(func() {
		if !chosen {
			s.choose(game, nil)
		}
	})
	if chosen {
		card.Stroke(theme.Accent)
	}
	return card
}

func (s *Screen) presetSwitches() w.Node {
	return w.If(len(s.game.Presets) > 0, w.Column(w.Each(s.game.Presets, func(p app.Preset) w.Node {
		on := slices.Contains(s.presets, p.Key)
		return w.Row(w.Switch(p.Name, on, func() {
			presets := slices.DeleteFunc(slices.Clone(s.presets), func(key string) bool { return key == p.Key })
			if !on {
				presets = append(presets, p.Key)
			}
			s.choose(s.game, presets)
		}).Size(140, 28), w.Row(w.Small(p.About).Wrap()).Grow()).Gap(10)
	})...).Gap(4).Inset(8, 0, 0, 0))
}
