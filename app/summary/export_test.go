package summary

import (
	"context"

	"bivouac/app/audience"
	"bivouac/model"
	"bivouac/persistence"
)

// Sourced is a passage's lines, each with the entries that it was worded from.
type Sourced struct {
	First, Last int // days
	Lines       []string
	Sources     [][]model.Entry
}

// Trace is the story of a party's whole campaign.
func Trace(v *audience.View, party *model.Party) (all []Sourced, err error) {
	r := newReading(v, trail{whole: true, last: party.ID})
	err = forwards(context.Background(), v, persistence.Query{Parties: party.Lineage()}, nil, r.add)
	for _, p := range r.story.passages() {
		s := Sourced{First: p.number, Last: p.last, Sources: p.sources}
		for _, event := range p.events {
			s.Lines = append(s.Lines, event.Text)
		}
		all = append(all, s)
	}
	return all, err
}
