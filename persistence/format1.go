package persistence

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"bivouac/model"
)

// Format 1 knew places, items, conditions, wounds and events only by name. The
// upgrade replays the journal to give each an id (format1_replay.go), and writes
// those into the records as they stood at each step (format1_records.go). An id
// follows from the entry that brought the thing, so a file and its JSON export agree.

// quarter is the unit of money in format 1's journal.
const quarter = int64(model.MainCoin / 4)

// oldAction is a step of undo being upgraded.
type oldAction struct {
	id, before, after int64
	changes           []change
}

// upgrade is one campaign on its way from format 1 to format 2.
type upgrade struct {
	*replay
	entries []Entry
	next    int        // the first of them that hasn't been replayed
	watch   model.Time // its length, under the house rules of the step in hand
	latest  map[recordKey]conversion
}

// upgradeFormat1 rewrites the journal and the steps of undo, and returns the records of the state.
func upgradeFormat1(db database, records []record, lastEntry int64, progress func(float64)) (state []record, err error) {
	progress(0.2) // the backup is made
	u := upgrade{watch: model.Day, latest: map[recordKey]conversion{}}
	if u.replay, err = newReplay(records); err != nil {
		return nil, err
	}
	actions, err := readOldActions(db)
	if err != nil {
		return nil, err
	}
	if _, err := db.Exec("UPDATE journal SET n = n * ?1, was = was * ?1, now = now * ?1 WHERE kind IN ('coin', 'unpaid')", quarter); err != nil {
		return nil, err
	}
	err = walkRows(db, " FROM journal WHERE kind NOT IN ('did') AND (kind != 'coin' OR why = 'upkeep') ORDER BY id", nil, func(e Entry) error {
		e.Sentence = ""
		u.entries = append(u.entries, e)
		return nil
	})
	u.useRules(records)
	for _, a := range slices.Backward(actions) {
		u.useRules(sides(a.changes, true))
	}
	undone := slices.IndexFunc(append(actions, oldAction{after: math.MaxInt64}), func(a oldAction) bool { return a.after > lastEntry })
	for i := 0; i <= len(actions) && err == nil; i++ {
		if i == undone {
			state, err = u.state(records, lastEntry)
		}
		if i < len(actions) && err == nil {
			progress(0.3 + 0.5*float64(i)/float64(len(actions)))
			err = u.action(&actions[i])
		}
	}
	if err != nil {
		return nil, err
	}
	u.tieEvents(u.entries)
	return state, errors.Join(u.writeEntries(db), u.writeActions(db, actions))
}

func readOldActions(db database) ([]oldAction, error) {
	return readAll(db, func(rows *sql.Rows, a *oldAction) error {
		var images sql.RawBytes
		if err := rows.Scan(&a.id, &a.before, &a.after, &images); err != nil {
			return err
		}
		return json.Unmarshal(images, &a.changes)
	}, "SELECT id, entry_before, entry_after, changes FROM action ORDER BY id")
}

func (u *upgrade) replayTo(entry int64) {
	for ; u.next < len(u.entries) && u.entries[u.next].ID <= entry; u.next++ {
		u.take(&u.entries[u.next])
	}
}

func burial(id model.ID) record {
	return record{recordKey{buriedKind, id.String()}, fmt.Appendf(nil, `{"id":%q}`, id)}
}

func (u *upgrade) state(records []record, lastEntry int64) (state []record, err error) {
	u.replayTo(lastEntry)
	for _, r := range records {
		if r, err = u.convert(r); err != nil {
			return nil, err
		}
		state = append(state, r)
	}
	return append(state, convert(u.buried, burial)...), nil
}

// action converts the images on each side of a step. A renamed place was two records, and is now one.
func (u *upgrade) action(a *oldAction) error {
	var changes []change
	place := map[recordKey]int{}
	u.replayTo(a.before)
	buried := len(u.buried)
	for _, back := range []bool{true, false} {
		u.useRules(sides(a.changes, back))
		for _, r := range sides(a.changes, back) {
			if r.data == nil {
				continue
			}
			r, err := u.convert(r)
			if err != nil {
				return err
			}
			if _, listed := place[r.recordKey]; !listed {
				place[r.recordKey], changes = len(changes), append(changes, change{Kind: r.kind, ID: r.id})
			}
			if c := &changes[place[r.recordKey]]; back {
				c.Before = r.data
			} else {
				c.After = r.data
			}
		}
		u.replayTo(a.after)
	}
	for _, r := range convert(u.buried[buried:], burial) {
		changes = append(changes, change{Kind: r.kind, ID: r.id, After: r.data})
	}
	a.changes = changes
	return nil
}

func (u *upgrade) writeEntries(db database) (err error) {
	update, err := db.Prepare("UPDATE journal SET about = ?, source = ?, place = ?, n = ? WHERE id = ?")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, update.Close()) }()
	for i := 0; i < len(u.entries) && err == nil; i++ {
		e := &u.entries[i]
		if e.About != (model.ID{}) || e.Source != (model.ID{}) || e.Place != (model.ID{}) {
			_, err = update.Exec(blob(e.About), blob(e.Source), blob(e.Place), e.N, e.ID)
		}
		if e.Kind == model.Described && err == nil {
			_, err = db.Exec("UPDATE journal SET kind = ?, what = ?, text = ? WHERE id = ?", string(e.Kind), e.What, e.Text, e.ID)
		}
	}
	return err
}

func (u *upgrade) writeActions(db database, actions []oldAction) error {
	for _, a := range actions {
		for i, c := range a.changes {
			if c.Kind == entryKind {
				a.changes[i].Before, a.changes[i].After = u.entryImage(c.Before), u.entryImage(c.After)
			}
		}
		images, err := json.Marshal(a.changes)
		if err == nil {
			_, err = db.Exec("UPDATE action SET changes = ? WHERE id = ?", string(images), a.id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// entryImage ties an amended entry's image as its row was tied.
func (u *upgrade) entryImage(image json.RawMessage) json.RawMessage {
	var v savedEntry
	if json.Unmarshal(image, &v) != nil { // there is none: the entry was deleted
		return image
	}
	if v.Kind == model.Coin || v.Kind == model.Unpaid {
		v.N, v.Was, v.Now = v.N*quarter, v.Was*quarter, v.Now*quarter
	}
	if i, found := slices.BinarySearchFunc(u.entries, v.ID, func(e Entry, id int64) int { return cmp.Compare(e.ID, id) }); found && v.Kind != model.Noted {
		e := &u.entries[i]
		v.Kind, v.What, v.Text, v.N, v.About, v.Source, v.Place = e.Kind, e.What, e.Text, e.N, e.About, e.Source, e.Place
	}
	return encoded(v)
}
