package app

import (
	"fmt"
	"math/rand/v2"

	importer "bivouac/app/importer/calendar"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/model/procedure/weather"
	"bivouac/persistence"
)

// Setup is what a new campaign starts from. Only the name and the game are needed.
type Setup struct {
	Name       string
	Game       Game
	Seed       form.Maybe[uint64]
	Presets    []string // the keys of the game's own
	HouseRules string   // TOML, read on top of those
	Calendar   *importer.Calendar
	// PublicEvents shows the players those of the calendar's events that its own file did.
	PublicEvents bool
	// Weather turns that on or off, where the game's own choice isn't wanted.
	Weather form.Maybe[bool]
}

// Create makes a campaign file, with one empty party. It never overwrites.
func Create(path string, s Setup) (*Table, error) {
	c, err := s.campaign()
	if err != nil {
		return nil, err
	}
	if err := persistence.Create(path, c); err != nil {
		return nil, fmt.Errorf("can't make %s: %w", path, err)
	}
	return Open(path)
}

func (s Setup) campaign() (*model.Campaign, error) {
	var name string
	if err := (form.Field{Key: "name", Value: form.Line(&name), Required: true}).Set(s.Name); err != nil {
		return nil, err
	}
	preset, err := s.Game.WithPresets(s.Presets...)
	if err != nil {
		return nil, err
	}
	config, err := s.Game.Changed(preset, s.HouseRules)
	if err != nil {
		return nil, fmt.Errorf("house rules: %w", err)
	}
	rules, err := s.Game.Rules(config)
	if err != nil {
		return nil, err
	}
	cal := s.Calendar
	if cal == nil {
		cal = &importer.Presets()[0]
	}
	c := model.NewCampaign(name, s.Seed.Or(rand.Uint64()), rules, cal.Calendar, cal.Today)
	o, err := model.Run(c, model.Request{Command: UseCalendar(*cal, s.PublicEvents)})
	if err == nil && s.Weather.Given {
		o, err = model.Run(o.After, model.Request{Command: &weather.Set{On: s.Weather}})
	}
	return o.After, err
}

// HasWeather reports whether a game's campaigns have weather unless the GM says otherwise.
func (g Game) HasWeather() bool {
	rules, err := loadRules(g.Key, "")
	return err == nil && weather.Of(rules.Spec()).Usual
}

// UseCalendar is the command that changes to an imported or preset calendar. Its
// events are secret unless public is set and their own file showed them to players.
func UseCalendar(cal importer.Calendar, public bool) *command.SetCalendar {
	c := &command.SetCalendar{Calendar: cal.Calendar, Today: cal.Today, Imported: true}
	for _, e := range cal.Events {
		c.Events = append(c.Events, model.Event{
			Thing: model.Thing{Secret: e.Hidden || !public}, Title: e.Title, Text: e.Text, Notes: e.Notes, Surprise: e.Surprise,
			First: e.First, Days: min(e.Days, model.MaxDays), Repeat: e.Repeat,
		})
	}
	return c
}

// SampleName is what a game's sample campaign is called.
func (g Game) SampleName() string { return g.Name + " sample" }
