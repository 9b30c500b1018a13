package app

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"bivouac/app/export"
	"bivouac/app/summary"
	"bivouac/app/view"
	"bivouac/model"
)

// Scope is what a players' summary covers.
type Scope = summary.Scope

// Summary is the players' summary of a scope. Progress may be nil.
func (t *Table) Summary(ctx context.Context, scope Scope, progress func(float64)) (view.Document, error) {
	players, err := t.Players()
	if err != nil {
		return view.Document{}, err
	}
	return summary.Write(ctx, players, scope, progress)
}

// PlayerScreen is what a party's players may see now.
func (t *Table) PlayerScreen(party model.ID) (view.Screen, error) {
	players, err := t.Players()
	if err != nil {
		return view.Screen{}, err
	}
	return summary.Screen(players, party)
}

// Share is a request to write summaries to a folder.
type Share struct {
	Scope
	export.Options
	Folder string
	// Name is the file's, with its extension. Left empty, it comes from the summary's title.
	Name string
	// EveryPlayer writes a file for each of the party's player characters, under their names.
	EveryPlayer bool
	Replace     bool
	// Progress, if it isn't nil, is told how far along the work is, from 0 to 1.
	Progress func(float64)
}

// Shared is what a Share wrote.
type Shared struct {
	Paths   []string
	Missing []rune // the characters that a PDF's font lacks
}

// Warning tells the GM which characters a PDF couldn't show, or is empty.
func (s Shared) Warning() string {
	if len(s.Missing) == 0 {
		return ""
	}
	return "The PDF's font lacks these characters, so each shows as a question mark: " + string(s.Missing)
}

// Share writes all the files or none, with the guards of WriteFile.
func (t *Table) Share(ctx context.Context, s Share) (Shared, error) {
	players, err := t.Players()
	if err != nil {
		return Shared{}, err
	}
	scopes := []Scope{s.Scope}
	if s.EveryPlayer && (s.Party == model.ID{} || players.Follows(s.Party)) {
		scopes = nil
		for _, ch := range summary.Players(players.Campaign.Party(s.Party)) {
			s.For = ch.ID
			scopes = append(scopes, s.Scope)
		}
	}
	if len(scopes) == 0 {
		return Shared{}, errors.New("the party has no player characters")
	}
	// Reading the journal is the first half of the work, and writing the second.
	report := func(done float64) {
		if s.Progress != nil {
			s.Progress(done / float64(2*len(scopes)))
		}
	}
	var shared Shared
	var documents []view.Document
	names := fileNames{}
	for i, scope := range scopes {
		d, err := t.Summary(ctx, scope, func(done float64) { report(float64(i) + done) })
		if err != nil {
			return Shared{}, err
		}
		name := s.Name
		if name == "" || s.EveryPlayer {
			name = names.fresh(summaryName(scope, d), string(s.Format))
		}
		documents, shared.Paths = append(documents, d), append(shared.Paths, filepath.Join(s.Folder, name))
	}
	err = writeFiles(shared.Paths, s.Replace, func(i int, w io.Writer) error {
		missing, err := export.Write(ctx, w, documents[i], s.Options)
		shared.Missing = append(shared.Missing, missing...)
		report(float64(len(scopes) + i + 1))
		return err
	})
	if err != nil {
		return Shared{}, err
	}
	slices.Sort(shared.Missing)
	shared.Missing = slices.Compact(shared.Missing)
	return shared, nil
}

// summaryName is made of the summary's own words, so it says no more than they do.
func summaryName(scope Scope, d view.Document) string {
	if scope.For != (model.ID{}) {
		return d.Characters[0].Name + " - " + d.Title
	}
	return d.Party + " - " + d.Title
}
