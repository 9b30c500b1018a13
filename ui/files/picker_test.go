package files_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"bivouac/ui/files"
	"bivouac/ui/uitest"
)

// picking opens a picker on a new folder, which has these files.
func picking(t *testing.T, saveAs string, names ...string) (gm *uitest.GM, folder string, chosen *string) {
	t.Helper()
	gm, folder, chosen = uitest.Start(t), t.TempDir(), new(string)
	for _, name := range names {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	gm.Window().Act(func() {
		files.Pick(gm.Window(), files.Picker{Name: saveAs, Extensions: []string{".bivouac"}, Chosen: func(path string) error {
			*chosen = path
			return nil
		}})
	})
	gm.Fill("Folder", `"`+folder+`"`)
	return gm, folder, chosen
}

func TestASavedFileGetsTheExtensionByWhichItIsListed(t *testing.T) {
	for typed, want := range map[string]string{
		"fen": "fen.bivouac", "fen v1.2": "fen v1.2.bivouac", "fen.": "fen.bivouac", "fen.bivouac": "fen.bivouac", "FEN.BIVOUAC": "FEN.BIVOUAC", ` "St. Ives" `: "St. Ives.bivouac",
	} {
		t.Run(want, func(t *testing.T) {
			gm, folder, chosen := picking(t, "copy.bivouac")
			gm.Fill("File name", typed)
			if gm.Press(uitest.Enter); *chosen != filepath.Join(folder, want) {
				t.Errorf("%q is saved as %s", typed, *chosen)
			}
		})
	}
}

func TestAPathMayComeInQuotes(t *testing.T) {
	gm, folder, chosen := picking(t, "", "old/fen.bivouac")
	path := filepath.Join(folder, "old", "fen.bivouac")
	gm.Fill("File name", `"`+path+`"`)
	if gm.Press(uitest.Enter); *chosen != path {
		t.Errorf("%s was chosen", *chosen)
	}
}

func TestThePickerListsFoldersAndFilesOfItsKind(t *testing.T) {
	gm, folder, chosen := picking(t, "", "fen.bivouac", "notes.txt", ".hidden.bivouac", "older/moor.bivouac")
	gm.Sees("fen.bivouac", "older")
	gm.Misses("notes.txt", ".hidden")
	gm.Tap("older", "Up a folder", "older")
	gm.Misses("fen.bivouac")
	if gm.Tap("moor.bivouac"); *chosen != filepath.Join(folder, "older", "moor.bivouac") {
		t.Errorf("%s was chosen", *chosen)
	}
}

func TestAFolderIsReadInTheBackgroundAndASlowReadingIsDropped(t *testing.T) {
	gm, folder, _ := picking(t, "", "a/fen.bivouac", "ab/moor.bivouac")
	gm.Fill("Folder", folder+string(filepath.Separator))
	var answers []func()
	post := gm.Worker.Post
	gm.Worker.Post = func(answer func()) { answers = append(answers, answer) }
	gm.Type("a")
	gm.Type("b")
	gm.Misses("fen.bivouac", "moor.bivouac")
	for _, answer := range slices.Backward(answers) {
		answer()
	}
	gm.Worker.Post = post
	gm.Sees("moor.bivouac")
	gm.Misses("fen.bivouac")
}

func TestAMissingFolderCanBeMadeToSaveIn(t *testing.T) {
	gm, folder, chosen := picking(t, "copy.bivouac")
	gm.Fill("Folder", filepath.Join(folder, "new"))
	gm.Tap("Make this folder")
	gm.Misses("Make this folder")
	if gm.Press(uitest.Enter); *chosen != filepath.Join(folder, "new", "copy.bivouac") {
		t.Errorf("%s was chosen", *chosen)
	}
}
