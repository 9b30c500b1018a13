package desk

import (
	"slices"
	"strings"
	"unicode"

	"bivouac/app"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
)

// Conceals reports whether a character, who may be nil, must be kept off the screen just now.
func (s *State) Conceals(ch *model.Character) bool { return s.Discreet && ch != nil && ch.Secret }

// ConcealsName is Conceals for whoever has this name.
func (s *State) ConcealsName(name string) bool {
	ch, _ := s.Campaign().Named(name)
	return s.Conceals(ch)
}

// SetDiscreet hides or shows the secrets.
func (s *State) SetDiscreet(on bool) {
	s.Discreet = on
	s.version++
}

// Members is the party's roster, as far as it may be shown.
func (s *State) Members() (members []*model.Character) {
	for _, ch := range s.Scene().Party.Members {
		if !s.Conceals(ch) {
			members = append(members, ch)
		}
	}
	return members
}

// Shown is the scene without the characters that may not be shown, for totals.
func (s *State) Shown() model.Scene {
	scene := s.Scene()
	party := *scene.Party
	party.Members, scene.Party = s.Members(), &party
	return scene
}

// Hides reports whether an entry must be kept off the screen just now.
func (s *State) Hides(e app.Entry) bool {
	if !s.Discreet {
		return false
	}
	secret := func(who model.Ref) bool { return s.Conceals(s.Campaign().Character(who.ID)) }
	return e.Secret || !s.Table.Teller().Public(&e.Fact) || secret(e.Who) || secret(e.Other)
}

// Screened drops the entries that must be hidden just now, and words the rest
// afresh, since the GM's own sentence may give a reason or a name away.
func (s *State) Screened(entries []app.Entry) []app.Entry {
	if !s.Discreet {
		return entries
	}
	entries = slices.DeleteFunc(entries, s.Hides)
	for i := range entries {
		entries[i].Sentence = s.Table.Teller().Tell(&entries[i].Fact, story.Past).Text
	}
	return entries
}

// offered drops the options that name a character who must be hidden just now.
func (d Desk) offered(options []form.Option) []form.Option {
	if d.State == nil || !d.Discreet {
		return options
	}
	return slices.DeleteFunc(slices.Clone(options), func(o form.Option) bool { return d.ConcealsName(o.Value) })
}

// asked is the sheet's questions, as far as they may be shown.
func (s *State) asked(sheet *Sheet) []model.Question {
	return slices.DeleteFunc(slices.Clone(sheet.Outcome.Questions), func(q model.Question) bool { return q.Secret && s.Discreet })
}

// cause words an error, unless that would name a character who must be hidden just now.
func (s *State) cause(err error) string {
	text := Sentence(err)
	for _, p := range s.Campaign().Parties {
		for _, ch := range p.Members {
			if s.Conceals(ch) && strings.Contains(spaced(text), spaced(ch.Name)) {
				return "That can't be done just now. Show the secrets to read why."
			}
		}
	}
	return text
}

// spaced puts a space on each side of every word, so that a name is only found whole.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}
