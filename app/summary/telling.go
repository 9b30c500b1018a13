package summary

import (
	"cmp"
	"slices"
	"strings"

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
	for _, c := range factored(s.clauses) {
		tellings = gather(tellings, c)
	}
	for i, t := range tellings {
		subject, plural := s.subject(t)
		switch {
		case t.mood == whole:
			told = append(told, narration(t.text, t.names...))
		case t.mood == mending && i > 0 && tellings[i-1].mood == ills && slices.Equal(t.names, tellings[i-1].names):
			before := &told[len(told)-1]
			before.text = strings.TrimSuffix(before.text, ".") + ", but " + t.predicate(plural) + "."
		case t.who.IsParty():
			told = append(told, ofParty(subject, t.predicate(false)))
		default:
			told = append(told, narration(subject+" "+t.predicate(plural), t.names...))
		}
	}
	return told
}

// factored takes out what several suffered alike though it went on differently for
// them, so that it is told once.
func factored(clauses []*clause) (out []*clause) {
	opening := func(c *clause) string {
		if c.mood != ills || len(c.deeds) == 0 {
			return ""
		}
		return phrases(c.deeds[:1], false)[0]
	}
	sequel, differs := map[string]string{}, map[string]bool{}
	for _, c := range clauses {
		if first := opening(c); first != "" {
			text := c.predicate(false)
			sequel[first] = cmp.Or(sequel[first], text)
			differs[first] = differs[first] || sequel[first] != text
		}
	}
	for _, c := range clauses {
		if differs[opening(c)] && len(c.deeds)+len(c.amounts) > 1 {
			shared, rest := *c, *c
			shared.deeds, shared.amounts, rest.deeds = c.deeds[:1], nil, c.deeds[1:]
			out = append(out, &shared, &rest)
		} else {
			out = append(out, c)
		}
	}
	return out
}

// subject names those of whom something is told, in as few words as are clear.
func (s *scene) subject(t telling) (subject string, plural bool) {
	others := slices.DeleteFunc(slices.Clone(s.day.present), func(name string) bool { return slices.Contains(t.names, name) })
	switch allPresent := len(others)+len(t.names) == len(s.day.present); {
	case !allPresent || t.mood == news:
	case len(others) == 0 && len(t.names) > 2:
		return "Everyone", false
	case len(others)+2 < len(t.names):
		return "Everyone but " + form.And(others), false
	}
	return cmp.Or(form.And(t.names), s.party), len(t.names) > 1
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
