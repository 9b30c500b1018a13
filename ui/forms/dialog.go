package forms

import (
	"cmp"
	"slices"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func (o *openForm) show() {
	o.layer = w.Layer{Width: 560, View: o.draw, Inputs: slices.ContainsFunc(o.fields, o.shows(false)), Confirm: func() {
		if o.play() {
			o.draft.Discard()
		}
	}}
	o.keep()
	q := o.Seen(o.sheet).Questions
	if i := slices.IndexFunc(o.fields, func(f form.Field) bool { return takesText(f) && !f.Fixed && !f.More }); i >= 0 && (len(q) == 0 || !o.tried && len(o.opened.Given) == 0) {
		o.layer.Focus = o.fields[i].Label
	} else if len(q) > 0 && q[0].IsDie() {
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
	if !o.tried && text == "" && (f.Required || len(o.Given) < 2) {
		problem = ""
	}
	if list, ok := form.Kind(f.Value).(*form.List); ok && len(f.Options) > 0 {
		picked, touched := o.lists[f.Key]
		if !touched {
			picked = list.Entries()
		}
		return several(f, picked, problem, func(picked []string) {
			o.lists[f.Key] = picked
			o.changed()
		})
	}
	if !given && (!o.Blank || !takesText(f)) {
		text = f.Value.String()
	}
	set := func(text string) {
		o.Given = form.With(o.Given, f.Key, text)
		o.changed()
	}
	if o.Beside != nil {
		line := w.Row(w.Row(w.Text(f.Label).Bold()).Size(narrow, 0), w.Row(o.Beside(f)).Size(90, 0), w.Column(Control(o.Win, f, f.Label, text, set)).Grow())
		return w.Column(line, w.Problem(problem)).Size(full, 0)
	}
	return Field(o.Win, f, text, problem, set)
}

func (o *openForm) changed() {
	o.sheet.Request().Overrule = false
	o.update()
}

// shows picks the usual fields, or the further ones.
func (o *openForm) shows(more bool) func(form.Field) bool {
	return func(f form.Field) bool { return f.More == more && !f.Fixed && (f.Key != "who" || o.Who == nil) }
}

func (o *openForm) showMore() {
	o.more = true
	first := "Reason"
	if i := slices.IndexFunc(o.fields, func(f form.Field) bool { return f.More && takesText(f) && len(f.Options) == 0 }); i >= 0 {
		first = o.fields[i].Label
	}
	o.Win.Focus(first)
}

// group lays out the usual fields, or the further ones. Switches get lines of their own.
func (o *openForm) group(more bool) *w.Box {
	fields := w.Flow().Gap(10).Across(w.Start)
	var switches *w.Box
	for _, f := range o.fields {
		if !o.shows(more)(f) {
			continue
		}
		if _, toggle := form.Kind(f.Value).(form.Toggle); !toggle {
			fields.Add(o.field(f))
			switches = nil
			continue
		}
		if switches == nil {
			switches = w.Flow().Across(w.Start).Size(full, 0)
			fields.Add(switches)
		}
		switches.Add(o.field(f))
	}
	return fields
}

// PublicReason labels the switch that puts an action's reason in the players' summary.
const PublicReason = "Tell the players the reason"

func (o *openForm) draw() w.Node {
	if o.state != o.Campaign() {
		o.update()
	}
	refusal := o.Seen(o.sheet).Err
	usual, further := o.group(false), o.group(true)
	request := o.sheet.Request()
	hiding, hidden := o.secrecy()
	further.Add(w.Row(
		w.Column(w.Input{Key: "Reason", Text: request.Reason, Hint: "A reason, for the journal", Changed: func(text string) {
			request.Reason = text
			o.update()
		}}).Grow(),
		hiding,
	))
	if request.Reason != "" && hidden == "" {
		further.Add(w.Row(w.Switch(PublicReason, request.PublicReason, func() {
			request.PublicReason = !request.PublicReason
			o.update()
		})).Size(full, 0))
	}
	result := w.Column().Gap(8)
	if len(o.problems) == 0 && (o.tried || refusal == nil || len(o.Given) > 1 || plan.IsRule(refusal)) {
		result.Add(Refusal(o.Desk, o.sheet)).Add(Questions(o.Desk, o.sheet, DieNote, nil)...).Add(Preview(o.Desk, o.sheet, ""))
	}
	if why := command.Barred(o.Verb, o.Scene().With(o.who())); why != "" && len(o.problems) > 0 { // otherwise the refusal says it
		result.Add(w.Problem(form.Capital(why) + "."))
	}
	buttons := []w.Node{w.If(!o.more, w.Button("", "More…", o.showMore))}
	for _, item := range o.Buttons {
		buttons = append(buttons, w.Button(item.Icon, item.Label, func() {
			o.layer.Close()
			item.Do()
		}))
	}
	title := cmp.Or(o.Title, o.Verb.Label)
	if o.Who != nil {
		title += ": " + form.And(append([]string{o.Who.Name}, Names(o.Others)...))
	}
	confirm := w.Primary(cmp.Or(o.Confirm, "Apply")+" · Enter", o.layer.Confirm)
	if plan.IsRule(refusal) && len(o.problems) == 0 {
		confirm = w.Dimmed("", cmp.Or(o.Confirm, "Apply"), nil)
	}
	return w.Frame(title, o.Verb.About, w.Panes(w.Column(usual, w.If(o.more, further), w.If(hidden != "", w.Row(w.Icon("eye-off", 13, theme.Muted), w.Small(hidden).Wrap()).Gap(5))).Gap(10), result),
		append(buttons, w.Button("", "Cancel", o.draft.Discard), confirm)...)
}

// secrecy is the switch that hides the action, unless that can't be hidden or has a switch
// of its own among its fields; and, while either is on, what the players then get to see.
func (o *openForm) secrecy() (control w.Node, hidden string) {
	request := o.sheet.Request()
	command, hideable := model.Hiding(request.Command)
	if !hideable {
		return nil, ""
	}
	on := request.Hidden
	if own, err := form.Find(o.fields, form.SecretKey); err == nil {
		on, _ = form.ParseBool(own.Value.String())
	} else {
		control = w.Switch(form.SecretLabel, on, func() {
			request.Hidden = !on
			o.update()
		})
	}
	if on {
		hidden = command.Hides()
	}
	return control, hidden
}
