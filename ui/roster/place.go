package roster

import (
	"strconv"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

func (v *View) placeBar() w.Node {
	place := v.Scene().Place()
	bar := w.Flow(w.Dropdown("map-pin", place.Name, v.places).Size(220, 32).Named("Place"))
	for _, f := range place.Properties() {
		on, _ := form.ParseBool(f.Value.String())
		bar.Add(w.Switch(f.Label, on, func() { v.toggle(f.Key) }))
	}
	return w.Row(bar.Gap(7).Grow(), w.Button("plus", "Character", v.add)).Across(w.Start)
}

// toggle turns one of the place's properties on or off.
func (v *View) toggle(key string) {
	place := v.Scene().Place()
	f, err := form.Find(place.Properties(), key)
	if err == nil {
		on, _ := form.ParseBool(f.Value.String())
		err = f.Set(strconv.FormatBool(!on))
	}
	if v.Report(err); err == nil {
		v.Do(&command.SetPlace{Place: place})
	}
}

func (v *View) places() {
	here := v.Scene().Place()
	items := []w.Item{
		{Label: "New place…", Icon: "plus", Do: v.newPlace},
		{Label: "Edit " + here.Name + "…", Icon: "pencil", Do: func() { v.editPlace(here) }},
		{},
	}
	for _, place := range v.Campaign().Places {
		items = append(items, w.Item{Label: place.Name, Note: place.Describe(), Checked: place == here, Do: func() { v.Do(&command.Go{Name: place.Name}) }})
	}
	if len(v.Campaign().Places) > 1 {
		items = append(items, w.Item{}, w.Item{Label: "Forget a place…", Icon: "trash-2", Do: func() { v.Offer(v.FormFor("forget-place", nil)) }})
	}
	v.Win.Menu(320, items...)
}

func (v *View) editPlace(place model.Place) {
	f := v.FormFor("place", nil)
	f.Title, f.Verb.New = "Edit the place", func() model.Command { return &command.SetPlace{Place: place, Renames: place.Name} }
	v.Offer(f)
}

func (v *View) newPlace() {
	f := v.FormFor("place", nil)
	f.Confirm, f.Verb.New = "Go there", func() model.Command { return &command.SetPlace{Fresh: true} }
	v.Offer(f)
}
