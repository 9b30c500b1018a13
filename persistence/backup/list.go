package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bivouac/persistence"
)

// List finds the backups of the campaign at an absolute path, newest first: those
// made there, and those of the same campaign made elsewhere. For a file that can't
// say which campaign it is, and has none made there, it goes by the file's name.
func (s Store) List(path string) ([]Backup, error) {
	all, err := s.all()
	lineages := map[string]bool{}
	if stamp, unreadable := persistence.ReadStamp(path); unreadable == nil {
		lineages[stamp.Lineage] = true
	}
	for _, b := range all {
		if b.Of == path {
			lineages[b.Lineage] = true
		}
	}
	return slices.DeleteFunc(all, func(b Backup) bool {
		if len(lineages) == 0 {
			return filepath.Base(b.Of) != filepath.Base(path)
		}
		return !lineages[b.Lineage]
	}), err
}

// of is the backups that are thinned together. Two copies of a campaign may
// have gone separate ways, so neither's backups push out the other's.
func (s Store) of(path, lineage string) ([]Backup, error) {
	all, err := s.all()
	return slices.DeleteFunc(all, func(b Backup) bool { return b.Of != path || b.Lineage != lineage }), err
}

// all passes over any backup that has lost its description or its file.
func (s Store) all() (all []Backup, err error) {
	entries, err := os.ReadDir(s.Folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		b := Backup{File: filepath.Join(s.Folder, entry.Name())}
		if filepath.Ext(b.File) != persistence.Extension {
			continue
		}
		if data, err := os.ReadFile(b.File + descriptionSuffix); err == nil && json.Unmarshal(data, &b) == nil {
			all = append(all, b)
		}
	}
	slices.SortFunc(all, func(a, b Backup) int { return cmp.Or(b.Made.Compare(a.Made), cmp.Compare(b.File, a.File)) })
	return all, err
}

// Describes reports whether a path is that of a backup's description: by its name
// in this folder, where it may be damaged or about to be written, and anywhere by what it holds.
func (s Store) Describes(path string) bool {
	if strings.HasSuffix(strings.ToLower(path), persistence.Extension+descriptionSuffix) {
		folder, errFolder := os.Stat(s.Folder)
		parent, errParent := os.Stat(filepath.Dir(path))
		if errFolder == nil && errParent == nil && os.SameFile(folder, parent) {
			return true
		}
	}
	if info, err := os.Stat(path); err != nil || !persistence.Ordinary(info.Mode()) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	const longest = 64 << 10
	var b Backup
	return json.NewDecoder(io.LimitReader(file, longest)).Decode(&b) == nil && b.Of != "" && b.Lineage != ""
}
