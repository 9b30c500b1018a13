package desk

import (
	"strings"

	"bivouac/app"
	"bivouac/app/audience"
	"bivouac/app/plan"
	"bivouac/app/story"
	"bivouac/model"
)

// Sight is what this screen may show: everything or, while the secrets are hidden, what the players know.
func (s *State) Sight() app.Sight {
	if s.sight == nil {
		sight := s.table.Everything()
		if s.discreet {
			sight = s.table.PlayersSight(s.Players())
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

// Seen is a sheet's preview, as far as it may be shown.
func (s *State) Seen(sheet *plan.Sheet) plan.Seen {
	if s.discreet {
		return sheet.Seen(s.Campaign())
	}
	return sheet.Seen(nil)
}

// Announce makes sure that a death, or a stop short of what was asked, isn't missed. It follows
// whoever has gone to another party.
func (d Desk) Announce(facts []model.Fact) {
	var news []string
	for i, f := range facts {
		if f.Kind == model.Regrouped {
			d.Follow(f.Party)
		}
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
