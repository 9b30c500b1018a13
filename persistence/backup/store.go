// Package backup keeps verified copies of campaign files in a folder of its own,
// where damage to a campaign, a move or a sync tool doesn't reach them.
package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"bivouac/persistence"
)

// Reason is why a backup was made.
type Reason string

// The reasons. A routine backup has none.
const (
	Routine   Reason = ""
	Migration Reason = "before an update of the format"
	Displaced Reason = "before another program replaced the file"
)

// Backup is one copy. Its description is kept beside it, so that listing opens no database.
type Backup struct {
	File     string    `json:"-"`
	Of       string    `json:"of"` // where the campaign's file was
	Made     time.Time `json:"made"`
	Reason   Reason    `json:"reason,omitempty"`
	Campaign string    `json:"campaign,omitempty"`  // empty for an older format
	GameDate string    `json:"game_date,omitempty"` // likewise
	Partial  bool      `json:"partial,omitempty"`   // it has no steps of undo, and may lack some or all of the journal
	Size     int64     `json:"size"`
	Lineage  string    `json:"lineage"`
	Revision int64     `json:"revision,string"`
}

const descriptionSuffix = ".json"

// Store is the folder that holds every campaign's backups.
type Store struct {
	Folder    string
	LoadRules persistence.RuleLoader
}

// Make backs up the campaign at an absolute path, unless its latest backup is
// of the same revision and still sound.
func (s Store) Make(path string, now time.Time, reason Reason) error {
	stamp, err := persistence.ReadStamp(path)
	if err != nil {
		return err
	}
	made, err := s.of(path, stamp.Lineage)
	if err != nil {
		return err
	}
	if len(made) > 0 && made[0].Revision == stamp.Revision && (reason == Routine || reason == made[0].Reason) {
		if _, err := persistence.Verify(made[0].File, s.LoadRules); err == nil {
			return nil
		}
	}
	_, err = s.Add(path, now, reason, func(file string) (persistence.Snapshot, error) {
		return persistence.Copy(path, file, s.LoadRules)
	})
	return err
}

// Add keeps the verified copy that write makes, and thins those before it.
func (s Store) Add(path string, now time.Time, reason Reason, write func(file string) (persistence.Snapshot, error)) (Backup, error) {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return Backup{}, err
	}
	s.sweep(now)
	name := fmt.Sprintf("%.40s %s", strings.TrimSuffix(filepath.Base(path), persistence.Extension), now.Format("2006-01-02 150405"))
	b := Backup{File: FreeName(filepath.Join(s.Folder, name)), Of: path, Made: now, Reason: reason}
	held, err := write(b.File)
	if err != nil {
		return Backup{}, err
	}
	if err := b.describe(held); err != nil {
		return Backup{}, errors.Join(err, os.Remove(b.File))
	}
	made, err := s.of(path, b.Lineage)
	for _, old := range surplus(made) {
		if old.File != b.File { // it needn't look the newest, if the clock was put back
			err = errors.Join(err, os.Remove(old.File), os.Remove(old.File+descriptionSuffix))
		}
	}
	return b, err
}

// FreeName makes a stem into the name of a campaign file that doesn't exist.
func FreeName(stem string) string {
	name := stem + persistence.Extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s %d%s", stem, n, persistence.Extension)
	}
}

func (b *Backup) describe(held persistence.Snapshot) error {
	info, err := os.Stat(b.File)
	if err != nil {
		return err
	}
	b.Size, b.Lineage, b.Revision, b.Partial = info.Size(), held.Lineage, held.Revision, held.Partial
	if c := held.Campaign; c != nil {
		now := c.Heir(held.Played).Now
		b.Campaign, b.GameDate = c.Name, c.Watches().When(now)+"; "+c.Calendar.Format(c.Date(now))
	}
	data, err := json.MarshalIndent(b, "", "  ")
	if err != nil {
		return err
	}
	return atomic.WriteFile(b.File+descriptionSuffix, bytes.NewReader(data))
}
