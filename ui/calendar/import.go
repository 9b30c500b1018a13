package calendar

import (
	"fmt"

	"bivouac/app"
	"bivouac/app/disk"
	importer "bivouac/app/importer/calendar"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// preview shows a calendar at a month: its days, the year's length, and today's season and moons.
func preview(cal *calendar.Calendar, today, shown calendar.Day, width float32) *w.Box {
	page := cal.Month(shown)
	first, last := cal.Year(shown)
	facts := fmt.Sprintf("The year %s has %s, and a week has %d.", cal.YearName(shown), form.Plural(int(last-first+1), "day"), cal.WeekLength())
	heads := w.Row(w.Each(page.Weekdays, func(name string) w.Node {
		return w.Row(w.Heading(string([]rune(name)[:min(2, len([]rune(name)))])).Size(10)).Along(w.Centre).Grow()
	})...).Gap(1)
	return w.Column(
		w.Card(
			w.Title(page.Title, 17), w.If(float32(len(page.Weekdays))*16 <= width-24, heads),
			miniature(&page, width-24, today, func(cell calendar.Cell) *w.Box { return w.Row(figure(cell).In(theme.Ink)) }),
		),
		w.Small(facts).Wrap(), w.Text("Today is "+cal.Format(today)+".").Wrap(), w.If(cal.Season(today) != "", w.Small(cal.Season(today))),
	).Gap(6).Add(w.Each(cal.Moons(today), phaseLine)...)
}

// pickFile asks for another tool's export, and shows it before it is used in a scene,
// which is nil for a campaign that is yet to be made.
func pickFile(win *w.Window, scene *model.Scene, use func(cal importer.Calendar, public bool) error) {
	files.Pick(win, files.Picker{
		Title: "Import from Simple Calendar, Fantasy-Calendar, Calendarium or donjon", Confirm: "Preview", Extensions: []string{".json"},
		Chosen: func(path string) error {
			file, err := disk.Read(path, importer.Open)
			if err != nil {
				return err
			}
			offer := func(cal importer.Calendar) { offerImport(win, cal, todayAfter(scene, cal), use) }
			if len(file.Names) > 1 {
				askWhich(win, file, offer)
				return nil
			}
			cal, err := file.Calendar(0)
			if err == nil {
				offer(cal)
			}
			return err
		},
	})
}

// askWhich lets the GM choose among a file's calendars, and try another if one is refused.
func askWhich(win *w.Window, file importer.File, offer func(importer.Calendar)) {
	var problem error
	layer := &w.Layer{Width: 480}
	layer.View = func() w.Node {
		body := w.Column().Gap(6)
		for i, name := range file.Names {
			body.Add(w.Button("calendar-days", name, func() {
				var cal importer.Calendar
				if cal, problem = file.Calendar(i); problem == nil {
					layer.Close()
					offer(cal)
				}
			}))
		}
		return w.Frame("Which calendar?", "The file holds "+form.Plural(len(file.Names), "calendar")+", and a campaign has one.",
			body.Add(w.Problem(desk.Sentence(problem))), w.Button("", "Cancel", layer.Close))
	}
	win.Dialog(layer)
}

// todayAfter is the date that an import would leave, which isn't the file's if the campaign has its calendar already.
func todayAfter(s *model.Scene, cal importer.Calendar) calendar.Day {
	if s != nil {
		if o, err := model.Run(s.Campaign, model.Request{Party: s.Party.ID, Command: app.UseCalendar(cal, false)}); err == nil {
			return o.After.Date(s.Party.Now)
		}
	}
	return cal.Today
}

func offerImport(win *w.Window, cal importer.Calendar, today calendar.Day, use func(importer.Calendar, bool) error) {
	const previewWidth = 270
	public, hidden := false, 0
	var problem error
	for _, e := range cal.Events {
		if e.Hidden {
			hidden++
		}
	}
	layer := &w.Layer{Width: 760, Tall: true}
	layer.Confirm = func() {
		if problem = use(cal, public); problem == nil {
			layer.Close()
		}
	}
	skipped := cal.Skipped
	heading := "Everything can be carried over."
	if len(skipped) > 0 {
		heading = "Can't be carried over: " + form.Plural(len(skipped), "thing")
	}
	layer.View = func() w.Node {
		events := form.Plural(len(cal.Events), "event") + ", secret from the players."
		if public {
			events = fmt.Sprintf("%s; the %d that the file hides stay secret.", form.Plural(len(cal.Events), "event"), hidden)
		}
		return w.Column(
			w.Title("Import the calendar “"+nameOf(cal)+"”", 22),
			w.Row(
				w.Column(w.Scroll(preview(cal.Calendar, today, today, previewWidth))).Size(previewWidth, 0),
				w.Column(
					w.If(len(cal.Events) > 0, w.Column(w.Text(events).Wrap(), w.Row(w.Switch("Make the events public", public, func() { public = !public }))).Gap(6)),
					w.Text(heading).Bold().Wrap(),
					w.List{Count: len(skipped), Gap: 4, Row: func(i int) w.Node { return w.Text(form.Capital(skipped[i]) + ".").Size(13).Wrap() }},
				).Gap(10).Grow(),
			).Gap(24).Across(w.Stretch).Grow(),
			w.Problem(desk.Sentence(problem)),
			w.Row(w.Button("", "Cancel", layer.Close), w.Primary("Use this calendar · Enter", layer.Confirm)).Along(w.End),
		).Gap(12).Pad(16, 20).Grow()
	}
	win.Dialog(layer)
}

// importFile and use return a refusal, to be shown beside what caused it.
func (v *View) importFile() {
	scene := v.Scene()
	pickFile(v.Win, &scene, func(cal importer.Calendar, public bool) error { return v.Try(app.UseCalendar(cal, public), "") })
}

// use applies the editor's calendar, in which the GM has said what today is.
func (v *View) use(cal importer.Calendar, public bool) error {
	change := app.UseCalendar(cal, public)
	change.Imported = false
	return v.Try(change, "")
}
