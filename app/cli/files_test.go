package cli_test

import (
	"os"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/cli"
	"bivouac/app/disk"
)

// inFolder runs command lines in an empty folder, checking each one's status
// and that it prints all the wanted texts.
func inFolder(t *testing.T) func(line string, status int, wanted ...string) {
	t.Chdir(t.TempDir())
	t.Setenv(disk.BackupsVariable, t.TempDir())
	return func(line string, status int, wanted ...string) {
		t.Helper()
		var out strings.Builder
		roster := strings.NewReader("Name;Max HP;Alignment\nAda;9;Sam\n")
		if got := (cli.Program{In: roster, Out: &out, Err: &out}).Run(strings.Fields(line)); got != status {
			t.Fatalf("%s: the status is %d, want %d\n%s", line, got, status, &out)
		}
		for _, want := range wanted {
			if !strings.Contains(out.String(), want) {
				t.Fatalf("%s: %q is missing from\n%s", line, want, &out)
			}
		}
	}
}

func TestARosterAndAWholeCampaignGoOutAndComeBack(t *testing.T) {
	run := inFolder(t)
	run("new a --rules fatigue", cli.Done)
	run("import a - --preview", cli.Done, "Ada: HP 9")
	run("undo a", cli.Refused)
	run("import a -", cli.Done, "Ada", `Column "Alignment": Your notes`)
	run("import a -", cli.Refused, "row 2, column Name: there is already someone called Ada")

	run("export a --format roster -o roster.csv", cli.Done)
	run("new b --rules combined", cli.Done)
	run("import b roster.csv", cli.Done, "Ada")

	run("export a --format json -o a.json", cli.Done)
	run("new c --from-json a.json --seed 2", cli.WrongUsage)
	run("new c", cli.WrongUsage, "--rules")
	run("new b --from-json a.json", cli.Refused, "never overwrites")
	run("new c --from-json a.json", cli.Done)
	run("journal c", cli.Done, "Ada")
}

func TestADamagedCampaignIsOfferedItsBackup(t *testing.T) {
	run := inFolder(t)
	run("new a --rules fatigue", cli.Done)
	run("import a -", cli.Done)
	run("backups a", cli.Done, "no backups")
	if err := app.BackUp("a"); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate("a", 5000); err != nil {
		t.Fatal(err)
	}
	run("show a", cli.Refused, "damaged", "latest good backup")
	run("backups a", cli.Done, "1. ", "Day 1, morning")
	run("backups a --restore 2", cli.Refused, "no backup 2")
	run("backups a --restore 1", cli.Done, "kept as", "Restored")
	run("show a", cli.Done, "Ada")
}
