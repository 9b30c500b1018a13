package persistence

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"bivouac/model"
)

// exportFormat marks a JSON export as ours.
const exportFormat = "bivouac-campaign"

// section is a key of the JSON export, and the kind of record that it holds.
type section struct {
	key, kind string
	list      bool
}

var sections = []section{
	{"campaign", campaignKind, false},
	{"rules", rulesKind, false},
	{"calendar", calendarKind, false},
	{"parties", partyKind, true},
	{"characters", characterKind, true},
	{"places", placeKind, true},
	{"events", eventKind, true},
	{"sessions", sessionKind, true},
	{"kept", keptKind, true},
	{"buried", buriedKind, true},
	{"journal", entryKind, true},
}

// Export writes c, the campaign as it stands, and its journal as JSON. Each
// record is in its saved shape on a line of its own, so that two exports diff well.
func (f *File) Export(w io.Writer, c *model.Campaign) error {
	changes, err := diff(&model.Campaign{}, c)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	var unwritten error       // which ends the walk, so that a full disk or a cancelled export needn't wait for it
	put := func(format string, args ...any) { _, unwritten = fmt.Fprintf(out, format, args...) }
	put("{\n\"format\": %q,\n\"version\": %d", exportFormat, Version)
	for _, s := range sections {
		separator := ""
		item := func(data []byte) {
			put("%s%s", separator, data)
			separator = ",\n  "
		}
		if put(",\n%q: ", s.key); s.list {
			put("[")
			separator = "\n  "
		}
		for _, change := range changes {
			if change.Kind == s.kind {
				item(change.After)
			}
		}
		if s.kind == entryKind {
			err = f.walkUnchanged(func(e Entry) error {
				data, err := json.Marshal(saveEntry(&e))
				item(data)
				return cmp.Or(err, unwritten)
			})
		}
		if s.list {
			put("\n]")
		}
	}
	if err == nil {
		err = f.exportAttachments(c, put)
	}
	put("\n}\n")
	return cmp.Or(err, out.Flush())
}

// walkUnchanged visits the whole journal, unless it has moved on from the state in memory.
func (f *File) walkUnchanged(visit func(Entry) error) error {
	return f.within("BEGIN", func() error {
		if err := f.compareHead(); err != nil {
			return err
		}
		return f.Walk(Query{}, visit)
	})
}
