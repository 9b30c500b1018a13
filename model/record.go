package model

import (
	"slices"
	"strings"
)

// Record is something that a procedure keeps for the whole campaign, such as a route.
// It is saved as JSON, and replaced rather than changed in place.
type Record interface {
	// Key is its procedure's name, a slash, and whatever tells it from that procedure's others.
	Key() string
}

// Keeper is a procedure that has records.
type Keeper interface {
	// DecodeRecord reads one, as it was saved.
	DecodeRecord(key string, data []byte) (Record, error)
}

// Published is a record that the players know some of. Any other stays with the GM.
type Published interface {
	// Public is that much of it, or nil, given the rest of what they know.
	Public(known *Campaign) Record
}

// Records are in the order of their keys.
type Records []Record

func (records Records) find(key string) (int, bool) {
	return slices.BinarySearchFunc(records, key, func(r Record, key string) int { return strings.Compare(r.Key(), key) })
}

// With returns the records with this one, in place of any that has its key.
func (records Records) With(r Record) Records {
	i, found := records.find(r.Key())
	if found {
		return slices.Concat(records[:i], Records{r}, records[i+1:])
	}
	return slices.Concat(records[:i], Records{r}, records[i:])
}

// Without returns the records but for the one with this key.
func (records Records) Without(key string) Records {
	if i, found := records.find(key); found {
		return slices.Concat(records[:i], records[i+1:])
	}
	return records
}

// RecordOf finds the record with a key, or returns the zero value.
func RecordOf[R Record](c *Campaign, key string) (r R) {
	if i, found := c.Records.find(key); found {
		r, _ = c.Records[i].(R)
	}
	return r
}

// RecordsOf lists the records of a type.
func RecordsOf[R Record](c *Campaign) (list []R) {
	for _, record := range c.Records {
		if r, ok := record.(R); ok {
			list = append(list, r)
		}
	}
	return list
}

// DecodeRecord reads a record for Keeper.DecodeRecord, and holds it to its own Check.
func DecodeRecord[R any, P interface {
	*R
	Record
	Check() error
}](data []byte) (Record, error) {
	r := new(R)
	if err := DecodeSaved(data, r); err != nil {
		return nil, err
	}
	return P(r), P(r).Check()
}

// Public is as much of the records as the players know.
func (records Records) Public(known *Campaign) (public Records) {
	for _, r := range records {
		if published, ok := r.(Published); ok {
			if r = published.Public(known); r != nil {
				public = append(public, r)
			}
		}
	}
	return public
}
