package persistence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"bivouac/model"
)

// The kinds of record.
const (
	campaignKind  = "campaign"
	rulesKind     = "rules"
	calendarKind  = "calendar"
	partyKind     = "party"
	characterKind = "character"
	placeKind     = "place"
	eventKind     = "event"
	sessionKind   = "session"
	keptKind      = "kept"
	buriedKind    = "buried"
	entryKind     = "entry" // only in an action's changes: an amended journal entry
)

type recordKey struct{ kind, id string }

// record is one saved thing. Without data, it is the absence of one.
type record struct {
	recordKey
	data []byte
}

// change is a record's images before and after an action.
type change struct {
	Kind   string          `json:"kind"`
	ID     string          `json:"id"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
}

func (c change) record(back bool) record {
	if back {
		return record{recordKey{c.Kind, c.ID}, c.Before}
	}
	return record{recordKey{c.Kind, c.ID}, c.After}
}

// sides is each change's after image or, going back, its before image.
func sides(changes []change, back bool) []record {
	return convert(changes, func(c change) record { return c.record(back) })
}

// diff finds what changed by comparing, so that no command writes its own inverse.
func diff(before, after *model.Campaign) ([]change, error) {
	was, err := images(before, after)
	if err != nil {
		return nil, err
	}
	now, err := images(after, before)
	if err != nil {
		return nil, err
	}
	either := maps.Clone(was)
	maps.Copy(either, now)
	var changes []change
	for key := range either {
		if !bytes.Equal(was[key], now[key]) {
			changes = append(changes, change{Kind: key.kind, ID: key.id, Before: was[key], After: now[key]})
		}
	}
	slices.SortFunc(changes, compareChanges)
	return changes, nil
}

func compareChanges(a, b change) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID))
}

// images encodes the records of c, except those that it plainly shares with
// other. A command copies only what it changes, so an action costs the same in
// a campaign of any size.
func images(c, other *model.Campaign) (map[recordKey][]byte, error) {
	e := encoder{images: map[recordKey][]byte{}}
	if c.Rules == nil {
		return e.images, nil
	}
	put(&e, campaignKind, "", saveCampaign(c))
	if c.Rules != other.Rules {
		put(&e, rulesKind, "", saveRules(c.Spec()))
	}
	if c.Calendar != other.Calendar {
		put(&e, calendarKind, "", c.Calendar.Definition())
	}
	for _, p := range c.Parties {
		shared := slices.Contains(other.Parties, p)
		if !shared || c.Rules != other.Rules { // its record counts from the watches
			put(&e, partyKind, p.ID.String(), saveParty(p, c.Watches()))
		}
		if shared {
			continue
		}
		for _, ch := range p.Members {
			saved, err := saveCharacter(ch)
			e.err = cmp.Or(e.err, err)
			put(&e, characterKind, ch.ID.String(), saved)
		}
	}
	for _, p := range unshared(c.Places, other.Places) {
		put(&e, placeKind, p.ID.String(), savePlace(p))
	}
	for _, event := range unsharedEvents(c.Events, other.Events) {
		put(&e, eventKind, event.ID.String(), saveEvent(event))
	}
	for _, s := range unshared(c.Sessions, other.Sessions) {
		put(&e, sessionKind, strconv.Itoa(s.Number), savedSession(s))
	}
	for _, r := range unshared(c.Records, other.Records) {
		put(&e, keptKind, r.Key(), savedRecord{Key: r.Key(), Data: encoded(r)})
	}
	for _, id := range unshared(c.Buried, other.Buried) {
		put(&e, buriedKind, id.String(), savedBurial{id})
	}
	return e.images, e.err
}

// unshared returns the values in list that aren't in other.
func unshared[T comparable](list, other []T) []T {
	if len(list) == 0 || len(list) == len(other) && &list[0] == &other[0] {
		return nil
	}
	shared := make(map[T]bool, len(other))
	for _, v := range other {
		shared[v] = true
	}
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return shared[v] })
}

// unsharedEvents is unshared for events, which hold a list and so can't be keys.
func unsharedEvents(list, other []model.Event) (changed []model.Event) {
	if len(list) == 0 || len(list) == len(other) && &list[0] == &other[0] {
		return nil
	}
	was := make(map[model.ID]*model.Event, len(other))
	for i := range other {
		was[other[i].ID] = &other[i]
	}
	for i := range list {
		if !reflect.DeepEqual(&list[i], was[list[i].ID]) {
			changed = append(changed, list[i])
		}
	}
	return changed
}

type encoder struct {
	images map[recordKey][]byte
	err    error
}

func put[T any](e *encoder, kind, id string, saved T) {
	data, err := json.Marshal(saved)
	e.images[recordKey{kind, id}], e.err = data, cmp.Or(e.err, err)
}
