package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/roster"
	"bivouac/model"
	"bivouac/model/form"
)

type importFlags struct {
	sheet          string
	columns, fills []string
	preview        bool
}

func importCommand() *cobra.Command {
	var flags importFlags
	cmd := onParty("import FILE ROSTER|-", "Add characters from a CSV or .xlsx file, as one step of undo", func(cmd *cobra.Command, table *app.Table, s model.Scene, args []string) error {
		plan, err := flags.plan(cmd, s, args[0])
		if err != nil {
			return err
		}
		sayPlan(cmd, plan)
		read := plan.Read(s)
		if read.Problem != nil {
			cmd.PrintErrln(`To read a column otherwise, add --column "HEADING=FIELD"; to give everyone a value, --fill FIELD=VALUE.`)
			return fmt.Errorf("%s: %w", args[0], read.Problem)
		}
		if flags.preview {
			o, err := table.Preview(model.Request{Party: s.Party.ID, Command: read.Command})
			if err != nil {
				return err
			}
			party := o.After.Party(s.Party.ID).Clone()
			party.Members = party.Members[len(s.Party.Members):]
			return say(cmd, describe(model.Scene{Campaign: o.After, Party: party})...)
		}
		entries, err := table.Do(model.Request{Party: s.Party.ID, Command: read.Command})
		if err != nil {
			return err
		}
		return sayEntries(cmd, table.Campaign(), entries, false)
	})
	cmd.Args = cobra.ExactArgs(2)
	cmd.Flags().BoolVar(&flags.preview, "preview", false, "show the characters as they would join, and add nobody")
	cmd.Flags().StringArrayVar(&flags.columns, "column", nil, `what a column becomes, as "Might=str"; "Might=" leaves it out`)
	cmd.Flags().StringArrayVar(&flags.fills, "fill", nil, "a value for everyone who lacks it, as wit=10")
	cmd.Flags().StringVar(&flags.sheet, "sheet", "", "the workbook's sheet, if not the one most like a roster")
	return cmd
}

func (f importFlags) plan(cmd *cobra.Command, s model.Scene, source string) (*roster.Plan, error) {
	sheets, err := openRoster(cmd, s, source)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(sheets, func(sheet roster.Sheet) bool { return f.sheet == "" || strings.EqualFold(sheet.Name, f.sheet) })
	if i < 0 {
		return nil, fmt.Errorf("--sheet: no sheet with rows in it is called %q", f.sheet)
	}
	for _, other := range slices.Delete(slices.Clone(sheets), i, i+1) {
		cmd.PrintErrf("Not imported: the sheet %q, which --sheet would choose.\n", other.Name)
	}
	plan := roster.Guess(s, sheets[i])
	for _, column := range f.columns {
		at := strings.LastIndex(column, "=")
		if at < 0 {
			return nil, fmt.Errorf("--column: write %q as HEADING=FIELD", column)
		}
		if err := plan.Set(column[:at], strings.TrimSpace(column[at+1:])); err != nil {
			return nil, fmt.Errorf("--column: %w", err)
		}
	}
	for _, fill := range f.fills {
		key, text, _ := strings.Cut(fill, "=")
		if _, err := form.Find(plan.Fields(), key); err != nil {
			return nil, fmt.Errorf("--fill: %w", err)
		}
		plan.Fill = form.With(plan.Fill, key, text)
	}
	return plan, nil
}

func openRoster(cmd *cobra.Command, s model.Scene, source string) ([]roster.Sheet, error) {
	if source == "-" {
		return roster.Open(s, cmd.InOrStdin())
	}
	return roster.OpenFile(s, source)
}

// sayPlan names what became of each column, but for those that are headed by their field's own key.
func sayPlan(cmd *cobra.Command, plan *roster.Plan) {
	if plan.Sideways {
		cmd.PrintErrln("Each column is a character, so rows and columns are swapped in what follows.")
	}
	for _, c := range plan.Columns {
		if remark := plan.Remark(c); c.Heading != c.Key || remark != "" {
			cmd.PrintErrln(strings.TrimSuffix(fmt.Sprintf("Column %q: %s; %s", c.Heading, plan.Label(c.Target), remark), "; "))
		}
	}
	for _, row := range plan.Rows {
		if plan.LeftOut[row.Number] {
			cmd.PrintErrf("Not imported: row %d, which sums up the others.\n", row.Number)
		}
	}
}
