// Package files picks files, and writes them in the background.
package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"bivouac/app"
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
	win          *w.Window
	layer        w.Layer
	folder, name string // as they are typed
	listing      []entry
	reads        int  // counts the readings begun, so that a slow one can't follow a later one
	missing      bool // the folder doesn't exist
	drives       []string
	problem      error
}

// Pick opens a picker.
func Pick(win *w.Window, p Picker) {
	o := &openPicker{Picker: p, win: win, name: p.Name, drives: disk.Drives()}
	o.layer = w.Layer{Width: 600, Tall: true, View: o.draw, Confirm: o.confirm, Focus: "File name"}
	o.read(cmp.Or(lastFolder, disk.CampaignFolder()), nearest)
	win.Dialog(&o.layer)
}

func (o *openPicker) enter(folder string) { o.read(folder, func(same string) string { return same }) }

// read lists the folder that find makes of what was typed. It does so in the
// background, since a network drive or a sleeping disk may take seconds.
func (o *openPicker) read(typed string, find func(string) string) {
	o.reads++
	o.folder, o.listing, o.missing, o.problem = typed, nil, false, nil
	mine, asked := o.reads, unquoted(typed)
	o.win.Background(func() func() {
		folder := find(asked)
		listing, err := list(folder, o.Extensions)
		return func() {
			if mine != o.reads {
				return
			}
			if o.listing, o.missing, o.problem = listing, errors.Is(err, fs.ErrNotExist), err; folder != asked {
				o.folder = folder
			}
		}
	})
}

// path is where a name leads from the folder.
func (o *openPicker) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(unquoted(o.folder), name)
}

func (o *openPicker) confirm() {
	name := unquoted(o.name)
	path := o.path(name)
	switch {
	case o.Folder:
	case name == "":
		o.problem = errors.New("choose a file, or type its name")
		return
	case isFolder(path):
		o.name = o.Name
		o.enter(path)
		return
	case hasExtension(path, []string{app.Extension}): // which an export refuses, by that very name
	case o.Name != "" && !hasExtension(path, o.Extensions): // "fen v1.2" has none
		path = strings.TrimSuffix(path, ".") + filepath.Ext(o.Name)
	}
	// Chosen may open a layer of its own, which closing this one afterwards would take with it.
	o.layer.Close()
	if o.problem = o.Chosen(path); o.problem != nil {
		o.win.Dialog(&o.layer)
		return
	}
	lastFolder = unquoted(o.folder)
}

func (o *openPicker) draw() w.Node {
	rows := w.List{Count: len(o.listing), Of: o.folder, Row: func(i int) w.Node {
		e := o.listing[i]
		if e.folder {
			return w.Item{Label: e.name, Icon: "folder"}.Node(false, func() { o.enter(o.path(e.name)) })
		}
		return w.Item{Label: e.name, Icon: "file-text"}.Node(e.name == o.name, func() {
			if o.name = e.name; o.Name == "" {
				o.confirm()
			}
		})
	}}
	return w.Column(
		w.Title(o.Title, 22),
		w.Row(
			w.Button("arrow-up", "", func() { o.enter(o.path("..")) }).Tip("Up a folder"),
			w.Column(w.Input{Key: "Folder", Text: o.folder, Changed: o.enter}).Grow(),
		),
		w.If(len(o.drives) > 0, w.Flow(w.Each(o.drives, func(drive string) w.Node { return w.Quiet("", drive, func() { o.enter(drive) }) })...)),
		rows,
		w.If(o.missing && (o.Folder || o.Name != ""), w.Row(w.Button("plus", "Make this folder", func() {
			if o.problem = os.MkdirAll(unquoted(o.folder), 0o777); o.problem == nil {
				o.enter(o.folder)
			}
		}))),
		w.If(o.Folder, w.Small("To make a new folder, type its name at the end of the path.")),
		w.If(!o.Folder, w.Input{Key: "File name", Text: o.name, Hint: "A file's name, or its whole path", Changed: func(text string) { o.name = text }}),
		w.Problem(desk.Sentence(o.problem)),
		w.Row(w.Button("", "Cancel", o.layer.Close), w.Primary(o.Confirm+" · Enter", o.confirm)).Along(w.End),
	).Gap(10).Pad(16, 20).Grow()
}
