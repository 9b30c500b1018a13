package cli

import (
	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/roster"
	"bivouac/model"
)

func importCommand() *cobra.Command {
	var preview bool
	cmd := onParty("import FILE ROSTER|-", "Add characters from a CSV file, as one step of undo", func(cmd *cobra.Command, table *app.Table, s model.Scene, args []string) error {
		roster, err := readRoster(cmd, s, args[0])
		if err != nil {
			return err
		}
		for _, column := range roster.Unknown {
			cmd.PrintErrln("Not imported: " + column + ". Columns are named like the fields of add, which 'actions' lists.")
		}
		for _, column := range roster.Skipped {
			cmd.PrintErrln("Not imported: " + column + ". Add those to each character afterwards.")
		}
		if preview {
			s.Party = s.Party.Clone()
			s.Party.Members = roster.Characters
			return say(cmd, describe(s)...)
		}
		entries, err := table.Do(model.Request{Party: s.Party.ID, Command: roster.Command})
		if err != nil {
			return err
		}
		return sayEntries(cmd, table.Campaign(), entries, false)
	})
	cmd.Args = cobra.ExactArgs(2)
	cmd.Flags().BoolVar(&preview, "preview", false, "show the characters as they would join, and add nobody")
	return cmd
}

func readRoster(cmd *cobra.Command, s model.Scene, source string) (roster.Roster, error) {
	if source == "-" {
		return roster.Read(s.Campaign, s.Party.ID, cmd.InOrStdin())
	}
	return roster.ReadFile(s.Campaign, s.Party.ID, source)
}
