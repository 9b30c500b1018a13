package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Counter is a number that the GM keeps for a character, such as XP or arrows (S13).
type Counter struct {
	Thing
	Name    string
	N       int
	Max     int    // 0 is none
	Refills string // the kind of rest that brings it to its maximum
}

// Limits on a character's counters.
const (
	MaxCounters = 50
	MaxCounted  = 999_999_999
)

// Counter finds the place of a counter whatever the letter case, or -1.
func (ch *Character) Counter(name string) int {
	return slices.IndexFunc(ch.Counters, func(c Counter) bool { return strings.EqualFold(c.Name, name) })
}

// SetCounter puts a counter in place of the character's ith, and says if its number moved.
func (t *Turn) SetCounter(ch *Character, i int, c Counter, why string) {
	if was := ch.Counters[i].N; was != c.N {
		t.Emit(Fact{Kind: Counted, Rule: "S13", Who: ch.Ref(), What: c.Name, Was: int64(was), Now: int64(c.N), Why: why}.Of(c.Thing))
	}
	ch.Counters[i] = c
}

// Refill fills the counters that a kind of rest does. A week's rest, given as no kind, fills all that any does.
func (t *Turn) Refill(ch *Character, rest string) {
	for i, c := range ch.Counters {
		if c.N < c.Max && c.Refills != "" && (rest == "" || c.Refills == rest) {
			c.N = c.Max
			t.SetCounter(ch, i, c, "rest")
		}
	}
}

// Tag shows the counter on the roster.
func (c Counter) Tag() Tag {
	tag := Tag{Name: c.Name, Detail: strconv.Itoa(c.N), Secret: c.Secret}
	if c.Max > 0 {
		tag.Detail = fmt.Sprintf("%d of %d", c.N, c.Max)
	}
	if c.Refills != "" {
		tag.About = "It is refilled by: " + c.Refills + "."
	}
	offer := func(label string, given ...form.Setting) Offer {
		return Offer{Label: label, Do: "counter", Given: append(given, form.Setting{Key: "name", Text: c.Name}), Ready: len(given) > 0}
	}
	tag.Offers = []Offer{
		offer("One less", form.Setting{Key: "value", Text: "-1"}), offer("One more", form.Setting{Key: "value", Text: "+1"}),
		offer("Change"), offer("Remove it", form.Setting{Key: "remove", Text: "true"}),
	}
	return tag
}
