package persistence

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"bivouac/model"
)

// The limits of a JSON export. The journal is read an entry at a time, so only
// the size of the file bounds it.
const (
	maxRecordBytes = 4 << 20
	maxStateBytes  = 64 << 20
	maxRecords     = 50_000
	maxEntryNumber = 1<<31 - 1
)

var errNotExport = errors.New("this isn't a campaign that Bivouac exported as JSON")

// Import makes a new file from a JSON export, with no steps of undo. It never overwrites.
func Import(path string, r io.Reader, loadRules RuleLoader) error {
	return create(path, func(tx *transaction) error {
		in := importer{tx: tx, window: &io.LimitedReader{R: r, N: maxRecordBytes}, attachments: map[string][]byte{}}
		in.decoder = json.NewDecoder(in.window)
		if err := in.read(); err != nil {
			return in.explain(err)
		}
		c, err := in.campaign(loadRules)
		if errors.Is(err, model.ErrUnknown) {
			return damaged(err)
		} else if err != nil {
			return fmt.Errorf("the export isn't a whole campaign: %w", err)
		}
		if err := in.storeAttachments(c); err != nil {
			return err
		}
		return tx.store(c)
	})
}

func (in *importer) campaign(loadRules RuleLoader) (c *model.Campaign, err error) {
	if in.version == 1 {
		if in.records, err = upgradeFormat1(in.tx.file.db, in.records, in.tx.head.lastEntry, in.tx.file.progress); err != nil {
			return nil, err
		}
	}
	if c, err = restore(&model.Campaign{}, in.records, loadRules); err != nil {
		return nil, err
	}
	return c, checkImported(c, len(in.records))
}

// importer takes the keys in any order, since other tools may sort them.
type importer struct {
	tx      *transaction
	window  *io.LimitedReader // refilled for each value, which the decoder holds whole
	decoder *json.Decoder
	format  string
	version int
	records []record
	size    int
	// attachments are the pieces read so far, by their hash.
	attachments map[string][]byte
}

func (in *importer) read() error {
	if open, err := in.decoder.Token(); err != nil || open != json.Delim('{') {
		return errNotExport
	}
	for in.decoder.More() {
		key, err := in.decoder.Token()
		if err != nil {
			return err
		}
		switch i := slices.IndexFunc(sections, func(s section) bool { return s.key == key }); {
		case key == "format":
			err = in.decoder.Decode(&in.format)
		case key == "version":
			if err = in.decoder.Decode(&in.version); in.version > Version {
				err = ErrTooNew
			}
		case key == attachmentsKey:
			err = in.list(section{key: attachmentsKey, kind: attachmentsKey})
		case i < 0:
			if err = fmt.Errorf("%w: it has the key %.40q", errNotExport, key); in.format == exportFormat {
				err = fmt.Errorf("it has the key %.40q, and %w", key, model.ErrUnknown)
			}
		case sections[i].list:
			err = in.list(sections[i])
		default:
			err = in.value(sections[i].kind, "")
		}
		if err != nil {
			return err
		}
	}
	if _, err := in.decoder.Token(); err != nil {
		return err
	}
	if in.format != exportFormat || in.version < 1 || in.decoder.More() {
		return errNotExport
	}
	return nil
}

func (in *importer) list(s section) error {
	if open, err := in.decoder.Token(); err != nil {
		return err
	} else if open != json.Delim('[') {
		return fmt.Errorf("%s must be a list", s.key)
	}
	for n := 1; in.decoder.More(); n++ {
		if err := in.value(s.kind, strconv.Itoa(n)); err != nil {
			return err
		}
	}
	_, err := in.decoder.Token()
	return err
}

func (in *importer) value(kind, number string) error {
	var data json.RawMessage
	in.window.N = maxRecordBytes
	if err := in.decoder.Decode(&data); err != nil {
		return err
	}
	if kind == attachmentsKey {
		return in.piece(data)
	}
	r := record{recordKey{kind, number}, data}
	if kind == entryKind {
		return in.entry(r)
	}
	in.records, in.size = append(in.records, r), in.size+len(data)
	if len(in.records) > maxRecords || in.size > maxStateBytes {
		return fmt.Errorf("apart from its journal, an export holds %d records and %d MB at most", maxRecords, maxStateBytes>>20)
	}
	return nil
}

func (in *importer) entry(r record) error {
	var e Entry
	err := each([]record{r}, func(v savedEntry) error {
		if e = v.live(); e.ID <= in.tx.head.lastEntry || e.ID > maxEntryNumber {
			return fmt.Errorf("its id must be above the one before, and %d at most", maxEntryNumber)
		}
		return checkEntry(&e)
	})
	if err != nil {
		return err
	}
	in.tx.head.lastEntry = e.ID
	return in.tx.file.insert(&e)
}

func (in *importer) explain(err error) error {
	_, syntax := errors.AsType[*json.SyntaxError](err)
	switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
	case errors.Is(err, model.ErrUnknown):
		return damaged(err)
	case ended && in.window.N == 0:
		return fmt.Errorf("a record of an export can be %d MB at most", maxRecordBytes>>20)
	case ended:
		return errors.New("the export is cut short")
	case syntax:
		return fmt.Errorf("the export isn't JSON after byte %d: %w", in.decoder.InputOffset(), err)
	}
	return err
}
