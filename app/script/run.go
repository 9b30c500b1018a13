package script

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"bivouac/app"
	"bivouac/app/disk"
)

// Run plays actions, one a line, and hands each one's entries to saved once
// they are on disk. It stops at the first refusal. Blank lines are passed over.
func Run(t *app.Table, r io.Reader, saved func([]app.Entry) error) error {
	lines := bufio.NewScanner(disk.Decoded(r))
	lines.Buffer(nil, MaxAction)
	n := 1
	for ; lines.Scan(); n++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		entries, err := doLine(t, line)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		if err := saved(entries); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: an action can be %d MB at most", n, MaxAction>>20)
	}
	return lines.Err()
}

// doLine runs the action again if another program got its own in first, since
// nobody has been shown a preview that this would betray.
func doLine(t *app.Table, line []byte) (entries []app.Entry, err error) {
	const tries = 100
	for range tries {
		if err := t.Refresh(); err != nil {
			return nil, err
		}
		request, parseErr := ParseAction(t.Campaign(), line)
		if parseErr != nil {
			return nil, parseErr
		}
		if entries, err = t.Do(request); !errors.Is(err, app.ErrChanged) {
			break
		}
	}
	return entries, err
}
