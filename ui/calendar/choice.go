package calendar

import (
	"cmp"

	importer "bivouac/app/importer/calendar"
	w "bivouac/ui/widgets"
)

// Choice is the calendar that a new campaign starts with: a preset, or a file.
type Choice struct {
	Calendar importer.Calendar
	Public   bool // its events
	presets  []importer.Calendar
}

// NewChoice starts on the default calendar.
func NewChoice() *Choice {
	presets := importer.Presets()
	return &Choice{Calendar: presets[0], presets: presets}
}

func nameOf(cal importer.Calendar) string { return cmp.Or(cal.Calendar.Definition().Name, "Your own") }

func (c *Choice) use(cal importer.Calendar, public bool) error {
	c.Calendar, c.Public = cal, public
	return nil
}

// Draw draws the choice.
func (c *Choice) Draw(win *w.Window) w.Node {
	row, preset := w.Flow(), false
	for _, cal := range c.presets {
		chosen := cal.Calendar == c.Calendar.Calendar
		preset = preset || chosen
		row.Add(w.Pick("", nameOf(cal), chosen, func() { c.Calendar = cal }))
	}
	label := "From a file…"
	if !preset {
		label = nameOf(c.Calendar)
	}
	row.Add(w.Pick("download", label, !preset, func() { pickFile(win, nil, c.use) }).Widest(260))
	return w.Column(row, w.Small("It starts on "+c.Calendar.Calendar.Format(c.Calendar.Today)+". You can change both later.").Wrap()).Gap(4)
}
