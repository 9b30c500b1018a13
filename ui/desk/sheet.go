package desk

import (
	"slices"

	"bivouac/app"
	"bivouac/model"
)

// Sheet is a draft with the text that has been typed for its dice.
type Sheet struct {
	draft  *app.Draft
	typed  map[model.Key]string
	seen   Seen
	seenIn *model.Campaign // the players' campaign that it was seen in, unless it has changed since
}

// NewSheet starts a sheet for the party in hand.
func (s *State) NewSheet(c model.Command) *Sheet {
	return &Sheet{draft: s.table.Draft(s.Scene().Party.ID, c), typed: map[model.Key]string{}}
}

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

// Waiting reports whether the last try at playing stopped at a question.
func (s *Sheet) Waiting() bool { return s.draft.Raised != nil }

// misread is why the text typed for a die isn't one of its faces.
func (s *Sheet) misread(q model.Question) error {
	_, err := q.Read(s.typed[q.Key])
	return err
}

// Play commits the sheet, and reports whether it did. A mistyped die stops it,
// since rolling in its place would take the die from the player.
func (d Desk) Play(s *Sheet) bool {
	if i := slices.IndexFunc(s.draft.Outcome.Questions, func(q model.Question) bool { return s.misread(q) != nil }); i >= 0 {
		s.draft.Raised = &s.draft.Outcome.Questions[i]
		d.focus(*s.draft.Raised)
		return false
	}
	if s.draft.Err != nil {
		return false
	}
	played, err := s.draft.Play()
	s.seenIn = nil
	if s.draft.Raised != nil {
		d.focus(*s.draft.Raised)
	}
	if d.Report(err); played {
		d.announce(s.draft.Played.Facts)
	}
	return played
}

// Unheeded stops a sheet, once, at a death that the GM hasn't answered for, and
// reports whether it did. Someone pressing the key through quiet watches mustn't
// kill a character by habit (M13).
func (d Desk) Unheeded(s *Sheet) bool {
	for _, q := range s.draft.Outcome.Questions {
		answered := slices.ContainsFunc(s.draft.Request.Answers, func(a model.Answer) bool { return a.Key == q.Key })
		if q.Choice.Vital && !answered && (s.draft.Raised == nil || s.draft.Raised.Key != q.Key) {
			s.Answer(q.Answer)
			s.draft.Raised = &q
			d.focus(q)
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
			text, typed := s.typed[a.Key]
			delete(s.typed, a.Key)
			if a.Key.Who = to; typed {
				s.typed[a.Key] = text
			}
		}
		if j := slices.Index(a.Picks, from); j >= 0 {
			a.Picks = slices.Replace(slices.Clone(a.Picks), j, j+1, to)
		}
	}
}
