// Package forms asks the GM for things: a verb's fields, a sheet's dice and choices,
// a filter, a yes or no.
package forms

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/app/plan"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// Form asks for a command's fields and previews it as they are typed. Every
// verb of every game gets its dialog from here.
type Form struct {
	Verb   model.Verb
	Who    *model.Character
	Others []*model.Character // to whom the same is done as to Who
	Given  []form.Setting     // filled in already
	Picked []string           // for a verb whose "who" is a list
	// Beside, if it isn't nil, lays the fields out in one column, and says what stands beside each label.
	Beside func(f form.Field) w.Node
	Reason string
	// Told makes the reason public.
	Told    bool
	Hidden  bool     // it starts as secret from the players
	Title   string   // the verb's label, by default
	Confirm string   // the button's
	Blank   bool     // empty fields show their hints, not the command's defaults
	Buttons []w.Item // further actions, which close the form
	Done    func()
}

type openForm struct {
	desk.Desk
	Form
	opened   Form // as it was before anything was typed
	draft    *desk.Draft[typedForm]
	layer    w.Layer
	sheet    *plan.Sheet
	fields   []form.Field
	lists    map[string][]string
	problems map[string]string
	more     bool
	tried    bool
	state    *model.Campaign // what the fields were made for
}

// Offer opens a verb's form, or just does it if there is nothing to ask.
func Offer(d desk.Desk, f Form) {
	o := prepare(d, f)
	if slices.ContainsFunc(o.fields, func(f form.Field) bool { return !f.Fixed }) || !o.attempt() {
		o.show()
	}
}

// Show opens a verb's form, even if there is nothing in it but its preview.
func Show(d desk.Desk, f Form) { prepare(d, f).show() }

// Attempt does a verb with the fields given. Only if it is refused or raises a
// question does its form open.
func Attempt(d desk.Desk, f Form) {
	if o := prepare(d, f); !o.attempt() {
		o.tried = true
		o.show()
	}
}

// For is the form of a verb, with some fields filled in: key, text, key, text. The name
// comes from the program, never from the GM, so one that the campaign lacks is a bug.
func For(d desk.Desk, do string, who *model.Character, given ...string) Form {
	verb, err := command.Find(script.Verbs(d.Campaign()), do)
	if err != nil {
		panic(err)
	}
	f := Form{Verb: verb, Who: who}
	for pair := range slices.Chunk(given, 2) {
		f.Given = append(f.Given, form.Setting{Key: pair[0], Text: pair[1]})
	}
	return f
}

// ForEach is For, with the same done to each of several characters.
func ForEach(d desk.Desk, do string, who []*model.Character, given ...string) Form {
	f := For(d, do, who[0], given...)
	f.Others = who[1:]
	return f
}

// Names are some characters' names.
func Names(who []*model.Character) (names []string) {
	for _, ch := range who {
		names = append(names, ch.Name)
	}
	return names
}

// Saving offers what can be done for someone who is keeping time from passing.
func Saving(d desk.Desk, who *model.Character) []w.Item {
	return items(d, who, func(v model.Verb) bool { return v.Saves })
}

// Items offers the verbs of some scopes in a menu. One that isn't possible says why.
func Items(d desk.Desk, who *model.Character, scopes ...model.Scope) []w.Item {
	return items(d, who, func(v model.Verb) bool { return slices.Contains(scopes, v.Scope) })
}

func items(d desk.Desk, who *model.Character, offered func(model.Verb) bool) (items []w.Item) {
	for _, verb := range command.Verbs(d.Campaign()) {
		if offered(verb) {
			item := w.Item{Label: verb.Label, Do: func() { Offer(d, Form{Verb: verb, Who: who}) }}
			if why := command.Barred(verb, d.Scene().With(who)); why != "" {
				item.Note, item.Dim = form.Capital(why)+".", true
			}
			items = append(items, item)
		}
	}
	return items
}

func prepare(d desk.Desk, f Form) *openForm {
	o := &openForm{Desk: d, Form: f, opened: f, lists: map[string][]string{}, sheet: d.NewSheet(nil)}
	if f.Who != nil {
		o.Given = form.With(f.Given, "who", f.Who.Name)
	}
	if f.Picked != nil {
		o.lists["who"] = f.Picked
	}
	o.sheet.Request().Reason, o.sheet.Request().Hidden, o.more = strings.TrimSpace(f.Reason), f.Hidden, f.Hidden
	o.sheet.Request().PublicReason = f.Told
	o.update()
	return o
}

// who is the form's character as they now stand, or as they were if they have gone.
func (o *openForm) who() *model.Character {
	return cmp.Or(o.Scene().Party.Member(o.Who.Ref().ID), o.Who)
}

// fill makes a fresh command of what has been typed, for one character or none.
func (o *openForm) fill(who *model.Character, given []form.Setting) (model.Command, []form.Field) {
	c := o.Verb.New()
	fields := c.Fields(o.Scene().With(who))
	for _, f := range fields {
		text, isGiven := form.Lookup(given, f.Key)
		var err error
		if picked, ok := o.lists[f.Key]; ok {
			if list, direct := f.Value.(*form.List); direct {
				err = list.SetAll(picked)
			} else {
				err = f.Set(strings.Join(picked, ","))
			}
		} else if isGiven || f.Required && (o.Blank || f.Value.String() == "") {
			err = f.Set(text)
		}
		if err != nil {
			o.problems[f.Key] = desk.Sentence(err)
		}
	}
	return c, fields
}

// update previews what has been typed.
func (o *openForm) update() {
	var c model.Command
	o.state, o.problems = o.Campaign(), map[string]string{}
	if c, o.fields = o.fill(o.who(), o.Given); len(o.Others) > 0 {
		batch := &model.Batch{Commands: []model.Command{c}}
		for _, ch := range o.Others {
			same, _ := o.fill(ch, form.With(o.Given, "who", ch.Name))
			batch.Commands = append(batch.Commands, same)
		}
		c = batch
	}
	if o.sheet.Request().Command = c; len(o.problems) > 0 {
		return
	}
	o.sheet.Update()
	if bad, ok := errors.AsType[*form.Error](o.Seen(o.sheet).Err); ok {
		if f, err := form.Find(o.fields, bad.Key); err == nil && !f.Fixed {
			o.problems[f.Key], o.more = desk.Sentence(bad), o.more || f.More
		}
	}
}

func (o *openForm) attempt() bool {
	return len(o.problems) == 0 && !o.sheet.Asks() && o.play()
}

func (o *openForm) play() bool {
	if o.tried = true; len(o.problems) > 0 || !Play(o.Desk, o.sheet) {
		return false
	}
	if o.Notice.Text == "" && !o.Discreet() {
		o.Say(o.rolled())
	}
	if o.Done != nil {
		o.Done()
	}
	return true
}

// rolled tells of the first few checks that were left for Bivouac to roll, since the form closes on them.
func (o *openForm) rolled() string {
	var said []string
	for _, q := range o.sheet.Played().Questions {
		if q.Roll.Verdict != "" && q.Die.World == "" && len(said) < 4 && slices.ContainsFunc(o.sheet.Seen(nil).Questions, func(shown model.Question) bool { return shown.Key == q.Key && shown.Blank }) {
			said = append(said, fmt.Sprintf("%s's %s: %d, a %s.", q.Roller(), q.Die.What, q.Roll.Face, q.Roll.Verdict))
		}
	}
	return strings.Join(said, " ")
}

// Take takes up an offer: at once if it is ready, and otherwise through its form.
func Take(d desk.Desk, offer model.Offer, who *model.Character) {
	f := For(d, offer.Do, cmp.Or(who, d.Scene().Party.Member(offer.Who)))
	if f.Given = offer.Given; offer.Ready {
		Attempt(d, f)
		return
	}
	f.Title = offer.Label
	Offer(d, f)
}
