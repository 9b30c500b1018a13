package cli_test

import (
	"strings"
	"testing"

	"bivouac/app/cli"
)

func TestExportTakesItsFlagsOrSaysWhyNot(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, step := range []struct {
		args   string
		status int
		says   string
	}{
		{"new c.bivouac --rules murdham --sample", cli.Done, ""},
		{"export c.bivouac --format txt", cli.Done, "Needs: A full rest: 64ʂ."},
		{"export c.bivouac --format md --for bram --from 2 --to 2", cli.Done, "# 15 Harvest"},
		{"do c.bivouac", cli.Done, ""},
		{"export c.bivouac --format discord --all", cli.Done, "next message"},
		{"export c.bivouac --format ledger --for Odo", cli.Done, "-16,433,wages,Odo"},
		{"export c.bivouac --format html --each -o .", cli.Done, "Wick - Into the fen.html"},
		{"export c.bivouac --format pdf -o out.pdf", cli.Done, ""},
		{"export c.bivouac --format pdf -o out.pdf", cli.Refused, "--force"},
		{"export c.bivouac --format pdf -o out.pdf --force", cli.Done, ""},
		{"export c.bivouac --format txt -o c.bivouac --force", cli.Refused, "campaign"},
		{"export c.bivouac --format txt -o nowhere/out.txt", cli.Refused, "can't write nowhere/out.txt"},
		{"export c.bivouac --format txt --for Nobody", cli.Refused, "nobody is called"},
		{"export c.bivouac --format txt --session 2", cli.Refused, "no session 2"},
		{"export c.bivouac --format html --calendar month --date 1205-2-1", cli.Done, "<h1>Thaw 1205</h1>"},
		{"export c.bivouac --format pdf --calendar year -o .", cli.Done, "Murdham sample - The year 1204.pdf"},
		{"export c.bivouac --format pdf --calendar year --date soon", cli.Refused, "--date"},
		{"export c.bivouac --format txt --calendar year", cli.WrongUsage, "html or pdf"},
		{"export c.bivouac --format pdf --calendar year --all", cli.WrongUsage, "--all"},
		{"export c.bivouac --format doc", cli.WrongUsage, "--format"},
		{"export c.bivouac --format txt --each", cli.WrongUsage, "a folder"},
		{"export c.bivouac --format txt --all --to 2", cli.WrongUsage, "--all"},
	} {
		var out strings.Builder
		status := cli.Program{In: strings.NewReader(`{"do":"note","secret":false,"text":"` + strings.Repeat("It rained. ", 100) + `"}`), Out: &out, Err: &out}.Run(strings.Fields(step.args))
		if status != step.status || !strings.Contains(out.String(), step.says) {
			t.Errorf("%s: got status %d, want %d and %q in:\n%s", step.args, status, step.status, step.says, out.String())
		}
	}
}
