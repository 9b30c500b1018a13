package reports_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/export"
	"bivouac/app/reports"
	"bivouac/app/script"
)

func sampleToShare(t *testing.T, actions ...string) *app.Table {
	t.Helper()
	table, err := script.CreateSample(filepath.Join(t.TempDir(), "fen"+app.Extension), app.Setup{Game: app.Games[0]})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = table.Close() })
	if err := script.Run(table, strings.NewReader(strings.Join(actions, "\n")), func([]app.Entry) error { return nil }); err != nil {
		t.Fatal(err)
	}
	return table
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestEveryPlayerGetsAFileOfTheirOwn(t *testing.T) {
	table := sampleToShare(t, `{"do":"edit","who":"Ada Thorn","name":"../a/龍"}`, `{"do":"edit","who":"Bram","name":"A:龍"}`,
		`{"do":"edit","who":"Wick","secret":true}`)
	var progress []float64
	share := reports.Share{
		Options: export.Options{Format: export.PDF}, Folder: t.TempDir(), EveryPlayer: true,
		Progress: func(done float64) { progress = append(progress, done) },
	}
	shared, err := share.Write(t.Context(), table)
	want := []string{"A 龍 - Into the fen (2).pdf", "Sister Ysolde - Into the fen.pdf", "a 龍 - Into the fen.pdf"}
	if got := namesIn(t, share.Folder); err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
	if !strings.HasSuffix(shared.Warning(), ": 龍") || !slices.IsSorted(progress) || progress[len(progress)-1] != 1 {
		t.Errorf("got the warning %q and the progress %v", shared.Warning(), progress)
	}
	_, err = share.Write(t.Context(), table)
	if exists, ok := errors.AsType[*disk.Exists](err); !ok || !slices.Equal(exists.Paths, shared.Paths) {
		t.Errorf("got %v, want to be asked once about them all", err)
	}
}

func TestACancelledShareLeavesNothing(t *testing.T) {
	table := sampleToShare(t)
	for _, after := range []float64{0, 0.6} {
		ctx, cancel := context.WithCancel(t.Context())
		share := reports.Share{Options: export.Options{Format: export.HTML}, Folder: t.TempDir(), EveryPlayer: true, Progress: func(done float64) {
			if done > after {
				cancel()
			}
		}}
		_, err := share.Write(ctx, table)
		if left := namesIn(t, share.Folder); !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("cancelled after %v: got %v, and left %q", after, err, left)
		}
	}
}

func TestTheGMsSpreadsheetsHaveEveryRow(t *testing.T) {
	table := sampleToShare(t, `{"do":"give","coins":-1.5,"hidden":true,"reason":"=bribe"}`)
	var out strings.Builder
	if err := errors.Join(reports.LedgerCSV(table, &out, app.Query{}), reports.ForagingCSV(table, &out, app.Query{})); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"night,The Lantern Company,party,-1.5,415.5,given,,,'=bribe,true\n",
		"morning,The Lantern Company,Ada Thorn,The Old Road,d8: 5,small game,2,,2 eaten,false\n",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is missing from:\n%s", want, out.String())
		}
	}
}
