package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/export"
	"bivouac/app/reports"
	"bivouac/app/roster"
	"bivouac/model"
)

// gmExport writes one of the GM's own exports, which hold secrets. The query has
// the parties, the character and the days that were asked for, if any were.
type gmExport func(table *app.Table, w io.Writer, q app.Query) error

// gmExports are the formats that aren't a players' summary.
var gmExports = map[string]gmExport{
	"ledger":   reports.LedgerCSV,
	"foraging": reports.ForagingCSV,
	"roster":   roster.CSV,
	"json":     func(table *app.Table, w io.Writer, _ app.Query) error { return table.ExportJSON(w) },
}

// discord is the format of text in parts that each fit a message.
const discord = "discord"

type exporter struct {
	reports.Share
	format, out, who, paper string
	calendar, date          string
	from, to                int
	party                   func(*model.Campaign) (model.Scene, error)
}

func exportCommand() *cobra.Command {
	var e exporter
	cmd := onTable("export FILE", "Write the players' summary, or one of the GM's own exports", e.run)
	cmd.PreRunE = e.check
	e.party = partyFlag(cmd)
	flags := cmd.Flags()
	flags.StringVar(&e.format, "format", "", "for players: html, pdf, md, txt, discord; for the GM, with secrets: "+gmFormats())
	flags.StringVarP(&e.out, "output", "o", "", "the file to write, or a folder to put it in (standard output, by default)")
	flags.BoolVar(&e.Replace, "force", false, "replace a file that exists, unless it is a campaign")
	flags.StringVar(&e.who, "for", "", "one character's summary")
	flags.BoolVar(&e.EveryPlayer, "each", false, "a file for each player character, in the folder that -o names")
	flags.BoolVar(&e.All, "all", false, "the whole campaign, not the latest game session")
	flags.IntVar(&e.Session, "session", 0, "the game session with this number")
	flags.IntVar(&e.from, "from", 0, "the first day")
	flags.IntVar(&e.to, "to", 0, "the last day")
	flags.StringVar(&e.calendar, "calendar", "", "write the players' calendar of a month or a year, in place of a summary")
	flags.StringVar(&e.date, "date", "", "a day in that month or year (the party's own, by default)")
	flags.StringVar(&e.paper, "paper", "a4", "a PDF's paper: a4 or letter")
	flags.BoolVar(&e.Sheets, "sheets", false, "end a PDF with a page for each character")
	return cmd
}

func gmFormats() string { return strings.Join(slices.Sorted(maps.Keys(gmExports)), ", ") }

func (e *exporter) check(cmd *cobra.Command, _ []string) error {
	e.Format, e.Letter = export.Format(e.format), strings.EqualFold(e.paper, "letter")
	isFile, given := slices.Contains(export.Formats, e.Format), cmd.Flags().Changed
	if e.out == "-" {
		e.out = ""
	}
	var fault string
	switch {
	case !isFile && e.format != discord && gmExports[e.format] == nil:
		fault = "--format must be one of html, pdf, md, txt, discord, " + gmFormats()
	case !e.Letter && !strings.EqualFold(e.paper, "a4"):
		fault = "--paper must be a4 or letter"
	case given("calendar") && (e.calendar != "month" && e.calendar != "year" || e.Format != export.HTML && e.Format != export.PDF):
		fault = "--calendar must be month or year, with --format html or pdf"
	case given("calendar") && slices.ContainsFunc([]string{"for", "each", "all", "session", "from", "to", "sheets"}, given):
		fault = "--calendar takes --date, and none of a summary's --for, --each, --all, --session, --from, --to and --sheets"
	case given("date") && !given("calendar"):
		fault = "--date goes with --calendar; a summary takes --from and --to"
	case given("session") && e.Session < 1, given("from") && e.from < 1, given("to") && e.to < 1:
		fault = "sessions and days are counted from 1"
	case e.All && e.Session+e.from+e.to != 0:
		fault = "--all covers the whole campaign, so it takes no --session, --from or --to"
	case e.EveryPlayer && (!isFile || e.out == "" || e.who != ""):
		fault = "--each takes html, pdf, md or txt, a folder after -o, and no --for"
	default:
		return nil
	}
	return usageError{errors.New(fault)}
}

func (e *exporter) run(cmd *cobra.Command, table *app.Table, _ []string) error {
	q, err := e.settle(table.Campaign(), cmd.Flags().Changed("party"))
	if err != nil {
		return err
	}
	if write := gmExports[e.format]; write != nil {
		err = e.write(cmd, func(w io.Writer) error { return write(table, w, q) })
	} else if e.calendar != "" {
		err = e.printCalendar(cmd, table)
	} else {
		err = e.summarise(cmd, table)
	}
	if _, ok := errors.AsType[*disk.Exists](err); ok {
		return fmt.Errorf("%w (to replace, add --force)", err)
	}
	return err
}

// settle fills in the summary's scope, and returns the like for a GM's export.
func (e *exporter) settle(c *model.Campaign, partyNamed bool) (q app.Query, err error) {
	s, err := e.party(c)
	if err != nil {
		return q, err
	}
	if partyNamed {
		e.Party, q.Parties = s.Party.ID, s.Party.Lineage()
	}
	if e.who != "" {
		ch, party := c.Named(e.who)
		if ch == nil {
			return q, fmt.Errorf("nobody is called %.60q", e.who)
		}
		if partyNamed && party != s.Party {
			return q, fmt.Errorf("%s is with %s, not with %s", ch.Name, party.Name, s.Party.Name)
		}
		e.For = ch.ID
	}
	const lastDay = 1 << 30 // far past any campaign, and short of overflow
	if e.From = model.DayStart(min(max(1, e.from), lastDay)); e.to > 0 {
		e.To = model.DayStart(min(e.to, lastDay) + 1)
	}
	e.All = e.All || e.from == 1 && e.to == 0 && e.Session == 0
	q.Involves, q.Session, q.From, q.To = e.For, e.Session, e.From, e.To
	return q, nil
}

// write sends an export to standard output, or to the file that was named.
func (e *exporter) write(cmd *cobra.Command, write func(io.Writer) error) error {
	if e.out == "" {
		return write(cmd.OutOrStdout())
	}
	return disk.Write(e.out, e.Replace, write)
}
