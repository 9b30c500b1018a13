package persistence_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/disk"
)

const note = `{"do":"note","text":"Odo is the thief"}`

func TestAFileOverwrittenInPlaceIsKeptWithItsJournalAndUndo(t *testing.T) {
	table, rival := diverged(t)
	kept := watchReplaced(t, table)
	for range 2 { // the second time, it is the version that came in that is kept
		before := dump(t, table)
		do(t, table, note, coin)
		undo(t, table)
		want := dump(t, table)
		write(t, table.Path(), read(t, rival))
		must(t, table.Refresh())
		wantCoins(t, table, 7)

		ours := open(t, copyOf(t, kept.File))
		if wantDump(t, ours, want); kept.Partial || !strings.Contains(want, "Odo is the thief") {
			t.Errorf("the backup is %+v", kept)
		}
		redo(t, ours)
		undo(t, ours)
		undo(t, ours)
		wantDump(t, ours, before)
	}
}

func TestACopyIsWholeWhateverBecameOfTheFileOrItsBackups(t *testing.T) {
	for name, ruin := range map[string]func(path string){
		"junk":    func(path string) { write(t, path, []byte(strings.Repeat("junk", 999))) },
		"emptied": func(path string) { write(t, path, nil) },
		"damaged": func(path string) { scribble(t, path, "Odo") },
		"emptied and deleted": func(path string) {
			write(t, path, nil)
			_ = os.Remove(path) // Windows refuses
		},
	} {
		t.Log(name)
		table := create(t, newPath(t), addAda)
		watchReplaced(t, table)
		do(t, open(t, table.Path()), coin) // another program's action is part of it too
		must(t, table.Refresh())
		do(t, table, note, coin)
		want := dump(t, table)
		ruin(table.Path())
		twin := saveCopy(t, table, true)
		wantDump(t, twin, want)
		undo(t, twin)
		wantCoins(t, twin, 1)
	}
}

func TestABackupSaysSoIfTheFileWasOverwrittenBeforeItsSpareWasMade(t *testing.T) {
	table, rival := diverged(t)
	write(t, table.Path(), read(t, rival))
	kept := watchReplaced(t, table)
	must(t, table.Refresh())
	if wantCoins(t, open(t, kept.File), 1); !kept.Partial {
		t.Error("it passes for whole")
	}
}

func TestAnExportNeverReplacesABackupOrItsDescription(t *testing.T) {
	path := saved(t)
	must(t, app.BackUp(path))
	list, err := app.Backups(path)
	must(t, err)
	export := func(to string) error { return disk.Write(to, true, func(io.Writer) error { return nil }) }
	file, description := list[0].File, list[0].File+".json"
	wantErr(t, export(file), disk.ErrCampaignFile)
	wantErr(t, export(description), disk.ErrBackupFile)
	wantErr(t, export(copyOf(t, description)), disk.ErrBackupFile) // in another folder of backups
	wantErr(t, export(filepath.Join(filepath.Dir(file), "next.bivouac.json")), disk.ErrBackupFile)
	must(t, export(path+".json"))
	must(t, export(path+".json"))
	if list, err = app.Backups(path); err != nil || len(list) != 1 {
		t.Errorf("%d backups are listed (%v)", len(list), err)
	}
}

func TestABackupHasTheDateOfThePartyLastPlayed(t *testing.T) {
	table := create(t, newPath(t), addAda, `{"do":"add","name":"Bo","str":9,"agi":9,"wit":9,"items":{"ration":9,"water":9,"camping kit":1}}`,
		`{"do":"split","name":"Scouts","who":["Bo"]}`)
	for _, step := range [][2]string{
		{`{"do":"advance","days":2,"party":"Scouts"}`, "Day 3"},
		{`{"do":"give","who":"Ada","coins":1}`, "Day 1"},
	} {
		do(t, table, step[0])
		must(t, app.BackUp(table.Path()))
		if list, err := app.Backups(table.Path()); err != nil || !strings.HasPrefix(list[0].GameDate, step[1]) {
			t.Errorf("after %s the backups are %+v (%v)", step[0], list, err)
		}
	}
}
