package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/script"
	"bivouac/model/form"
)

func newCommand() *cobra.Command {
	var setup app.Setup
	var rules, houseRules, calendar, fromJSON string
	var sample bool
	cmd := &cobra.Command{Use: "new FILE", Short: "Make an empty campaign; it never overwrites", Args: cobra.ExactArgs(1)}
	var keys, presets []string
	for _, g := range app.Games {
		if keys = append(keys, g.Key); len(g.Presets) > 0 {
			presets = append(presets, g.Key+" has "+strings.Join(g.PresetKeys(), ", "))
		}
	}
	flags := cmd.Flags()
	flags.StringVar(&rules, "rules", "", "the rule set: "+strings.Join(keys, ", "))
	flags.StringVar(&setup.Name, "name", "", "the campaign's name (the file's, by default)")
	flags.Uint64Var(&setup.Seed.Value, "seed", 0, "the seed of the campaign's dice (random, by default)")
	flags.StringSliceVar(&setup.Presets, "preset", nil, "ready-made house rules to start from: "+strings.Join(presets, "; "))
	flags.StringVar(&houseRules, "house-rules", "", "a TOML file of house rules")
	flags.StringVar(&calendar, "calendar", "", calendarHelp)
	flags.BoolVar(&setup.PublicEvents, "public-events", false, publicEventsHelp)
	flags.BoolVar(&setup.Weather.Value, "weather", false, "roll the weather each day; --weather=false doesn't (by default, as the rule set has it)")
	flags.BoolVar(&sample, "sample", false, "make the rule set's sample campaign instead of an empty one")
	flags.StringVar(&fromJSON, "from-json", "", "make the campaign that a JSON export holds; it takes no other flag")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		switch {
		case fromJSON != "" && flags.NFlag() == 1:
			return app.ImportJSON(args[0], fromJSON)
		case fromJSON != "":
			return usageError{errors.New("--from-json takes no other flag")}
		case rules == "":
			return usageError{errors.New("give --rules: " + strings.Join(keys, ", "))}
		}
		if setup.Game, err = app.FindGame(rules); err != nil {
			return usageError{err}
		}
		setup.Seed = form.Maybe[uint64]{Value: setup.Seed.Value, Given: flags.Changed("seed")}
		setup.Weather.Given = flags.Changed("weather")
		if setup.Name == "" && !sample {
			setup.Name = strings.TrimSuffix(filepath.Base(args[0]), app.Extension)
		}
		if houseRules != "" {
			if setup.HouseRules, err = app.ReadHouseRules(houseRules); err != nil {
				return err
			}
		}
		if calendar != "" {
			if setup.Calendar, err = readCalendar(cmd, calendar); err != nil {
				return err
			}
		}
		create := app.Create
		if sample {
			create = script.CreateSample
		}
		table, err := create(args[0], setup)
		if err != nil {
			return err
		}
		return table.Close()
	}
	return cmd
}
