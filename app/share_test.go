package app_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
)

func sampleToShare(t *testing.T, actions ...string) *app.Table {
	t.Helper()
	table, err := app.CreateSample(filepath.Join(t.TempDir(), "fen"+app.Extension), app.Setup{Game: app.Games[0]})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = table.Close() })
	if err := table.DoLines(strings.NewReader(strings.Join(actions, "\n")), func([]app.Entry) error { return nil }); err != nil {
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

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAnExportNeverReplacesACampaign(t *testing.T) {
	table := sampleToShare(t)
	disguised := filepath.Join(filepath.Dir(table.Path()), "summary.html")
	if err := os.Link(table.Path(), disguised); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{table.Path(), table.Path() + "-journal", disguised} {
		if err := app.WriteFile(path, true, writing("x", nil)); !errors.Is(err, app.ErrCampaignFile) {
			t.Errorf("%s: got %v", path, err)
		}
	}
	if err := table.Check(); err != nil {
		t.Error(err)
	}
}

func TestAFileIsReplacedOnlyWholeAndWhenAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	holds := func(want string) {
		t.Helper()
		got, err := os.ReadFile(path)
		if names := namesIn(t, filepath.Dir(path)); err != nil || string(got) != want || len(names) != 1 {
			t.Fatalf("got %q, %v among %q; want %q alone", got, err, names, want)
		}
	}
	if err := app.WriteFile(path, false, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if exists, ok := errors.AsType[*app.Exists](app.WriteFile(path, false, writing("new", nil))); !ok || exists.Paths[0] != path {
		t.Errorf("got %v, want to be asked", exists)
	}
	holds("old")
	if err := app.WriteFile(path, true, writing("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v, want the writer's failure", err)
	}
	holds("old")
	if err := app.WriteFile(path, true, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	holds("new")
}

func TestEveryPlayerGetsAFileOfTheirOwn(t *testing.T) {
	table := sampleToShare(t, `{"do":"edit","who":"Ada Thorn","name":"../a/龍"}`, `{"do":"edit","who":"Bram","name":"A:龍"}`,
		`{"do":"edit","who":"Wick","secret":true}`)
	var progress []float64
	share := app.Share{
		Options: export.Options{Format: export.PDF}, Folder: t.TempDir(), EveryPlayer: true,
		Progress: func(done float64) { progress = append(progress, done) },
	}
	shared, err := table.Share(t.Context(), share)
	want := []string{"A 龍 - Into the fen (2).pdf", "Sister Ysolde - Into the fen.pdf", "a 龍 - Into the fen.pdf"}
	if got := namesIn(t, share.Folder); err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
	if !strings.HasSuffix(shared.Warning(), ": 龍") || !slices.IsSorted(progress) || progress[len(progress)-1] != 1 {
		t.Errorf("got the warning %q and the progress %v", shared.Warning(), progress)
	}
	_, err = table.Share(t.Context(), share)
	if exists, ok := errors.AsType[*app.Exists](err); !ok || !slices.Equal(exists.Paths, shared.Paths) {
		t.Errorf("got %v, want to be asked once about them all", err)
	}
}

func TestACancelledShareLeavesNothing(t *testing.T) {
	table := sampleToShare(t)
	for _, after := range []float64{0, 0.6} {
		ctx, cancel := context.WithCancel(t.Context())
		share := app.Share{Options: export.Options{Format: export.HTML}, Folder: t.TempDir(), EveryPlayer: true, Progress: func(done float64) {
			if done > after {
				cancel()
			}
		}}
		_, err := table.Share(ctx, share)
		if left := namesIn(t, share.Folder); !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("cancelled after %v: got %v, and left %q", after, err, left)
		}
	}
}

func TestAnyTextMakesAFileName(t *testing.T) {
	for text, want := range map[string]string{
		`..\..\a/b: "c"?`: "a b c.md", "CON": "_CON.md", "nul.x": "_nul.x.md", " . ": "Untitled.md", "-rf": "rf.md",
		"a" + strings.Repeat("ż", 200): "a" + strings.Repeat("ż", 74) + ".md",
	} {
		if got := app.FileName(text, "md"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheGMsSpreadsheetsHaveEveryRow(t *testing.T) {
	table := sampleToShare(t, `{"do":"give","coins":-1.5,"hidden":true,"reason":"=bribe"}`)
	var out strings.Builder
	if err := errors.Join(table.LedgerCSV(&out, app.Query{}), table.ForagingCSV(&out, app.Query{})); err != nil {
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
