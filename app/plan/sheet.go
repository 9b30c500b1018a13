package plan

import (
	"slices"

	"bivouac/app"
	"bivouac/model"
)

// Sheet is a draft with the text that has been typed for its dice.
type Sheet struct {
	Typed  map[model.Key]string
	draft  *app.Draft // its outcome may hold secrets, so it is shown only through Seen
	seen   Seen
	seenIn *model.Campaign // the players' campaign that it was seen in, unless it has changed since
}

// NewSheet starts a sheet for a party.
func NewSheet(t *app.Table, party model.ID, c model.Command) *Sheet {
	return &Sheet{draft: t.Draft(party, c), Typed: map[model.Key]string{}}
}

// Request is what the sheet asks for. Call Update after changing it.
func (s *Sheet) Request() *model.Request { return &s.draft.Request }

// Raised is the question at which the last try at playing stopped, or nil.
func (s *Sheet) Raised() *model.Question { return s.draft.Raised }

// Played is the outcome that was committed.
func (s *Sheet) Played() model.Outcome { return s.draft.Played }

// Asks reports whether the sheet has any question, even a hidden one.
func (s *Sheet) Asks() bool { return len(s.draft.Outcome.Questions) > 0 }

// Update previews the sheet again.
func (s *Sheet) Update() {
	s.seenIn = nil
	s.draft.Update()
}

// Answer records an answer, and previews the sheet with it.
func (s *Sheet) Answer(a model.Answer) {
	s.seenIn = nil
	s.draft.Answer(a)
}

// Misread is why the text typed for a die isn't one of its faces.
func (s *Sheet) Misread(q model.Question) error {
	_, err := q.Read(s.Typed[q.Key])
	return err
}

// Play commits the sheet, and returns what happened. A mistyped die stops it,
// since rolling in its place would take the die from the player.
func (s *Sheet) Play() (facts []model.Fact, played bool, err error) {
	if i := slices.IndexFunc(s.draft.Outcome.Questions, func(q model.Question) bool { return s.Misread(q) != nil }); i >= 0 {
		s.draft.Raised = &s.draft.Outcome.Questions[i]
		return nil, false, nil
	}
	if s.draft.Err != nil {
		return nil, false, nil //nolint:nilerr // the sheet already shows the refusal
	}
	played, err = s.draft.Play()
	s.seenIn = nil
	return s.draft.Played.Facts, played, err
}

// Unheeded stops the sheet, once, at a death that the GM hasn't answered for, and
// reports whether it did. Someone pressing the key through quiet watches mustn't
// kill a character by habit (M13).
func (s *Sheet) Unheeded() bool {
	for _, q := range s.draft.Outcome.Questions {
		answered := slices.ContainsFunc(s.draft.Request.Answers, func(a model.Answer) bool { return a.Key == q.Key })
		if q.Choice.Vital && !answered && (s.draft.Raised == nil || s.draft.Raised.Key != q.Key) {
			s.Answer(q.Answer)
			s.draft.Raised = &q
			return true
		}
	}
	return false
}

// forgetDeaths has any death on the sheet asked about afresh.
func (s *Sheet) forgetDeaths() {
	s.draft.Raised = nil
	s.draft.Request.Answers = slices.DeleteFunc(s.draft.Request.Answers, func(a model.Answer) bool {
		return slices.ContainsFunc(s.draft.Outcome.Questions, func(q model.Question) bool { return q.Choice.Vital && q.Key == a.Key })
	})
}

// forgetAverted stops waiting on a question that has gone, so that a death which comes back is asked about afresh.
func (s *Sheet) forgetAverted() {
	raised := s.draft.Raised
	if raised == nil || s.draft.Err != nil || slices.ContainsFunc(s.draft.Outcome.Questions, func(q model.Question) bool { return q.Key == raised.Key }) {
		return
	}
	if s.draft.Raised = nil; raised.Choice.Vital {
		s.draft.Request.Answers = slices.DeleteFunc(s.draft.Request.Answers, func(a model.Answer) bool { return a.Key == raised.Key })
	}
}

// rename moves a character's dice and choices to their new name.
func (s *Sheet) rename(from, to string) {
	for i := range s.draft.Request.Answers {
		a := &s.draft.Request.Answers[i]
		if a.Key.Who == from {
			text, typed := s.Typed[a.Key]
			delete(s.Typed, a.Key)
			if a.Key.Who = to; typed {
				s.Typed[a.Key] = text
			}
		}
		if j := slices.Index(a.Picks, from); j >= 0 {
			a.Picks = slices.Replace(slices.Clone(a.Picks), j, j+1, to)
		}
	}
}
