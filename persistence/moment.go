package persistence

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/procedure/journey"
)

// Edge is the start or the end of a game session.
type Edge struct {
	Session int
	End     bool
}

// Moment is the campaign at an Edge. Only that session's summary needs it, so it
// is kept among the attachments, which opening a file doesn't read.
type Moment struct {
	Campaign  *model.Campaign // without its sessions, and what procedures keep besides routes
	LastEntry int64
}

// savedMoment lists its parts by their hashes. Most are those of the moment before, so a session adds little to the file.
type savedMoment struct {
	LastEntry int64    `json:"last_entry"`
	Parts     []string `json:"parts"`
}

// edgePrefix begins each key that stands in place of an attachment's hash.
const (
	edgePrefix = "session "
	partPrefix = edgePrefix + "part "
)

func (e Edge) key() string {
	if e.End {
		return edgePrefix + strconv.Itoa(e.Session) + " end"
	}
	return edgePrefix + strconv.Itoa(e.Session) + " start"
}

// keepMoments saves the campaign if an action starts or ends a session. Undo needn't
// remove that: it is read only for an edge that has been passed, and passing it again replaces it.
func (tx *transaction) keepMoments(before, after *model.Campaign) error {
	if before.OpenSession() == after.OpenSession() {
		return nil
	}
	c := *before
	c.Sessions, c.Records = nil, nil
	for _, route := range journey.Routes(before) {
		c.Records = append(c.Records, route)
	}
	parts, err := tx.file.lastMoment.cut(&c)
	if err != nil {
		return err
	}
	saved := savedMoment{LastEntry: tx.head.lastEntry}
	for _, part := range parts {
		hash, err := tx.keepPart(part)
		if err != nil {
			return err
		}
		saved.Parts = append(saved.Parts, hash)
	}
	for _, edge := range []Edge{{before.OpenSession(), true}, {after.OpenSession(), false}} {
		if edge.Session > 0 && err == nil {
			err = tx.attach(edge.key(), encoded(saved))
		}
	}
	return err
}

// keepPart saves some records under their hash, unless an earlier moment has.
func (tx *transaction) keepPart(records []change) (hash string, err error) {
	sum := sha256.New()
	for _, r := range records {
		sum.Write(r.After) // which holds its id
	}
	hash = base64.RawURLEncoding.EncodeToString(sum.Sum(nil)[:15])
	if _, err := tx.file.Attachment(partPrefix + hash); !errors.Is(err, ErrNoAttachment) {
		return hash, err
	}
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(packer).Encode(records), packer.Close()); err != nil {
		return "", err
	}
	return hash, tx.attach(partPrefix+hash, data.Bytes())
}

// encodedMoment is the last moment that was saved, so that the next encodes only what has changed.
type encodedMoment struct {
	campaign model.Campaign
	images   map[recordKey][]byte
}

// cut parts a campaign's records by what tends to change together: a party with its members, and a sixteenth of any long list.
func (m *encodedMoment) cut(c *model.Campaign) (parts [][]change, err error) {
	changes, err := diff(&m.campaign, c)
	if err != nil {
		return nil, err
	}
	if m.campaign = *c; m.images == nil {
		m.images = map[recordKey][]byte{}
	}
	for _, r := range sides(changes, false) {
		if m.images[r.recordKey] = r.data; r.data == nil {
			delete(m.images, r.recordKey)
		}
	}
	party, long := map[string]string{}, len(m.images) > 200
	for _, p := range c.Parties {
		for _, id := range append(convert(p.Members, func(ch *model.Character) model.ID { return ch.ID }), p.ID) {
			party[id.String()] = p.ID.String()
		}
	}
	groups := map[string][]change{}
	for key, data := range m.images {
		group := key.kind
		if key.kind == partyKind || key.kind == characterKind {
			group = party[key.id]
		} else if long && key.id != "" {
			group += key.id[len(key.id)-1:]
		}
		groups[group] = append(groups[group], change{Kind: key.kind, ID: key.id, After: data})
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		slices.SortFunc(groups[group], compareChanges)
		parts = append(parts, groups[group])
	}
	return parts, nil
}

// momentKeys are those of a campaign's moments and of their parts, each once. One that can't be read has no parts.
func momentKeys(c *model.Campaign, read func(key string) ([]byte, error)) (keys []string) {
	seen := map[string]bool{}
	for _, s := range c.Sessions {
		for _, edge := range []Edge{{s.Number, false}, {s.Number, true}} {
			var saved savedMoment
			if data, err := read(edge.key()); edge.End && s.Open || err != nil || json.Unmarshal(data, &saved) != nil {
				continue
			}
			keys = append(keys, edge.key())
			for _, hash := range saved.Parts {
				if !seen[hash] {
					seen[hash], keys = true, append(keys, partPrefix+hash)
				}
			}
		}
	}
	return keys
}

// SessionAt reads the campaign at an edge. It is nil for one that was passed in format 1.
func (f *File) SessionAt(edge Edge) (*Moment, error) {
	data, err := f.Attachment(edge.key())
	if errors.Is(err, ErrNoAttachment) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var saved savedMoment
	var records []record
	err = json.Unmarshal(data, &saved)
	for room, i := int64(maxStateBytes), 0; i < len(saved.Parts) && err == nil; i++ {
		var part []change
		part, err = f.readPart(saved.Parts[i], &room)
		records = append(records, sides(part, false)...)
	}
	var c *model.Campaign
	if err == nil {
		c, err = restore(&model.Campaign{}, records, f.loadRules)
	}
	if err != nil {
		return nil, fmt.Errorf("the campaign as it was at %s can't be read: %w", edge.key(), err)
	}
	return &Moment{c, saved.LastEntry}, nil
}

// readPart unpacks no more bytes than there is room for, and takes them off that.
func (f *File) readPart(hash string, room *int64) (records []change, err error) {
	data, err := f.Attachment(partPrefix + hash)
	if err != nil {
		return nil, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	limited := &io.LimitedReader{R: unpacker, N: *room}
	err = json.NewDecoder(limited).Decode(&records)
	*room = limited.N
	return records, err
}
