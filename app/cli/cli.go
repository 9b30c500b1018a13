// Package cli is the command line. It holds no rules: each subcommand goes
// through package app, as the window does.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/model"
)

// Program is what the command line needs from whoever runs it.
type Program struct {
	Version  string
	In       io.Reader
	Out, Err io.Writer
	// Window opens the window, on a campaign if the path isn't empty.
	Window func(path string) error
}

// The exit statuses.
const (
	Done       = 0
	Refused    = 1
	WrongUsage = 2
)

// usageError is a subcommand's own finding that it was called wrongly.
type usageError struct{ error }

// Run runs the program with these arguments, and returns its exit status.
func (p Program) Run(args []string) int {
	cobra.MousetrapHelpText = "" // a double click in Explorer should open the window
	root := &cobra.Command{
		Use:     "bivouac [FILE]",
		Short:   "A campaign tracker for tabletop game masters. With no subcommand, it opens the window.",
		Version: p.Version,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			path := strings.Join(args, "")
			if _, err := os.Stat(path); err != nil && path != "" && filepath.Base(path) == path && filepath.Ext(path) == "" {
				return usageError{fmt.Errorf("%q is neither a subcommand nor a file", path)}
			}
			return p.Window(path)
		},
		SilenceUsage: true, SilenceErrors: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(subcommands()...)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmp.Or(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return Done
	}
	if _, wrong := errors.AsType[usageError](err); wrong || !started {
		_, _ = fmt.Fprintf(p.Err, "bivouac: %v\nSee '%s --help'.\n", err, cmd.CommandPath())
		return WrongUsage
	}
	_, _ = fmt.Fprintln(p.Err, "bivouac:", err)
	return Refused
}

func subcommands() []*cobra.Command {
	return []*cobra.Command{
		newCommand(), doCommand(), showCommand(), undoCommand(), redoCommand(), checkCommand(),
		actionsCommand(), journalCommand(), rulesCommand(), dateCommand(), calendarCommand(), exportCommand(),
		backupsCommand(), importCommand(), forecastCommand(), tablesCommand(), pictureCommand(),
	}
}

// onTable makes a subcommand that works on the campaign named by its first argument.
func onTable(use, short string, run func(cmd *cobra.Command, table *app.Table, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			table, err := app.Open(args[0])
			if err != nil {
				return offerBackup(args[0], err)
			}
			return errors.Join(run(cmd, table, args[1:]), table.Close())
		},
	}
}

// onParty is onTable for a command about the party that --party names.
func onParty(use, short string, run func(cmd *cobra.Command, table *app.Table, s model.Scene, args []string) error) *cobra.Command {
	var party func(*model.Campaign) (model.Scene, error)
	cmd := onTable(use, short, func(cmd *cobra.Command, table *app.Table, args []string) error {
		s, err := party(table.Campaign())
		if err != nil {
			return err
		}
		return run(cmd, table, s, args)
	})
	party = partyFlag(cmd)
	return cmd
}

// partyFlag adds --party, and returns a function that finds that party.
func partyFlag(cmd *cobra.Command) func(*model.Campaign) (model.Scene, error) {
	name := cmd.Flags().String("party", "", "the party (the first, by default)")
	return func(c *model.Campaign) (s model.Scene, err error) {
		if s = (model.Scene{Campaign: c, Party: c.Parties[0]}); *name != "" {
			s.Party, err = c.PartyNamed(*name)
		}
		return s, err
	}
}

// say prints lines on standard output.
func say(cmd *cobra.Command, lines ...string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
	return err
}

func undoCommand() *cobra.Command {
	return onTable("undo FILE", "Take back the last action", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		step, err := table.Undo()
		if err != nil {
			return err
		}
		return say(cmd, "Undid "+step.Label+".")
	})
}

func redoCommand() *cobra.Command {
	return onTable("redo FILE", "Do the last undone action again", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		step, err := table.Redo()
		if err != nil {
			return err
		}
		return say(cmd, "Redid "+step.Label+".")
	})
}

func checkCommand() *cobra.Command {
	return onTable("check FILE", "Check the file's integrity and the campaign's invariants", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		if err := table.Check(); err != nil {
			return offerBackup(table.Path(), err)
		}
		return say(cmd, table.Campaign().Name+" is sound.")
	})
}
