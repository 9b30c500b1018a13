package desk

import (
	"errors"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/app/audience"
	"bivouac/app/story"
	"bivouac/model"
)

// Sight is what this screen may show: everything or, while the secrets are hidden, what the players know.
func (s *State) Sight() app.Sight {
	if s.sight == nil {
		sight := s.table.Everything()
		if s.discreet {
			sight = app.PlayersSight(s.Players())
		}
		s.sight = &sight
	}
	return *s.sight
}

// Players is what the players know. If the journal can't be read, that is less than it would be.
func (s *State) Players() *audience.View {
	players, err := s.table.Players()
	if err != nil {
		s.Notice = Notice{Text: Sentence(err), Problem: true}
	}
	return players
}

// Discreet reports whether the secrets are hidden, for when the players can see this screen.
func (s *State) Discreet() bool { return s.discreet }

// SetDiscreet hides or shows the secrets.
func (s *State) SetDiscreet(on bool) {
	s.discreet = on
	s.jotting.follow(on)
	s.changed()
}

// Privately does what can only be done with the whole campaign in sight.
func (s *State) Privately(do func()) {
	if s.discreet {
		s.Say("Show the secrets first: this would put them on the screen.")
		return
	}
	do()
}

// Labels name what Undo and Redo would do; each is empty if there is nothing. A label can name a secret.
func (s *State) Labels() (undo, redo string) {
	undo, redo = s.table.Labels()
	for _, label := range []*string{&undo, &redo} {
		if s.discreet && *label != "" {
			*label = "an action"
		}
	}
	return undo, redo
}

var errSecret = errors.New("that can't be done just now. Show the secrets to read why")

// Seen is a sheet's preview, as far as it may be shown.
type Seen struct {
	model.Outcome
	Err error
}

// Seen is the sheet's preview. While the secrets are hidden, the command is run again
// on the campaign that the players know, so that no question, total or refusal can
// give one away. What is saved is always the true outcome.
func (s *State) Seen(sheet *Sheet) Seen {
	truth := sheet.draft
	if !s.discreet {
		return Seen{truth.Outcome, truth.Err}
	}
	if known := s.Campaign(); sheet.seenIn != known {
		sheet.seenIn = known
		sheet.seen.Outcome, sheet.seen.Err = model.Run(known, truth.Request)
		sheet.seen.Facts = slices.DeleteFunc(sheet.seen.Facts, func(f model.Fact) bool { return f.Secret })
	}
	seen := sheet.seen
	switch {
	case truth.Err == nil:
		seen.Err = nil
	case isRule(truth.Err) && !isRule(seen.Err):
		seen.Err = &model.Forbidden{Cause: errSecret.Error()}
	case seen.Err == nil:
		seen.Err = errSecret
	}
	return seen
}

// announce makes sure that a death, or a stop short of what was asked, isn't missed.
func (d Desk) announce(facts []model.Fact) {
	var news []string
	for i, f := range facts {
		afterStop := i > 0 && facts[i-1].Kind == model.Stopped
		switch {
		case f.Kind != model.Died && f.Kind != model.Stopped && !afterStop:
		case !d.discreet:
			news = append(news, d.table.Teller().Tell(&f, story.Past).Text)
		case f.Kind == model.Stopped:
			news = append(news, "Time stopped early.")
		default:
			if e, known := d.Players().Admit(&app.Entry{Fact: f}); known {
				news = append(news, d.Players().Tell(e).Sentence)
			}
		}
	}
	if len(news) > 0 {
		d.Say(strings.Join(news, " "))
	}
}
