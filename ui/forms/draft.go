package forms

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
)

// typedForm is what the GM has put into a form, over what it opened with.
type typedForm struct {
	Texts   []form.Setting      `json:"texts,omitempty"`
	Lists   map[string][]string `json:"lists,omitempty"`
	Reason  string              `json:"reason,omitempty"`
	Hidden  bool                `json:"hidden,omitempty"`
	More    bool                `json:"more,omitempty"`
	Answers []model.Answer      `json:"answers,omitempty"`
	Dice    []typedDie          `json:"dice,omitempty"`
}

type typedDie struct {
	Key  model.Key `json:"key"`
	Text string    `json:"text"`
}

// subject names what the form was opened on. Call it before anything is typed.
func (o *openForm) subject() []any {
	// A new event is given the watch in play, which mustn't lose it its draft by passing.
	parts := []any{o.Verb.Do, o.Title, o.Hidden, fmt.Sprintf("%+v", o.Verb.New()), form.Without(o.Given, "watch"), o.Who.Ref(), Names(o.Others), o.Picked}
	ofParty := o.Who == nil
	for _, f := range o.fields {
		if f.Key == "name" || f.Key == "title" {
			parts = append(parts, f.Value.String())
		}
		if _, prose := form.Kind(f.Value).(form.Prose); prose { // an event, a place or a recap is the whole campaign's
			ofParty = false
		}
	}
	if ofParty {
		parts = append(parts, o.Scene().Party.ID)
	}
	return parts
}

// keep takes up the form's draft, if it has one, and keeps it from now on.
func (o *openForm) keep() {
	o.draft = desk.DraftOf[typedForm](o.State, o.subject()...)
	if t, found := o.draft.Take(); found {
		for _, s := range t.Texts {
			o.Given = form.With(o.Given, s.Key, s.Text)
		}
		for _, die := range t.Dice {
			o.sheet.Typed[die.Key] = die.Text
		}
		maps.Copy(o.lists, t.Lists)
		request := o.sheet.Request()
		request.Reason, request.Hidden, request.Answers, o.more = cmp.Or(request.Reason, t.Reason), t.Hidden, slices.Clone(t.Answers), t.More
		o.update()
	}
	o.draft.Keep(&o.layer, o.typed, func() { prepare(o.Desk, o.opened).show() })
}

func (o *openForm) typed() (typedForm, bool) {
	request := o.sheet.Request()
	t := typedForm{Lists: maps.Clone(o.lists), Reason: request.Reason, Hidden: request.Hidden, More: o.more, Answers: slices.Clone(request.Answers)}
	t.Texts = slices.DeleteFunc(slices.Clone(o.Given), func(s form.Setting) bool {
		return slices.Contains(o.opened.Given, s) || s.Key == "who" && o.Who != nil
	})
	for _, a := range t.Answers {
		if text := o.sheet.Typed[a.Key]; text != "" {
			t.Dice = append(t.Dice, typedDie{a.Key, text})
		}
	}
	return t, len(t.Texts)+len(t.Answers) > 0 || len(t.Lists) > min(1, len(o.Picked)) || t.Reason != "" || t.Hidden != o.Hidden
}
