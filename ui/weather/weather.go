// Package weather is the view of the days to come, and of the table that they are rolled on.
package weather

import (
	"bivouac/model/form"
	"bivouac/model/procedure/weather"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// View is the weather of the party in hand.
type View struct {
	desk.Desk
	ahead  int             // days from today to the first one shown
	column form.Maybe[int] // the season whose table is shown, if not today's
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

func (v *View) weather() *weather.Weather { return weather.Of(v.Campaign().Spec()) }

func (v *View) turn(on bool) func() { return func() { v.Do(&weather.Set{On: form.Some(on)}) } }

// Draw draws the days and the table, or else offers to turn the weather on.
func (v *View) Draw() w.Node {
	if !v.weather().On(v.Campaign()) {
		return w.Empty("cloud-sun", "The weather is off",
			"Turn it on, and Bivouac rolls it once a day on the season's table. It is the same for every party; your game's rules say what it does to them. "+
				"You can look ahead, and set any day.",
			w.Primary("Turn the weather on", v.turn(true)))
	}
	return w.Column(v.toolbar(), w.Scroll(w.Column(v.days(), v.season()).Gap(10))).Gap(10).Grow()
}

func (v *View) toolbar() w.Node {
	title := "The next two weeks"
	if v.ahead > 0 {
		title = "From " + v.Campaign().Calendar.Short(v.date(v.ahead))
	}
	return w.Row(
		w.Title(title, 22),
		w.If(v.ahead > 0, w.Glyph("chevron-left", "Earlier days", func() { v.ahead -= shownDays })),
		w.Glyph("chevron-right", "Later days", func() { v.ahead += shownDays }),
		w.Flow(w.Button("pencil", "Set some days", func() { v.setRun(v.ahead) }), w.Button("x", "Turn it off", v.turn(false))).Gap(8).Along(w.End).Grow(),
	).Gap(4)
}
