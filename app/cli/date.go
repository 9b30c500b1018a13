package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	importer "bivouac/app/importer/calendar"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/command"
)

const (
	calendarHelp     = "a calendar exported from Simple Calendar, Fantasy-Calendar, Calendarium or donjon, or a preset's name"
	publicEventsHelp = "show the players the calendar's events, unless its file hid them"
	maxPlus          = 1_000_000_000
)

func readCalendar(cmd *cobra.Command, source string) (*importer.Calendar, error) {
	cal, err := importer.Load(source)
	for _, skipped := range cal.Skipped {
		cmd.PrintErrln("Not imported: " + skipped)
	}
	return &cal, err
}

type dateReport struct {
	Year    int          `json:"year"`
	Era     string       `json:"era,omitempty"`
	Month   string       `json:"month"`
	Day     int          `json:"day"`
	Weekday string       `json:"weekday"`
	Season  string       `json:"season"`
	Moons   []moonReport `json:"moons"`
}

type moonReport struct {
	Name  string `json:"name"`
	Phase string `json:"phase"`
}

func dateCommand() *cobra.Command {
	var asJSON bool
	var plus int
	cmd := onParty("date FILE", "Print the party's date, or one that many days on", func(cmd *cobra.Command, _ *app.Table, s model.Scene, _ []string) error {
		if plus < -maxPlus || plus > maxPlus {
			return fmt.Errorf("--plus reaches %d days at most", maxPlus)
		}
		cal, day := s.Campaign.Calendar, s.Campaign.Date(s.Party.Now)+calendar.Day(plus)
		date := cal.Date(day)
		year, era := cal.EraYear(day)
		r := dateReport{Year: year, Era: era, Month: date.MonthName, Day: date.Day, Weekday: date.Weekday, Season: cal.Season(day), Moons: []moonReport{}}
		lines := []string{strings.TrimSuffix(cal.Format(day)+"; "+r.Season, "; ")}
		for _, phase := range cal.Moons(day) {
			r.Moons = append(r.Moons, moonReport{Name: phase.Moon, Phase: phase.Name})
			lines = append(lines, phase.Moon+": "+phase.Name)
		}
		if asJSON {
			return sayJSON(cmd, r)
		}
		return say(cmd, lines...)
	})
	cmd.Flags().IntVar(&plus, "plus", 0, "days after the party's date")
	cmd.Flags().BoolVar(&asJSON, "json", false, "as JSON")
	return cmd
}

func calendarCommand() *cobra.Command {
	var source string
	var public bool
	cmd := onParty("calendar FILE", "List the events, or change to another calendar", func(cmd *cobra.Command, table *app.Table, s model.Scene, _ []string) error {
		if source == "" {
			var lines []string
			for _, e := range s.Campaign.Events {
				lines = append(lines, fmt.Sprintf("%d. %s: %s", e.Number, e.Title, command.Schedule(s.Campaign, e)))
			}
			return say(cmd, lines...)
		}
		cal, err := readCalendar(cmd, source)
		if err != nil {
			return err
		}
		entries, err := table.Do(model.Request{Party: s.Party.ID, Command: app.UseCalendar(*cal, public)})
		if err != nil {
			return err
		}
		return sayEntries(cmd, table.Campaign(), entries, false)
	})
	cmd.Flags().StringVar(&source, "import", "", calendarHelp)
	cmd.Flags().BoolVar(&public, "public-events", false, publicEventsHelp)
	return cmd
}
