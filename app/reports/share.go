package reports

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/export"
	"bivouac/app/summary"
	"bivouac/app/view"
	"bivouac/model"
)

// Share is a request to write summaries to a folder.
type Share struct {
	app.Scope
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

// Write writes all the files or none, with the guards of disk.Write.
func (s Share) Write(ctx context.Context, t *app.Table) (Shared, error) {
	players, err := t.Players()
	if err != nil {
		return Shared{}, err
	}
	readers := []model.ID{s.For}
	if s.EveryPlayer && (s.Party == model.ID{} || players.Follows(s.Party)) {
		readers = nil
		for _, ch := range summary.Players(players.Campaign.Party(s.Party)) {
			readers = append(readers, ch.ID)
		}
	}
	if len(readers) == 0 {
		return Shared{}, errors.New("the party has no player characters")
	}
	// Reading the journal is the first half of the work, and writing the second.
	report := func(done float64) {
		if s.Progress != nil {
			s.Progress(done / 2)
		}
	}
	documents, err := summary.WriteEach(ctx, players, s.Scope, readers, report)
	if err != nil {
		return Shared{}, err
	}
	var shared Shared
	names := disk.Names{}
	for _, d := range documents {
		name := s.Name
		if name == "" || s.EveryPlayer {
			name = names.Fresh(SummaryName(d), string(s.Format))
		}
		shared.Paths = append(shared.Paths, filepath.Join(s.Folder, name))
	}
	err = disk.WriteAll(shared.Paths, s.Replace, func(i int, w io.Writer) error {
		missing, err := export.Write(ctx, w, documents[i], s.Options)
		shared.Missing = append(shared.Missing, missing...)
		report(1 + float64(i+1)/float64(len(documents)))
		return err
	})
	if err != nil {
		return Shared{}, err
	}
	slices.Sort(shared.Missing)
	shared.Missing = slices.Compact(shared.Missing)
	return shared, nil
}

// SummaryName is a file's, without its extension. It is made of the summary's own words, so it says no more than they do.
func SummaryName(d view.Document) string { return d.Whose + " - " + d.Title }
