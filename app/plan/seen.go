package plan

import (
	"errors"
	"slices"

	"bivouac/model"
)

var errSecret = errors.New("that can't be done just now. Show the secrets to read why")

// Seen is a sheet's preview, as far as it may be shown.
type Seen struct {
	model.Outcome
	Err error
}

// Seen is the true preview if known is nil. Given the campaign that the players know, it runs
// the command again on that, so that no question, total or refusal can
// give one away. What is saved is always the true outcome.
func (s *Sheet) Seen(known *model.Campaign) Seen {
	truth := s.draft
	if known == nil {
		return Seen{truth.Outcome, truth.Err}
	}
	if s.seenIn != known {
		s.seenIn = known
		s.seen.Outcome, s.seen.Err = model.Run(known, truth.Request)
		s.seen.Questions = slices.DeleteFunc(s.seen.Questions, func(q model.Question) bool { return q.Die.Secret || q.Choice.Secret })
		s.seen.Facts = slices.DeleteFunc(s.seen.Facts, func(f model.Fact) bool { return f.Secret })
	}
	seen := s.seen
	switch {
	case truth.Err == nil:
		seen.Err = nil
	case IsRule(truth.Err) && !IsRule(seen.Err):
		seen.Err = &model.Forbidden{Cause: errSecret.Error()}
	case seen.Err == nil:
		seen.Err = errSecret
	}
	return seen
}

// IsRule reports whether a refusal is by the game's rules, and so can be overruled.
func IsRule(err error) bool {
	_, rule := errors.AsType[*model.Forbidden](err)
	return rule
}
