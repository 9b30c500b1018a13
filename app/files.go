package app

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bivouac/app/houserules"
	"bivouac/app/importer"
	"bivouac/persistence"
)

// decoded reads text as UTF-8, or as its byte-order mark says.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, errors.Join(err, file.Close())
}

// ReadHouseRules reads a file's text, or just enough of it to be refused as too long.
func ReadHouseRules(path string) (string, error) {
	return readFile(path, func(r io.Reader) (string, error) {
		text, err := io.ReadAll(io.LimitReader(decoded(r), houserules.MaxSize+1))
		return string(text), err
	})
}

// ReadCalendar reads another tool's calendar from a file, or finds a preset by name.
func ReadCalendar(source string) (importer.Calendar, error) {
	for _, preset := range importer.Presets() {
		if strings.EqualFold(preset.Calendar.Definition().Name, source) {
			return preset, nil
		}
	}
	return readFile(source, importer.ReadCalendar)
}

// DoLines runs actions, one a line, and hands each one's entries to saved once
// they are on disk. It stops at the first refusal. Blank lines are passed over.
func (t *Table) DoLines(r io.Reader, saved func([]Entry) error) error {
	lines := bufio.NewScanner(decoded(r))
	lines.Buffer(nil, MaxAction)
	n := 1
	for ; lines.Scan(); n++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		entries, err := t.doLine(line)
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
func (t *Table) doLine(line []byte) (entries []Entry, err error) {
	const tries = 100
	for range tries {
		if err := t.Refresh(); err != nil {
			return nil, err
		}
		request, parseErr := ParseAction(t.state, line)
		if parseErr != nil {
			return nil, parseErr
		}
		if entries, err = t.Do(request); !errors.Is(err, persistence.ErrChanged) {
			break
		}
	}
	return entries, err
}

// Marks lists what a journal line shows beside its sentence: "M3, ruling, secret".
func Marks(e Entry) string {
	var marks []string
	if e.Rule != "" {
		marks = append(marks, e.Rule)
	}
	if e.Ruling {
		marks = append(marks, "ruling")
	}
	if e.Secret {
		marks = append(marks, "secret")
	}
	return strings.Join(marks, ", ")
}
