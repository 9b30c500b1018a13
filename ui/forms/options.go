package forms

import (
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// Options opens the options and rulings of one character's coming watch. Each
// change shows in the preview at once.
func Options(d desk.Desk, who model.ID) {
	layer := &w.Layer{Width: 420}
	layer.Confirm = layer.Close
	layer.View = func() w.Node {
		ch := d.Scene().Party.Member(who)
		if ch == nil {
			return nil
		}
		body := w.Column().Gap(10)
		for _, option := range d.Options(ch) {
			f := option.Field
			text := d.Option(ch, f)
			problem := desk.Sentence(d.OptionNamed(ch, f.Key).Set(text))
			body.Add(Field(d.Win, f, text, problem, func(text string) { d.SetOption(f, text, ch) }))
		}
		if len(d.Options(ch)) == 0 {
			body.Add(w.Text("This activity has nothing to set in this watch.").Wrap())
		}
		return w.Frame(ch.Name+": "+string(d.Actor(ch).Activity), "For this watch only. What overrules a rule is journalled as a ruling.",
			body, w.Primary("Done", layer.Close))
	}
	d.Win.Popover(layer)
}

// EditPlace opens a known place's form.
func EditPlace(d desk.Desk, place model.Place) {
	f := For(d, "place", nil)
	f.Title, f.Verb.New = "Edit the place", func() model.Command { return &command.SetPlace{Name: place.Name, Renames: place.Name, Stay: true} }
	Offer(d, f)
}
