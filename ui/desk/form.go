package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

// Form asks for a command's fields and previews it as they are typed. Every
// verb of every game gets its dialog from here.
type Form struct {
	Verb    model.Verb
	Who     *model.Character
	Given   []form.Setting // filled in already
	Reason  string
	Title   string   // the verb's label, by default
	Confirm string   // the button's
	Blank   bool     // empty fields show their hints, not the command's defaults
	Buttons []w.Item // further actions, which close the form
	Done    func()
}

type openForm struct {
	Desk
	Form
	layer    w.Layer
	sheet    *Sheet
	fields   []form.Field
	lists    map[string][]string
	problems map[string]string
	more     bool
	tried    bool
	state    *model.Campaign // what the fields were made for
}

// Offer opens a verb's form, or just does it if there is nothing to ask.
func (d Desk) Offer(f Form) {
	o := d.prepare(f)
	if slices.ContainsFunc(o.fields, func(f form.Field) bool { return !f.Fixed }) || !o.attempt() {
		o.show()
	}
}

// Attempt does a verb with the fields given. Only if it is refused or raises a
// question does its form open.
func (d Desk) Attempt(f Form) {
	if o := d.prepare(f); !o.attempt() {
		o.tried = true
		o.show()
	}
}

// FormFor is the form of a verb that every game has, with some fields filled in: key, text, key, text.
func (s *State) FormFor(do string, who *model.Character, given ...string) Form {
	verb, _ := s.Verb(do)
	f := Form{Verb: verb, Who: who}
	for pair := range slices.Chunk(given, 2) {
		f.Given = append(f.Given, form.Setting{Key: pair[0], Text: pair[1]})
	}
	return f
}

// Items offers the verbs of some scopes in a menu. One that isn't possible says why.
func (d Desk) Items(who *model.Character, scopes ...model.Scope) (items []w.Item) {
	for _, verb := range command.Verbs(d.Campaign()) {
		if slices.Contains(scopes, verb.Scope) {
			item := w.Item{Label: verb.Label, Do: func() { d.Offer(Form{Verb: verb, Who: who}) }}
			if why := command.Barred(verb, d.Scene().With(who)); why != "" {
				item.Note, item.Dim = form.Capital(why)+".", true
			}
			items = append(items, item)
		}
	}
	return items
}

func (d Desk) prepare(f Form) *openForm {
	o := &openForm{Desk: d, Form: f, lists: map[string][]string{}, sheet: NewSheet(d.Table.Draft(d.Scene().Party.ID, nil))}
	if f.Who != nil {
		o.Given = form.With(f.Given, "who", f.Who.Name)
	}
	o.sheet.Request.Reason = strings.TrimSpace(f.Reason)
	o.update()
	return o
}

// update makes a fresh command of what has been typed, and previews it.
func (o *openForm) update() {
	scene := o.Scene()
	if o.Who != nil {
		scene.Who = scene.Party.Member(o.Who.ID)
	}
	c := o.Verb.New()
	o.state, o.fields, o.problems = scene.Campaign, c.Fields(scene), map[string]string{}
	for _, f := range o.fields {
		text, given := form.Lookup(o.Given, f.Key)
		var err error
		if picked, ok := o.lists[f.Key]; ok {
			if list, direct := f.Value.(*form.List); direct {
				err = list.SetAll(picked)
			} else {
				err = f.Set(strings.Join(picked, ","))
			}
		} else if given || f.Required && (o.Blank || f.Value.String() == "") {
			err = f.Set(text)
		}
		if err != nil {
			o.problems[f.Key] = Sentence(err)
		}
	}
	if o.sheet.Request.Command = c; len(o.problems) > 0 {
		return
	}
	o.sheet.Update()
	if bad, ok := errors.AsType[*form.Error](o.sheet.Err); ok {
		if f, err := form.Find(o.fields, bad.Key); err == nil && !f.Fixed {
			o.problems[f.Key], o.more = Sentence(bad), o.more || f.More
		}
	}
}

func (o *openForm) attempt() bool {
	return len(o.problems) == 0 && len(o.sheet.Outcome.Questions) == 0 && o.play()
}

func (o *openForm) play() bool {
	if o.tried = true; len(o.problems) > 0 || !o.Play(o.sheet) {
		return false
	}
	if party := o.sheet.Request.Party; o.Campaign().Party(party).ID != party { // the party in hand was merged away
		o.Follow(o.sheet.Outcome.Party)
	}
	if i := slices.IndexFunc(o.sheet.Outcome.Facts, func(f model.Fact) bool { return f.Kind == model.Stopped }); i >= 0 && !o.Discreet {
		o.Say("Stopped " + o.sheet.Outcome.Facts[i].Text + ".")
	}
	if o.Done != nil {
		o.Done()
	}
	return true
}

func (o *openForm) show() {
	o.layer = w.Layer{Width: 560, View: o.draw, Confirm: func() {
		if o.play() {
			o.layer.Close()
		}
	}}
	if i := slices.IndexFunc(o.fields, func(f form.Field) bool { return takesText(f) && !f.Fixed && !f.More }); i >= 0 && len(o.sheet.Outcome.Questions) == 0 {
		o.layer.Focus = o.fields[i].Label
	} else if q := o.sheet.Outcome.Questions; len(q) > 0 && q[0].IsDie() {
		o.layer.Focus = dieKey(q[0])
	}
	o.Win.Dialog(&o.layer)
}

func takesText(f form.Field) bool {
	_, toggle := form.Kind(f.Value).(form.Toggle)
	return !toggle && (len(f.Options) == 0 || f.Open)
}

func (o *openForm) field(f form.Field) w.Node {
	text, given := form.Lookup(o.Given, f.Key)
	problem := o.problems[f.Key]
	if !o.tried && text == "" {
		problem = ""
	}
	if list, ok := form.Kind(f.Value).(*form.List); ok && len(f.Options) > 0 {
		picked, touched := o.lists[f.Key]
		if !touched {
			picked = *list.To
		}
		return o.several(f, picked, problem, func(picked []string) {
			o.lists[f.Key] = picked
			o.changed()
		})
	}
	if !given && (!o.Blank || !takesText(f)) {
		text = f.Value.String()
	}
	return o.Field(f, text, problem, func(text string) {
		o.Given = form.With(o.Given, f.Key, text)
		o.changed()
	})
}

func (o *openForm) changed() {
	o.sheet.Request.Overrule = false
	o.update()
}

func (o *openForm) draw() w.Node {
	if o.state != o.Campaign() {
		o.update()
	}
	usual, further := w.Flow().Gap(10).Across(w.Start), w.Flow().Gap(10).Across(w.Start)
	for _, f := range o.fields {
		switch {
		case f.Fixed, f.Key == "who" && o.Who != nil:
		case f.More:
			further.Add(o.field(f))
		default:
			usual.Add(o.field(f))
		}
	}
	request := &o.sheet.Request
	further.Add(w.Row(
		w.Column(w.Input{Key: "Reason", Text: request.Reason, Hint: "A reason, for the journal", Changed: func(text string) {
			request.Reason = text
			o.update()
		}}).Grow(),
		w.Switch("Keep this from the players", request.Hidden, func() {
			request.Hidden = !request.Hidden
			o.update()
		}),
	))
	body := w.Column(usual, w.If(o.more, further)).Gap(10)
	if len(o.problems) == 0 && (o.tried || o.sheet.Err == nil || len(o.Given) > 1 || isRule(o.sheet.Err)) {
		body.Add(Refusal(o.sheet)).Add(o.Questions(o.sheet, DieNote)...).Add(o.Preview(o.sheet, ""))
	}
	buttons := []w.Node{w.If(!o.more, w.Button("", "More…", func() { o.more = true }))}
	for _, item := range o.Buttons {
		buttons = append(buttons, w.Button(item.Icon, item.Label, func() {
			o.layer.Close()
			item.Do()
		}))
	}
	title := cmp.Or(o.Title, o.Verb.Label)
	if o.Who != nil {
		title += ": " + o.Who.Name
	}
	return w.Frame(title, o.Verb.About, body,
		append(buttons, w.Button("", "Cancel", o.layer.Close), w.Primary(cmp.Or(o.Confirm, "Apply")+" · Enter", o.layer.Confirm))...)
}

func isRule(err error) bool {
	_, rule := errors.AsType[*model.Forbidden](err)
	return rule
}
