package disk

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"bivouac/persistence"
)

// ErrCampaignFile refuses to write over a campaign, whether or not it is open.
var ErrCampaignFile = errors.New("an export never takes the place of a campaign")

// ErrBackupFile refuses to write over a backup's description, without which it isn't listed.
var ErrBackupFile = errors.New("an export never takes the place of a backup's description")

// Exists refuses to replace files that the GM hasn't agreed to lose.
type Exists struct{ Paths []string }

func (e *Exists) Error() string {
	if len(e.Paths) == 1 {
		return e.Paths[0] + " already exists"
	}
	return strings.Join(e.Paths, ", ") + " already exist"
}

// Write writes a whole file or none of it. It fails with ErrCampaignFile or
// ErrBackupFile rather than touch a campaign or a backup, and with *Exists rather
// than replace any other file, unless replace is set.
func Write(path string, replace bool, write func(io.Writer) error) error {
	return WriteAll([]string{path}, replace, func(_ int, w io.Writer) error { return write(w) })
}

// WriteAll moves none of the files into place until all are written.
func WriteAll(paths []string, replace bool, write func(i int, w io.Writer) error) error {
	if err := mayWrite(paths, replace); err != nil {
		return err
	}
	drafts := make([]string, len(paths))
	for i, path := range paths {
		drafts[i] = filepath.Join(filepath.Dir(path), ".export-"+rand.Text())
		defer func() { _ = os.Remove(drafts[i]) }() // it is gone already if all went well
		if err := writeDraft(drafts[i], func(w io.Writer) error { return write(i, w) }); err != nil {
			if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == drafts[i] {
				return fmt.Errorf("can't write %s: %w", path, failure.Err)
			}
			return err
		}
	}
	// A long export leaves time for a file to appear.
	if err := mayWrite(paths, replace); err != nil {
		return err
	}
	for i, path := range paths {
		if err := atomic.ReplaceFile(drafts[i], path); err != nil {
			return err
		}
	}
	return nil
}

func writeDraft(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	if err = write(buffer); err == nil {
		err = errors.Join(buffer.Flush(), file.Sync())
	}
	return errors.Join(err, file.Close())
}

func mayWrite(paths []string, replace bool) error {
	var taken []string
	for _, path := range paths {
		// SQLite keeps a campaign's unfinished write under its name and "-journal".
		if strings.HasSuffix(strings.TrimSuffix(strings.ToLower(path), "-journal"), persistence.Extension) {
			return fmt.Errorf("%s: %w", path, ErrCampaignFile)
		}
		if describesBackup(path) {
			return fmt.Errorf("%s: %w", path, ErrBackupFile)
		}
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return err
		case !persistence.Ordinary(info.Mode()):
			return fmt.Errorf("%s isn't an ordinary file", path)
		}
		if _, err := Read(path, refuseDatabase); err != nil {
			return err
		}
		taken = append(taken, path)
	}
	if len(taken) > 0 && !replace {
		return &Exists{Paths: taken}
	}
	return nil
}

// refuseDatabase knows a campaign by how it starts, whatever it is called.
func refuseDatabase(r io.Reader) (head []byte, err error) {
	const magic = "SQLite format 3\x00"
	if head, err = io.ReadAll(io.LimitReader(r, int64(len(magic)))); bytes.Equal(head, []byte(magic)) {
		err = ErrCampaignFile
	}
	return head, err
}
