package forms

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

// The widths of a field in a form: a third of it, two thirds, and all.
const (
	narrow = 164
	wide   = 340
	full   = 2000
)

// Field draws a field under its label, with any problem beside it. It switches
// on the kind of value, never on what the value means.
func Field(win *w.Window, f form.Field, text, problem string, set func(string)) w.Node {
	if _, toggle := form.Kind(f.Value).(form.Toggle); toggle {
		return w.Column(w.Row(Control(win, f, f.Label, text, set)), w.Problem(problem)).Gap(4)
	}
	return labelled(f, widthOf(f), Control(win, f, f.Label, text, set), problem)
}

func labelled(f form.Field, width float32, control w.Node, problem string) w.Node {
	return w.Column(w.Small(f.Label), control, w.Problem(problem)).Gap(3).Size(width, 0)
}

func widthOf(f form.Field) float32 {
	switch form.Kind(f.Value).(type) {
	case form.Prose, *form.Counts:
		return full
	}
	switch {
	case len(f.Options) > 0:
		return full
	case len(f.Hint) > 20, f.Key == "name", f.Key == "title", f.Key == "date", f.Key == "campaign", f.Key == "to":
		return wide
	}
	return narrow
}

// Control draws just a field's control. The key names it within its view.
func Control(win *w.Window, f form.Field, key, text string, set func(string)) w.Node {
	input := w.Input{Key: key, Text: text, Hint: f.Hint, Changed: set}
	switch form.Kind(f.Value).(type) {
	case form.Toggle:
		on, _ := form.ParseBool(text)
		return w.Switch(f.Label, on, func() { set(strconv.FormatBool(!on)) })
	case form.Prose:
		input.Lines = 4
	case *form.Counts:
		return w.Column(input, w.Flow(w.Each(f.Options, func(o form.Option) w.Node {
			return w.Quiet("plus", o.Label, func() { set(strings.TrimLeft(strings.TrimRight(text, ", ")+", "+o.Value, ", ")) }).Size(0, 24).Pad(0, 7).Toggles()
		})...).Gap(4).Group()).Gap(5)
	}
	switch {
	case len(f.Options) == 0:
		return input
	case f.Open:
		return w.Column(input, Choose(win, f.Options, text, set)).Gap(6)
	}
	return Choose(win, f.Options, text, set)
}

// Choose offers options side by side or, if they are many, in a menu.
func Choose(win *w.Window, options []form.Option, value string, set func(string)) w.Node {
	length := 0
	for _, o := range options {
		length += len(o.Label) + 4
	}
	if length > 210 {
		return Dropdown(win, options, value, set).Size(wide, 32)
	}
	return w.Flow(w.Each(options, func(o form.Option) w.Node {
		return w.Pick("", o.Label, strings.EqualFold(o.Value, value), func() { set(o.Value) })
	})...).Group()
}

// Dropdown offers options in a menu.
func Dropdown(win *w.Window, options []form.Option, value string, set func(string)) *w.Box {
	shown := "Choose…"
	items := make([]w.Item, len(options))
	for i, o := range options {
		items[i] = w.Item{Label: o.Label, Checked: strings.EqualFold(o.Value, value), Do: func() { set(o.Value) }}
		if items[i].Checked {
			shown = o.Label
		}
		if o.Label == "" {
			items[i].Label = "None"
		}
	}
	return w.Dropdown("", shown, func() { win.Menu(280, items...) })
}

// several draws a list whose entries are picked from options.
func several(f form.Field, picked []string, problem string, set func([]string)) w.Node {
	options := slices.Clone(f.Options)
	for _, value := range picked {
		if !slices.ContainsFunc(options, func(o form.Option) bool { return o.Value == value }) {
			options = append(options, form.Option{Value: value, Label: value})
		}
	}
	var all []string
	for _, o := range options {
		all = append(all, o.Value)
	}
	sweep := w.Quiet("", "All", func() { set(all) })
	if len(picked) > 0 {
		sweep = w.Quiet("", "None", func() { set([]string{}) })
	}
	return labelled(f, full, w.Flow(w.Each(options, func(o form.Option) w.Node {
		i := slices.Index(picked, o.Value)
		return w.Switch(o.Label, i >= 0, func() {
			if i >= 0 {
				set(slices.Delete(slices.Clone(picked), i, i+1))
			} else {
				set(append(slices.Clone(picked), o.Value))
			}
		})
	})...).Add(w.If(len(options) > 6 && !f.Open, sweep.Size(0, 26).Toggles())).Group(), problem)
}
