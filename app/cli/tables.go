package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/tables"
)

func tablesCommand() *cobra.Command {
	var source string
	var asJSON bool
	cmd := onTable("tables FILE", "List the roll tables, or import those of a file as one step of undo", func(cmd *cobra.Command, table *app.Table, _ []string) (err error) {
		var lines []string
		if cmd.Flags().Changed("import") {
			if lines, err = importTables(table, source); err != nil {
				return err
			}
		} else {
			for _, t := range encounter.Tables(table.Campaign()) {
				lines = append(lines, describeTable(t))
			}
		}
		if !asJSON {
			return say(cmd, lines...)
		}
		if source != "" {
			for _, line := range lines {
				cmd.PrintErrln(line)
			}
		}
		return sayJSON(cmd, append([]tables.Table{}, encounter.Tables(table.Campaign())...))
	})
	cmd.Flags().StringVar(&source, "import", "", "a file of tables: Markdown, CSV, plain text, or Foundry's JSON")
	cmd.Flags().BoolVar(&asJSON, "json", false, "every table with its rows, as JSON")
	return cmd
}

func describeTable(t tables.Table) string {
	return fmt.Sprintf("%s (%s, %s)", t.Name, t.Die, form.Plural(len(t.Rows), "row"))
}

// importTables keeps a file's rollable tables, and words what became of each table in it.
func importTables(table *app.Table, path string) (lines []string, err error) {
	found, err := app.ReadTables(path)
	if err != nil {
		return nil, err
	}
	command := &app.ImportTables{}
	for i, keep := range app.Rollable(found) {
		t := found[i].Table
		if !keep {
			lines = append(lines, "Left out "+t.Name+", which has no dice.")
			continue
		}
		command.Tables = append(command.Tables, t)
		did := "Added "
		if _, known := encounter.Find(table.Campaign(), t.Name); known {
			did = "Replaced "
		}
		lines = append(lines, did+describeTable(t)+".")
		for _, mended := range found[i].Mended {
			lines = append(lines, "  "+mended)
		}
	}
	_, err = table.Do(model.Request{Command: command})
	return lines, err
}
