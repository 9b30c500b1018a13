// Package files picks files, and writes them in the background.
package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bivouac/app/disk"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// Picker chooses a file or a folder. It never opens or writes one: Fyne's own
// save dialog empties the chosen file before anyone can object.
type Picker struct {
	Title, Confirm string
	Extensions     []string // of the files to list
	Name           string   // to save as; if empty, a file that exists is chosen
	Folder         bool     // choose a folder instead
	// Chosen is given the path. Its error is shown, and the picker stays open.
	Chosen func(path string) error
}

// lastFolder is where the next picker starts.
var lastFolder string

type openPicker struct {
	Picker
	layer        w.Layer
	folder, name string
	listing      []os.DirEntry
	problem      error
}

// Pick opens a picker.
func Pick(win *w.Window, p Picker) {
	o := &openPicker{Picker: p, name: p.Name}
	o.layer = w.Layer{Width: 600, Tall: true, View: o.draw, Confirm: o.confirm, Focus: "File name"}
	folder := cmp.Or(lastFolder, disk.CampaignFolder())
	for _, err := os.Stat(folder); err != nil && folder != filepath.Dir(folder); _, err = os.Stat(folder) {
		folder = filepath.Dir(folder)
	}
	o.enter(folder)
	win.Dialog(&o.layer)
}

func (o *openPicker) enter(folder string) {
	o.folder = folder
	o.listing, o.problem = os.ReadDir(folder)
	o.listing = slices.DeleteFunc(o.listing, func(e os.DirEntry) bool {
		return strings.HasPrefix(e.Name(), ".") || !o.isFolder(e) && !slices.Contains(o.Extensions, strings.ToLower(filepath.Ext(e.Name())))
	})
}

// isFolder follows links, since synced folders often are ones.
func (o *openPicker) isFolder(e os.DirEntry) bool {
	return e.IsDir() || e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(o.folder, e.Name()))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (o *openPicker) confirm() {
	path := strings.TrimSpace(o.name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(o.folder, path)
	}
	switch {
	case o.Folder:
	case strings.TrimSpace(o.name) == "":
		o.problem = errors.New("choose a file, or type its name")
		return
	case isFolder(path):
		o.name = o.Name
		o.enter(path)
		return
	case o.Name != "" && filepath.Ext(path) == "":
		path += filepath.Ext(o.Name)
	}
	// Chosen may open a layer of its own, which closing this one afterwards would take with it.
	win := o.layer.Window()
	o.layer.Close()
	if o.problem = o.Chosen(path); o.problem != nil {
		win.Dialog(&o.layer)
		return
	}
	lastFolder = o.folder
}

func (o *openPicker) draw() w.Node {
	list := w.List{Count: len(o.listing), Of: o.folder, Row: func(i int) w.Node {
		e := o.listing[i]
		if o.isFolder(e) {
			return w.Item{Label: e.Name(), Icon: "folder"}.Node(false, func() { o.enter(filepath.Join(o.folder, e.Name())) })
		}
		return w.Item{Label: e.Name(), Icon: "file-text"}.Node(e.Name() == o.name, func() {
			if o.name = e.Name(); o.Name == "" {
				o.confirm()
			}
		})
	}}
	return w.Column(
		w.Title(o.Title, 22),
		w.Row(
			w.Button("arrow-up", "", func() { o.enter(filepath.Dir(o.folder)) }).Tip("Up a folder"),
			w.Column(w.Input{Key: "Folder", Text: o.folder, Changed: o.enter}).Grow(),
		),
		list,
		w.If(errors.Is(o.problem, fs.ErrNotExist) && !isFolder(o.folder) && (o.Folder || o.Name != ""), w.Row(w.Button("plus", "Make this folder", func() {
			if o.problem = os.MkdirAll(o.folder, 0o777); o.problem == nil {
				o.enter(o.folder)
			}
		}))),
		w.If(o.Folder, w.Small("To make a new folder, type its name at the end of the path.")),
		w.If(!o.Folder, w.Input{Key: "File name", Text: o.name, Hint: "A file's name, or its whole path", Changed: func(text string) { o.name = text }}),
		w.Problem(desk.Sentence(o.problem)),
		w.Row(w.Button("", "Cancel", o.layer.Close), w.Primary(o.Confirm+" · Enter", o.confirm)).Along(w.End),
	).Gap(10).Pad(16, 20).Grow()
}
