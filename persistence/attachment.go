package persistence

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
)

// ErrNoAttachment means that the file lacks the bytes that a record stands for.
var ErrNoAttachment = errors.New("it is missing from the campaign's file")

// Attachment reads the bytes that a record stands for.
func (f *File) Attachment(hash string) (data []byte, err error) {
	err = f.scan("SELECT data FROM attachment WHERE hash = ?", []any{hash}, &data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoAttachment
	}
	return data, explain(err)
}

func (tx *transaction) attach(key string, data []byte) error {
	return tx.file.exec("INSERT INTO attachment VALUES (?, ?) ON CONFLICT DO UPDATE SET data = excluded.data", key, data)
}

// attachmentsOf are the keys of those that a campaign may have.
func attachmentsOf(c *model.Campaign, read func(key string) ([]byte, error)) []string {
	return append(convert(model.RecordsOf[model.Attached](c), model.Attached.Attachment), momentKeys(c, read)...)
}

// sweepEvery is how many actions pass between sweeps, each of which may read every step of undo.
const sweepEvery = 500

// keepAttachment saves an action's attachment, if it has one, and now and then
// drops those that neither the state nor any step of undo refers to.
func (tx *transaction) keepAttachment(data []byte) error {
	if data != nil {
		if err := tx.attach(model.HashOf(data), data); err != nil {
			return err
		}
	} else if tx.head.lastAction%sweepEvery != 0 {
		return nil
	}
	return tx.file.exec(`DELETE FROM attachment
		WHERE hash NOT LIKE ?
		AND NOT EXISTS (SELECT 1 FROM record WHERE kind = ? AND instr(record.data, hash))
		AND NOT EXISTS (SELECT 1 FROM action WHERE instr(changes, hash))`, edgePrefix+"%", keptKind)
}

// salvageAttachments copies those of a campaign's attachments that can still be read.
func (tx *transaction) salvageAttachments(from *File, c *model.Campaign) error {
	for _, key := range attachmentsOf(c, from.Attachment) {
		if data, err := from.Attachment(key); err == nil {
			if err := tx.attach(key, data); err != nil {
				return err
			}
		}
	}
	return nil
}

// attachmentsKey is the key of the JSON export that has the pieces. It is left out if there are none.
const attachmentsKey = "attachments"

// piece is part of an attachment in an export, small enough to be read as a record is.
type piece struct {
	Hash string `json:"hash"`
	Data []byte `json:"data"`
}

const pieceBytes = 1 << 20

func (f *File) exportAttachments(c *model.Campaign, put func(format string, args ...any)) error {
	before := fmt.Sprintf(",\n%q: [", attachmentsKey)
	after := ""
	for _, key := range attachmentsOf(c, f.Attachment) {
		data, err := f.Attachment(key)
		if err != nil && !errors.Is(err, ErrNoAttachment) {
			return err
		}
		for part := range slices.Chunk(data, pieceBytes) {
			line, err := json.Marshal(piece{key, part})
			if err != nil {
				return err
			}
			put("%s\n  %s", before, line)
			before, after = ",", "\n]"
		}
	}
	put("%s", after)
	return nil
}

func (in *importer) piece(data []byte) error {
	var p piece
	if err := model.DecodeSaved(data, &p); err != nil {
		return fmt.Errorf("an attachment can't be read: %w", err)
	}
	in.attachments[p.Hash] = append(in.attachments[p.Hash], p.Data...)
	in.size += len(p.Hash) + len(p.Data)
	if len(in.attachments[p.Hash]) > model.MaxAttachment || in.size > maxStateBytes+model.MaxAttachment {
		return fmt.Errorf("an attachment can be %d MB at most", model.MaxAttachment>>20)
	}
	return nil
}

// storeAttachments saves those that the campaign refers to. One may have been left out, to make the export small.
func (in *importer) storeAttachments(c *model.Campaign) error {
	for _, key := range attachmentsOf(c, func(key string) ([]byte, error) { return in.attachments[key], nil }) {
		data, given := in.attachments[key]
		if !given {
			continue
		}
		if model.HashOf(data) != key && !strings.HasPrefix(key, edgePrefix) {
			return errors.New("an attachment of the export doesn't match its hash")
		}
		if err := in.tx.attach(key, data); err != nil {
			return err
		}
	}
	return nil
}
