package shell

import (
	"errors"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// BackUp backs the campaign up, away from the window's goroutine.
func (s *Shell) BackUp() {
	path := s.Table.Path()
	s.Win.Background(func() func() {
		err := app.BackUp(path)
		return func() { s.Report(err) }
	})
}

// Poll picks up another program's change to the file.
func (s *Shell) Poll() {
	before := s.Table.Campaign()
	err := s.Table.Poll()
	if err == nil && s.Table.Campaign() != before {
		s.Win.Act(func() { s.Say("Another program changed the campaign. This is how it now stands.") })
	}
	if lost := err != nil; lost != s.lost {
		if s.lost = lost; lost {
			s.Win.Act(func() { s.notSaved(s.Desk, err) })
		}
	}
}

func (s *Shell) replaced(kept app.Backup, err error) {
	text := "The campaign's file was swapped for a version that may lack your latest actions, perhaps by a sync tool. This is that version. "
	if kept.File == "" {
		text += "Yours couldn't be kept: " + err.Error() + "."
	} else {
		holds := "with its whole journal and its steps of undo"
		if kept.Partial {
			holds = partly
		}
		text += "Yours is kept as a backup, made " + kept.Made.Local().Format(backupTime) + ", " + holds + ". Choose Restore a backup in the menu to go back to it."
	}
	s.Win.Act(func() {
		s.closeLayers() // they were opened on the other version
		forms.Tell(s.Win, "The file was replaced", text)
	})
}

// partly is what a copy holds when neither the file nor its spare could be read whole.
const partly = "with no steps of undo, and only as much of the journal as could still be read, which may be none"

// notSaved says plainly that a write failed, and offers to carry on in a copy.
func (s *Shell) notSaved(d desk.Desk, err error) {
	if errors.Is(err, app.ErrChanged) {
		d.Notice = desk.Notice{Text: "Another program changed the campaign first, so that wasn't done. Look again, and repeat it.", Problem: true}
		return
	}
	forms.Confirm(d.Win, "The campaign can't be saved here",
		desk.Sentence(err)+" The window shows the campaign as it was last saved. Mend the cause and try again, or carry on in a copy elsewhere.",
		"Save a copy…", func() { s.saveCopy(d, true) })
}

// saveCopy writes the campaign to a new file and, if asked to, carries on there.
func (s *Shell) saveCopy(d desk.Desk, carryOn bool) {
	files.Pick(d.Win, files.Picker{
		Title: "Save a copy", Confirm: "Save", Name: disk.Name(s.Campaign().Name+" copy", app.Extension[1:]), Extensions: []string{app.Extension},
		Chosen: func(path string) error {
			whole, err := s.Table.SaveCopy(path)
			if err != nil {
				return err
			}
			if s.Say("Saved a copy as " + path + "."); carryOn {
				s.program.Reopen(func(string) (string, error) { return path, s.CopyDrafts(path) })
			}
			if !whole {
				forms.Tell(s.Win, "The copy is saved", "It has the campaign as it stands, "+partly+".")
			}
			return nil
		},
	})
}

func (s *Shell) restore() {
	chooseBackup(s.Win, s.Table.Path(), func(b app.Backup) { s.program.Reopen(Restoring(b)) })
}

// Restoring is the step, between closing a campaign and opening it again, that puts a backup in its place.
func Restoring(b app.Backup) func(path string) (string, error) {
	return func(path string) (string, error) {
		_, err := app.Restore(path, b)
		return path, err
	}
}

const backupTime = "2 Jan 2006, 15:04"

// chooseBackup lists a campaign's backups to choose from.
func chooseBackup(win *w.Window, path string, chosen func(app.Backup)) {
	backups, err := app.Backups(path)
	layer := &w.Layer{Width: 600}
	layer.View = func() w.Node {
		list := w.Column(w.Problem(desk.Sentence(err)), w.If(len(backups) == 0, w.Text("There are none yet. One is made when a changed campaign is opened, and when a game session ends.").Wrap()))
		for _, b := range backups {
			note := "Backed up " + b.Made.Local().Format(backupTime) + " " + string(b.Reason)
			if b.Partial {
				note += "; history incomplete"
			}
			list.Add(w.Item{Label: BackupLabel(b), Note: note, Icon: "history"}.Node(false, func() {
				layer.Close()
				chosen(b)
			}))
		}
		return w.Frame("Restore a backup", "The file that it replaces is kept beside it, so nothing is lost.", list, w.Button("", "Cancel", layer.Close))
	}
	win.Dialog(layer)
}

// BackupLabel names a backup by its campaign and game date.
func BackupLabel(b app.Backup) string {
	if b.GameDate == "" {
		return "the campaign in an older format"
	}
	return b.Campaign + ", " + b.GameDate
}
