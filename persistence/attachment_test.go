package persistence_test

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/picture"
	"bivouac/model"
	"bivouac/persistence"
)

// setPicture attaches bytes enough for several pieces of an export. They needn't be a real picture to be kept.
func setPicture(t *testing.T, table *app.Table, mark byte) []byte {
	data := bytes.Repeat([]byte{mark, 1, 2}, 2<<20)
	file := picture.File{Data: data, Tiles: &picture.Tiles{Size: image.Pt(4, 3)}}
	must(t, table.SetPicture(table.Campaign().Parties[0].ID, file, image.Rectangle{}))
	return data
}

func wantAttached(t *testing.T, path string, data []byte, want error) {
	t.Helper()
	file, _ := openFile(t, path)
	got, err := file.Attachment(model.HashOf(data))
	if wantErr(t, err, want); err == nil && !bytes.Equal(got, data) {
		t.Error("the attachment has changed")
	}
}

func TestAPictureSurvivesCopiesBackupsAndTheLossOfTheFile(t *testing.T) {
	table := create(t, newPath(t), addAda)
	table.OnReplaced(func(app.Backup, error) {})
	data := setPicture(t, table, 7)
	must(t, app.BackUp(table.Path()))
	backup, _ := app.LatestGoodBackup(table.Path())
	wantAttached(t, copyOf(t, backup.File), data, nil)
	for range 2 { // the second copy comes from the spare
		path := newPath(t)
		_, err := table.SaveCopy(path)
		must(t, err)
		wantAttached(t, path, data, nil)
		write(t, table.Path(), nil)
	}
}

func TestAPictureSurvivesAnExportUnlessItIsAltered(t *testing.T) {
	table := create(t, newPath(t), addAda)
	data := setPicture(t, table, 7)
	export := dump(t, table)
	path, err := importText(t, export)
	must(t, err)
	wantAttached(t, path, data, nil)
	wantDump(t, open(t, path), export)
	if _, err := importText(t, strings.Replace(export, "BwECBwEC", "BwECAAAA", 1)); err == nil || !strings.Contains(err.Error(), "hash") {
		t.Errorf("an altered picture gave %v", err)
	}
}

func TestAPictureIsKeptOnlyWhileUndoCanReachIt(t *testing.T) {
	table := create(t, newPath(t), addAda)
	first, undone := setPicture(t, table, 1), setPicture(t, table, 2)
	undo(t, table)
	last := setPicture(t, table, 3)
	wantAttached(t, table.Path(), first, nil)
	wantAttached(t, table.Path(), last, nil)
	wantAttached(t, table.Path(), undone, persistence.ErrNoAttachment)
}
