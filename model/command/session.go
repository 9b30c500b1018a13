package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// StartSession begins an evening at the table, ending any that is open.
type StartSession struct{ Title string }

// Fields are the session's title.
func (c *StartSession) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "title", Label: "Title", Value: form.Line(&c.Title)}}
}

// Run starts it.
func (c *StartSession) Run(t *model.Turn) {
	t.Label = "starting the session"
	sessions := slices.Clone(t.Campaign.Sessions)
	if n := len(sessions); n > 0 {
		sessions[n-1].Open = false
	}
	sessions = append(sessions, model.Session{Number: len(sessions) + 1, Title: c.Title, Open: true})
	t.Campaign.Sessions = sessions
	t.Arrange("Session %d begins", len(sessions))
}

// EditSession gives a session its title and recap.
type EditSession struct {
	Number       int // 0 is the latest
	Title, Recap form.Maybe[string]
}

// Fields are the session's title and recap.
func (c *EditSession) Fields(model.Scene) []form.Field {
	text := func(to *form.Maybe[string], of form.Value) form.Func {
		return form.Func{Get: of.String, Put: func(text string) error {
			to.Given = true
			return of.Set(text)
		}}
	}
	return []form.Field{
		{Key: "number", Label: "Session", Value: form.Amount(&c.Number, 1, form.MaxCount), Fixed: true},
		{Key: "title", Label: "Title", Value: text(&c.Title, form.Line(&c.Title.Value))},
		{Key: "recap", Label: "Recap", Value: form.Prose{Func: text(&c.Recap, form.Text(&c.Recap.Value))}},
	}
}

// Run saves them.
func (c *EditSession) Run(t *model.Turn) {
	t.Label = "session's title and recap"
	if s := c.apply(t); s != nil {
		t.Arrange("Session %d has a new title or recap", s.Number)
	}
}

func (c *EditSession) apply(t *model.Turn) *model.Session {
	sessions, number := slices.Clone(t.Campaign.Sessions), c.Number
	if number == 0 {
		number = len(sessions)
	}
	if number < 1 || number > len(sessions) {
		t.Refuse("there is no such session; %d have been started", len(sessions))
		return nil
	}
	s := &sessions[number-1]
	s.Title, s.Recap = c.Title.Or(s.Title), c.Recap.Or(s.Recap)
	t.Campaign.Sessions = sessions
	return s
}

// EndSession ends the evening, and may give it its title and recap.
type EndSession struct{ EditSession }

// Fields are the title and recap.
func (c *EndSession) Fields(s model.Scene) []form.Field {
	return slices.DeleteFunc(c.EditSession.Fields(s), func(f form.Field) bool { return f.Key == "number" })
}

// Run ends it.
func (c *EndSession) Run(t *model.Turn) {
	t.Label = "ending the session"
	if t.Campaign.OpenSession() == 0 {
		t.Refuse("no session is being played")
		return
	}
	s := c.apply(t)
	s.Open = false
	t.Arrange("Session %d ends", s.Number)
}
