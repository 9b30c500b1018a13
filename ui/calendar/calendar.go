// Package calendar shows the campaign's one timeline by the week, the month and
// the year, with its events, and edits the calendar itself.
package calendar

import (
	"fmt"
	"strconv"
	"strings"

	"bivouac/model/calendar"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// The tabs, in their order.
const (
	weekTab = iota
	monthTab
	yearTab
	comingTab
)

var tabNames = []string{"Week", "Month", "Year", "Coming up"}

// View is the calendar.
type View struct {
	desk.Desk
	tab      int
	selected calendar.Day
	today    calendar.Day // of the party in hand
	epoch    calendar.Day // today less the days played, as last drawn: it moves when the dates do
	search   string
	everyOne bool // Coming up also lists what is over, and other parties' events
	almanacs desk.Memo[struct{}, *almanac]
	agenda   desk.Memo[string, []occurrence]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d, tab: monthTab} }

func (v *View) cal() *calendar.Calendar { return v.Campaign().Calendar }

// keepUp moves the selection with today, unless the GM is looking elsewhere.
func (v *View) keepUp() {
	c := v.Campaign()
	today := c.Date(v.Scene().Party.Now)
	epoch := today - calendar.Day(v.Scene().Party.Now.Day())
	if v.selected == v.today || v.epoch != epoch {
		v.selected = today
	}
	v.today, v.epoch = today, epoch
}

// panelWidth is the room for the selected day beside the grid, or 0 if it must open in a dialog.
func (v *View) panelWidth() float32 {
	if v.Width() < 720 {
		return 0
	}
	return min(340, v.Width()*0.27)
}

const panelGap = 12

// gridWidth is the room for a week's or a month's days.
func (v *View) gridWidth() float32 {
	if v.panelWidth() == 0 || v.tab != monthTab {
		return v.Width()
	}
	return v.Width() - v.panelWidth() - panelGap
}

// Draw draws it.
func (v *View) Draw() w.Node {
	v.keepUp()
	var title string
	var body w.Node
	switch v.tab {
	case weekTab:
		first, last := v.stretch(v.selected)
		title, body = v.cal().Short(first)+" – "+v.cal().Short(last), v.week(first, last)
	case monthTab:
		page := v.almanac().leaf(v.selected)
		title, body = page.Title, v.month(page)
	case yearTab:
		title, body = "Year "+v.cal().YearName(v.selected), v.year()
	default:
		title, body = "Events", v.coming()
	}
	return w.Column(v.toolbar(title), w.Keyed(strconv.Itoa(v.tab), body)).Gap(8).Grow()
}

func (v *View) toolbar(title string) w.Node {
	turns, roomy := v.tab != comingTab, v.panelWidth() > 0
	heading := w.Row(
		w.If(turns, w.Glyph("chevron-left", "Earlier", func() { v.turn(-1) })),
		w.If(turns, w.Glyph("chevron-right", "Later", func() { v.turn(1) })),
		w.If(turns, w.Quiet("", "Today", v.goToday)), w.Row(w.Title(title, 22)).Inset(0, 0, 0, 6).Yields(),
	).Gap(3).Grow()
	tabs := w.Tabs(&v.tab, tabNames...)
	more := w.Button("ellipsis", "", v.menu).Size(0, 32).Named("Calendar menu")
	if !roomy {
		return w.Row(heading, v.tabMenu(), more).Gap(6)
	}
	return w.Row(heading, tabs, w.Button("plus", "Event", v.addEvent).Size(0, 32), more)
}

// tabMenu stands in for the tabs where they would leave the title no room.
func (v *View) tabMenu() w.Node {
	return w.Dropdown("", tabNames[v.tab], func() {
		var items []w.Item
		for tab, name := range tabNames {
			items = append(items, w.Item{Label: name, Checked: tab == v.tab, Do: func() { v.tab = tab }})
		}
		v.Win.Menu(180, items...)
	}).Size(120, 32).Named("Calendar view")
}

// dateText writes a day so that a form reads it back, even where two months share a name.
func dateText(cal *calendar.Calendar, day calendar.Day) string {
	if read, err := cal.Parse(cal.Format(day)); err == nil && read == day {
		return cal.Format(day)
	}
	date := cal.Date(day)
	year, era := cal.EraYear(day)
	return strings.TrimSpace(fmt.Sprintf("%d-%d-%d %s", year, date.Month+1, date.Day, era))
}
