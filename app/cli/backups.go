package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"bivouac/app"
)

func backupsCommand() *cobra.Command {
	var number int
	cmd := &cobra.Command{Use: "backups FILE", Short: "List a campaign's backups, or restore one", Args: cobra.ExactArgs(1)}
	cmd.Flags().IntVar(&number, "restore", 0, "the number of the backup to restore; the file that it replaces is kept")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		list, err := app.Backups(args[0])
		switch {
		case err != nil:
			return err
		case !cmd.Flags().Changed("restore"):
			return say(cmd, listBackups(list)...)
		case number < 1 || number > len(list):
			return fmt.Errorf("there is no backup %d; %s has %d", number, args[0], len(list))
		}
		kept, err := app.Restore(args[0], list[number-1])
		if kept != "" {
			cmd.Println("The file that was there is kept as " + kept)
		}
		if err != nil {
			return err
		}
		return say(cmd, "Restored the backup of "+describeBackup(list[number-1])+".")
	}
	return cmd
}

func listBackups(list []app.Backup) (lines []string) {
	if len(list) == 0 {
		return []string{"There are no backups yet. The window makes them."}
	}
	for i, b := range list {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, describeBackup(b)), "   "+b.File)
	}
	return lines
}

func describeBackup(b app.Backup) string {
	text := b.Made.Local().Format("2 January 2006, 15:04")
	if b.GameDate != "" {
		text += " (" + b.Campaign + ": " + b.GameDate + ")"
	}
	if b.Reason != "" {
		text += ", made " + string(b.Reason)
	}
	return text
}

// offerBackup adds the cure to an error, if that is a backup and there is one.
func offerBackup(path string, err error) error {
	if app.Restorable(err) {
		if b, found := app.LatestGoodBackup(path); found {
			return fmt.Errorf("%w\nThe latest good backup is of %s; 'bivouac backups' lists and restores them", err, describeBackup(b))
		}
	}
	return err
}
