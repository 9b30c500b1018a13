package desk

import (
	"encoding/json"
	"fmt"
	"slices"

	"bivouac/app"
)

// mostDrafts bounds a shelf, where the drafts for things that have gone would otherwise pile up.
const mostDrafts = 200

// shelf holds one campaign's drafts, oldest first.
type shelf struct {
	file   app.Unsaved
	drafts []shelved
	dirty  bool
	failed bool // the last write did, and the GM has been told
}

// draftKey is what a draft was typed for, and whether the secrets were hidden then.
type draftKey struct {
	Of       string `json:"of"`
	Discreet bool   `json:"discreet,omitempty"`
}

type shelved struct {
	draftKey
	Saved json.RawMessage `json:"typed"`
	value any             // nil for a draft from an earlier run, which has only Saved
}

func openShelf(file app.Unsaved) *shelf {
	s := &shelf{file: file}
	if json.Unmarshal(file.Read(), &s.drafts) != nil {
		s.drafts = nil
	}
	return s
}

func (s *shelf) find(key draftKey) int {
	return slices.IndexFunc(s.drafts, func(d shelved) bool { return d.draftKey == key })
}

func (s *shelf) drop(key draftKey) {
	if i := s.find(key); i >= 0 {
		s.drafts, s.dirty = slices.Delete(s.drafts, i, i+1), true
	}
}

func (s *shelf) put(d shelved) {
	s.drop(d.draftKey)
	s.drafts, s.dirty = append(s.drafts[max(0, len(s.drafts)+1-mostDrafts):], d), true
}

func (s *shelf) writeTo(file app.Unsaved) (err error) {
	lasting := slices.Clone(s.drafts)
	for i, d := range lasting {
		if d.value != nil && err == nil {
			lasting[i].Saved, err = json.Marshal(d.value)
		}
	}
	var data []byte
	if len(lasting) > 0 && err == nil {
		data, err = json.Marshal(lasting)
	}
	if err == nil {
		err = file.Write(data)
	}
	if err != nil {
		return fmt.Errorf("what you have typed but not saved won't outlast this run: %w", err)
	}
	return nil
}

// SaveDrafts writes the drafts to disk if they have changed. Of a run of failures, it returns the first.
func (s *State) SaveDrafts() error {
	if !s.shelf.dirty {
		return nil
	}
	err, told := s.shelf.writeTo(s.shelf.file), s.shelf.failed
	if s.shelf.dirty, s.shelf.failed = err != nil, err != nil; told {
		return nil
	}
	return err
}

// CopyDrafts hands the drafts on to a copy of the campaign, in which play is to go on.
func (s *State) CopyDrafts(path string) error { return s.shelf.writeTo(s.table.Unsaved(path)) }

// findShelf turns to the campaign's drafts: at first, and if another campaign has taken its file's place.
func (s *State) findShelf() {
	if s.shelf != nil && s.lineage == s.table.Lineage() {
		return
	}
	if s.shelf != nil {
		_ = s.SaveDrafts() // the GM is about to be told of something worse
	}
	s.lineage, s.shelf = s.table.Lineage(), openShelf(s.table.Unsaved(s.Path()))
	s.jotting = s.resumeJotting()
}
