package summary

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model/form"
)

// telling is a predicate, and everyone of whom it is told.
type telling struct {
	*clause
	text  string
	names []string
}

func (s *scene) sentences() (told []sentence) {
	var tellings []telling
	for _, c := range s.clauses {
		for _, breath := range c.breaths() {
			tellings = gather(tellings, breath)
		}
	}
	for i, t := range tellings {
		subject, plural := s.subject(t)
		switch {
		case t.mood == whole:
			told = append(told, sentence{view.Narration, t.text, t.names})
		case t.mood == mending && i > 0 && tellings[i-1].mood == ills && slices.Equal(t.names, tellings[i-1].names):
			before := &told[len(told)-1]
			before.text = strings.TrimSuffix(before.text, ".") + ", but " + t.predicate(plural) + "."
		default:
			told = append(told, sentence{view.Narration, stopped(subject + " " + t.predicate(plural)), t.names})
		}
	}
	return told
}

// subject names those of whom something is told, in as few words as are clear.
func (s *scene) subject(t telling) (subject string, plural bool) {
	others := slices.DeleteFunc(slices.Clone(s.day.present), func(name string) bool { return slices.Contains(t.names, name) })
	switch allPresent := len(others)+len(t.names) == len(s.day.present); {
	case !allPresent || t.mood == news || s.day.apart():
	case len(others) == 0 && len(t.names) > 2:
		return "Everyone", false
	case len(others)+2 < len(t.names):
		return "Everyone but " + form.And(others), false
	}
	return cmp.Or(form.And(t.names), s.day.subject()), len(t.names) > 1
}

// gather adds a clause to one that reads the same, unless that would tell it
// before something that happened to the same character earlier.
func gather(tellings []telling, c *clause) []telling {
	text := c.predicate(false)
	for i := len(tellings) - 1; i >= 0 && !c.who.IsParty(); i-- {
		t := &tellings[i]
		if slices.Contains(t.names, c.who.Name) {
			break
		}
		if t.text == text && t.mood == c.mood && !t.who.IsParty() {
			t.names = append(t.names, c.who.Name)
			return tellings
		}
	}
	return append(tellings, telling{c, text, including(nil, c.who.Name)})
}
