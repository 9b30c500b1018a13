package weather

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"bivouac/model"
)

const name = "weather"

// toggle is the GM's turning the weather on or off.
type toggle struct {
	On bool `json:"on"`
}

const toggleKey = name + "/on"

func (*toggle) Key() string                           { return toggleKey }
func (*toggle) Check() error                          { return nil }
func (t *toggle) Public(*model.Campaign) model.Record { return t }

// page is the stored weather of some days in a row, so that a day's costs the same to save in any year.
type page struct {
	First int      `json:"first_day"`
	Days  []string `json:"days"`
}

const pageDays = 32

func pageOf(day int) *page { return &page{First: (day-1)/pageDays*pageDays + 1} }

func (p *page) Key() string { return name + "/days " + strconv.Itoa(p.First) }

func (p *page) Check() error {
	if p.First < 1 || pageOf(p.First).First != p.First || len(p.Days) > pageDays {
		return errors.New("these aren't the days of one page")
	}
	return nil
}

// Public has the days that the players have reached (W2).
func (p *page) Public(known *model.Campaign) model.Record {
	reached := 0
	for _, party := range known.Parties {
		reached = max(reached, overhead(party).Day)
	}
	if reached < p.First {
		return nil
	}
	return &page{p.First, p.Days[:min(len(p.Days), reached-p.First+1)]}
}

// Stored is the weather of a day of the campaign that has been played or set, or is empty.
func Stored(c *model.Campaign, day int) string {
	if day < 1 || len(c.Records) == 0 {
		return ""
	}
	if p := model.RecordOf[*page](c, pageOf(day).Key()); p != nil && day-p.First < len(p.Days) {
		return p.Days[day-p.First]
	}
	return ""
}

func store(c *model.Campaign, day int, kind string) {
	p := pageOf(day)
	if old := model.RecordOf[*page](c, p.Key()); old != nil {
		p.Days = old.Days
	}
	p.Days = slices.Concat(p.Days, make([]string, max(0, day-p.First+1-len(p.Days))))
	p.Days[day-p.First] = kind
	c.Records = c.Records.With(p)
}

// sky is the last day whose weather a party has met.
type sky struct {
	Day    int    `json:"day"`
	Kind   string `json:"kind"`
	Braved bool   `json:"braved,omitempty"` // they have travelled in it
}

var noSky sky

func (*sky) Owner() string                      { return name }
func (s *sky) Public(model.Secrets) model.State { return s }

func overhead(p *model.Party) *sky { return cmp.Or(model.StateOf[*sky](p.States), &noSky) }
