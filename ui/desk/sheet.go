package desk

import (
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/app/story"
	"bivouac/model"
)

// Sheet is a draft with the text that has been typed for its dice.
type Sheet struct {
	*app.Draft
	typed map[model.Key]string
}

// NewSheet makes a sheet for a draft.
func NewSheet(draft *app.Draft) *Sheet { return &Sheet{Draft: draft, typed: map[model.Key]string{}} }

// misread is why the text typed for a die isn't one of its faces.
func (s *Sheet) misread(q model.Question) error {
	_, err := q.Read(s.typed[q.Key])
	return err
}

// Play commits the sheet, and reports whether it did. A mistyped die stops it,
// since rolling in its place would take the die from the player.
func (d Desk) Play(s *Sheet) bool {
	if i := slices.IndexFunc(s.Outcome.Questions, func(q model.Question) bool { return s.misread(q) != nil }); i >= 0 {
		s.Raised = &s.Outcome.Questions[i]
		d.focus(*s.Raised)
		return false
	}
	if s.Err != nil {
		return false
	}
	played, err := s.Play()
	if s.Raised != nil {
		d.focus(*s.Raised)
	}
	if d.Report(err); played {
		d.announce(s.Played.Facts)
	}
	return played
}

// announce makes sure that a death, or a stop short of what was asked, isn't missed.
func (d Desk) announce(facts []model.Fact) {
	var news []string
	for i, f := range facts {
		if f.Kind == model.Stopped && d.Discreet {
			news = append(news, "Time stopped early.")
		}
		afterStop := i > 0 && facts[i-1].Kind == model.Stopped
		if (f.Kind == model.Died || f.Kind == model.Stopped || afterStop) && !d.Hides(app.Entry{Fact: f}) {
			news = append(news, d.Table.Teller().Tell(&f, story.Past).Text)
		}
	}
	if len(news) > 0 {
		d.Say(strings.Join(news, " "))
	}
}

// Unheeded stops a sheet, once, at a death that the GM hasn't answered for, and
// reports whether it did. Someone pressing the key through quiet watches mustn't
// kill a character by habit (M13).
func (d Desk) Unheeded(s *Sheet) bool {
	for _, q := range s.Outcome.Questions {
		answered := slices.ContainsFunc(s.Request.Answers, func(a model.Answer) bool { return a.Key == q.Key })
		if q.Choice.Vital && !answered && (s.Raised == nil || s.Raised.Key != q.Key) {
			s.Answer(q.Answer)
			s.Raised = &q
			d.focus(q)
			return true
		}
	}
	return false
}

// forgetDeaths has any death on the sheet asked about afresh.
func (s *Sheet) forgetDeaths() {
	s.Raised = nil
	s.Request.Answers = slices.DeleteFunc(s.Request.Answers, func(a model.Answer) bool {
		return slices.ContainsFunc(s.Outcome.Questions, func(q model.Question) bool { return q.Choice.Vital && q.Key == a.Key })
	})
}

// forgetAverted stops waiting on a question that has gone, so that a death which comes back is asked about afresh.
func (s *Sheet) forgetAverted() {
	raised := s.Raised
	if raised == nil || s.Err != nil || slices.ContainsFunc(s.Outcome.Questions, func(q model.Question) bool { return q.Key == raised.Key }) {
		return
	}
	if s.Raised = nil; raised.Choice.Vital {
		s.Request.Answers = slices.DeleteFunc(s.Request.Answers, func(a model.Answer) bool { return a.Key == raised.Key })
	}
}

// rename moves a character's dice and choices to their new name.
func (s *Sheet) rename(from, to string) {
	for i := range s.Request.Answers {
		a := &s.Request.Answers[i]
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
