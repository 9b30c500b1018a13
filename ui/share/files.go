package share

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/export"
	"bivouac/app/reports"
	"bivouac/app/roster"
	"bivouac/app/summary"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

func (v *View) saveOne() {
	extension := string(v.options.Format)
	name := v.known().Name + " summary"
	if d := v.draft(); d.ready && d.err == nil {
		name = d.name
	}
	files.Pick(v.Win, files.Picker{
		Title: "Save the summary", Confirm: "Save", Name: disk.Name(name, extension), Extensions: []string{"." + extension},
		Chosen: func(path string) error {
			return v.write(reports.Share{Folder: filepath.Dir(path), Name: filepath.Base(path)})
		},
	})
}

func (v *View) saveEach() {
	files.Pick(v.Win, files.Picker{
		Title: "A folder for every player's file", Confirm: "Write them here", Folder: true, Extensions: []string{"." + string(v.options.Format)},
		Chosen: func(folder string) error {
			if err := os.MkdirAll(folder, 0o777); err != nil {
				return err
			}
			return v.write(reports.Share{Folder: folder, EveryPlayer: true})
		},
	})
}

func (v *View) write(share reports.Share) (err error) {
	if share.Scope, err = v.scope(); err != nil {
		return err
	}
	share.Options, share.Overlooked = v.options, false
	var shared reports.Shared
	files.Export(v.Desk, func(ctx context.Context, table *app.Table, replace bool, report func(files.Progress)) (err error) {
		share.Replace, share.Progress = replace, func(done float64) { report(files.Progress{Fraction: done}) }
		shared, err = share.Write(ctx, table)
		return err
	}, func() {
		if v.Say("Saved " + shared.Paths[0] + "."); len(shared.Paths) > 1 {
			v.Say("Saved " + form.Plural(len(shared.Paths), "file") + " in " + share.Folder + ".")
		}
		v.warn(shared)
	})
	return nil
}

func (v *View) warn(shared reports.Shared) {
	if warning := shared.Warning(); warning != "" {
		forms.Tell(v.Win, "Some characters are missing from the PDF", warning+" The HTML shows them all.")
	}
}

func (v *View) offerCalendars() {
	cal, today := v.Campaign().Calendar, v.Campaign().Date(v.Scene().Party.Now)
	_, lastOfYear := cal.Year(today)
	item := func(label string, day calendar.Day, wholeYear bool) w.Item {
		return w.Item{Label: label, Icon: "calendar-days", Do: func() { v.saveCalendar(day, wholeYear) }}
	}
	v.Win.Menu(240,
		item("This month", today, false), item("Next month", cal.Month(today).Last+1, false), item("This year", today, true), item("Next year", lastOfYear+1, true),
	)
}

// saveCalendar writes HTML if that is the chosen format, and otherwise a PDF.
func (v *View) saveCalendar(day calendar.Day, wholeYear bool) {
	printed, err := summary.Calendar(v.Players(), v.Scene().Party.ID, day, wholeYear)
	if v.Report(err); err != nil {
		return
	}
	options := v.options
	if options.Format != export.HTML {
		options.Format = export.PDF
	}
	extension := string(options.Format)
	files.Pick(v.Win, files.Picker{
		Title: "Save the calendar", Confirm: "Save", Name: disk.Name(printed.Subtitle+" - "+printed.Title, extension), Extensions: []string{"." + extension},
		Chosen: func(path string) error {
			var shared reports.Shared
			files.Export(v.Desk, func(ctx context.Context, _ *app.Table, replace bool, _ func(files.Progress)) error {
				return disk.Write(path, replace, func(out io.Writer) (err error) {
					shared.Missing, err = export.WriteCalendar(ctx, out, printed, options)
					return err
				})
			}, func() {
				v.Say("Saved " + path + ".")
				v.warn(shared)
			})
			return nil
		},
	})
}

func (v *View) forTheGM() {
	item := func(label, name, extension string, write func(*app.Table, io.Writer) error) w.Item {
		return w.Item{Label: label, Icon: "download", Do: func() { files.Save(v.Desk, label, v.Campaign().Name+name, extension, write) }}
	}
	v.Win.Menu(280,
		item("The roster, as CSV", " roster", "csv", func(t *app.Table, out io.Writer) error { return roster.CSV(t, out, app.Query{}) }),
		item("The ledger, as CSV", " ledger", "csv", func(t *app.Table, out io.Writer) error { return reports.LedgerCSV(t, out, app.Query{}) }),
		item("The foraging log, as CSV", " foraging", "csv", func(t *app.Table, out io.Writer) error { return reports.ForagingCSV(t, out, app.Query{}) }),
		item("The whole campaign, as JSON", "", "json", (*app.Table).ExportJSON),
	)
}
