package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/form"
)

func doCommand() *cobra.Command {
	cmd := onTable("do FILE [ACTIONS|-]", "Run actions, one JSON object a line; see 'actions'",
		func(cmd *cobra.Command, table *app.Table, args []string) (err error) {
			in := cmd.InOrStdin()
			if len(args) > 0 && strings.HasPrefix(strings.TrimSpace(args[0]), "{") {
				in = strings.NewReader(args[0])
			} else if len(args) > 0 && args[0] != "-" {
				file, openErr := os.Open(args[0])
				if openErr != nil {
					return openErr
				}
				defer func() { err = errors.Join(err, file.Close()) }()
				in = file
			}
			err = script.Run(table, in, func(entries []app.Entry) error { return sayEntries(cmd, table.Campaign(), entries, false) })
			if _, ok := errors.AsType[*model.Forbidden](err); ok {
				return fmt.Errorf(`%w (to go ahead anyway, add "overrule": true)`, err)
			}
			return err
		})
	cmd.Args = cobra.RangeArgs(1, 2)
	return cmd
}

func sayEntries(cmd *cobra.Command, c *model.Campaign, entries []app.Entry, numbered bool) error {
	var lines []string
	for _, e := range entries {
		if e.Kind == model.Did && e.Tone == model.Routine && !numbered {
			continue
		}
		line := c.Watches().When(e.At) + ": " + e.Sentence
		if marks := marksOf(e); marks != "" {
			line += " [" + marks + "]"
		}
		if numbered {
			line = fmt.Sprintf("%d. %s", e.ID, line)
		}
		lines = append(lines, line)
	}
	return say(cmd, lines...)
}

func actionsCommand() *cobra.Command {
	return onTable("actions FILE", "List the actions that 'do' takes in this campaign, with their fields",
		func(cmd *cobra.Command, table *app.Table, _ []string) error {
			c := table.Campaign()
			var lines []string
			for _, verb := range script.Verbs(c) {
				var keys []string
				for _, f := range verb.New().Fields(model.Scene{Campaign: c, Party: c.Parties[0]}) {
					keys = append(keys, f.Key)
				}
				if verb.Do == "watch" {
					keys = []string{"all", "each"}
				}
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%-14s %s. %s", verb.Do, verb.Label, verb.About)))
				if len(keys) > 0 {
					lines = append(lines, strings.Repeat(" ", 17)+strings.Join(keys, ", "))
				}
			}
			return say(cmd, lines...)
		})
}

func journalCommand() *cobra.Command {
	var q app.Query
	var who string
	var from, to int
	cmd := onTable("journal FILE", "Print the journal, with each entry's number", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		c := table.Campaign()
		if who != "" {
			ch, _ := c.Named(who)
			if ch == nil {
				return form.Errorf("--who", "nobody is called %q", who)
			}
			q.Who = ch.ID
		} else {
			q.Without = []model.FactKind{model.Did}
		}
		if q.From = model.DayStart(from); to > 0 {
			q.To = model.DayStart(to + 1)
		}
		entries, err := table.Journal(q)
		if err != nil {
			return err
		}
		return sayEntries(cmd, c, entries, true)
	})
	cmd.Flags().StringVar(&who, "who", "", "only one character's history")
	cmd.Flags().StringVar(&q.Search, "search", "", "only entries with these words, whatever the case and accents")
	cmd.Flags().IntVar(&from, "from", 1, "the first day")
	cmd.Flags().IntVar(&to, "to", 0, "the last day")
	return cmd
}

func rulesCommand() *cobra.Command {
	var file string
	cmd := onTable("rules FILE", "Print the campaign's house rules as TOML, or import some", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		if file == "" {
			return say(cmd, table.Campaign().Spec().Text)
		}
		text, err := app.ReadHouseRules(file)
		if err != nil {
			return err
		}
		entries, err := table.Do(model.Request{Command: &app.HouseRules{TOML: text}, AlwaysStep: true})
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return sayEntries(cmd, table.Campaign(), entries, false)
	})
	cmd.Flags().StringVar(&file, "import", "", "a TOML file to read on top of the current house rules")
	return cmd
}

// marksOf lists what a journal line shows beside its sentence: "M3, ruling, secret".
func marksOf(e app.Entry) string {
	var marks []string
	if e.Rule != "" {
		marks = append(marks, e.Rule)
	}
	if e.Ruling {
		marks = append(marks, "ruling")
	}
	if e.Secret {
		marks = append(marks, "secret")
	}
	return strings.Join(marks, ", ")
}
