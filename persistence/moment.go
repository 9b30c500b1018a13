package persistence

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

type savedMoment struct {
	LastEntry int64    `json:"last_entry"`
	Records   []change `json:"records"`
}

// edgePrefix begins each key that stands in place of an attachment's hash.
const edgePrefix = "session "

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
	records, err := diff(&model.Campaign{}, &c)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(packer).Encode(savedMoment{tx.head.lastEntry, records}), packer.Close()); err != nil {
		return err
	}
	for _, edge := range []Edge{{before.OpenSession(), true}, {after.OpenSession(), false}} {
		if edge.Session > 0 && err == nil {
			err = tx.attach(edge.key(), data.Bytes())
		}
	}
	return err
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
	var c *model.Campaign
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(unpacker, maxStateBytes)).Decode(&saved)
	}
	if err == nil {
		c, err = restore(&model.Campaign{}, sides(saved.Records, false), f.loadRules)
	}
	if err != nil {
		return nil, fmt.Errorf("the campaign as it was at %s can't be read: %w", edge.key(), err)
	}
	return &Moment{c, saved.LastEntry}, nil
}
