package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/export"
	"bivouac/app/reports"
)

func (e *exporter) summarise(cmd *cobra.Command, table *app.Table) (err error) {
	// Ctrl+C cancels, rather than kills, so that no temporary file is left behind.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	var shared reports.Shared
	if info, statErr := os.Stat(e.out); e.EveryPlayer || statErr == nil && info.IsDir() && e.format != discord {
		e.Folder = e.out
		_ = os.Mkdir(e.Folder, 0o777) // if it is needed and can't be made, writing says why
		if shared, err = e.Write(ctx, table); err == nil {
			err = say(cmd, shared.Paths...)
		}
	} else {
		err = e.write(cmd, func(w io.Writer) (err error) {
			shared.Missing, err = e.render(ctx, w, table)
			return err
		})
	}
	if warning := shared.Warning(); err == nil && warning != "" {
		cmd.PrintErrln(warning)
	}
	return err
}

func (e *exporter) render(ctx context.Context, w io.Writer, table *app.Table) (missing []rune, err error) {
	d, err := table.Summary(ctx, e.Scope, nil)
	if err != nil {
		return nil, err
	}
	if e.format != discord {
		return export.Write(ctx, w, d, e.Options)
	}
	_, err = fmt.Fprintln(w, strings.Join(export.Messages(d), "\n\n- - - next message - - -\n\n"))
	return nil, err
}

func (e *exporter) printCalendar(cmd *cobra.Command, table *app.Table) (err error) {
	c := table.Campaign()
	day := c.Date(c.Party(e.Party).Now)
	if e.date != "" {
		if day, err = c.Calendar.Parse(e.date); err != nil {
			return fmt.Errorf("--date: %w", err)
		}
	}
	printed, err := table.PrintedCalendar(e.Party, day, e.calendar == "year")
	if err != nil {
		return err
	}
	info, statErr := os.Stat(e.out)
	folder := statErr == nil && info.IsDir()
	if folder {
		e.out = filepath.Join(e.out, disk.Name(printed.Subtitle+" - "+printed.Title, e.format))
	}
	var shared reports.Shared
	err = e.write(cmd, func(w io.Writer) (err error) {
		shared.Missing, err = export.WriteCalendar(cmd.Context(), w, printed, e.Options)
		return err
	})
	if warning := shared.Warning(); err == nil && warning != "" {
		cmd.PrintErrln(warning)
	}
	if err == nil && folder {
		return say(cmd, e.out)
	}
	return err
}
