package forms

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// Filter narrows a view of the journal to a party, a character and some days.
type Filter struct {
	Who      model.ID
	From, To string // a day's number, or a date
	Everyone bool   // every party, not just the one in hand
}

// Key tells one setting of the filter from another.
func (f Filter) Key() string { return fmt.Sprint(f) }

// day reads a day of the campaign from its number or its date. Empty text is 0.
func day(c *model.Campaign, text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	if n, err := form.ParseInt(text, 1, 1<<30); err == nil {
		return n, nil
	}
	date, err := c.Calendar.ParseNear(text, c.Date(c.Leader().Now))
	if err != nil {
		return 0, fmt.Errorf("give a day's number or a date: %w", err)
	}
	return max(1, c.TimeOf(date).Day()), nil
}

// Query is the filter as a query, and what is wrong with its days, which are then left out.
func (f Filter) Query(d desk.Desk) (q app.Query, err error) {
	if q.Who = f.Who; !f.Everyone && f.Who == (model.ID{}) && len(d.Campaign().Parties) > 1 {
		q.Parties = d.Scene().Party.Lineage()
	}
	from, errFrom := day(d.Campaign(), f.From)
	to, errTo := day(d.Campaign(), f.To)
	if q.From = model.DayStart(max(1, from)); to > 0 {
		q.To = model.DayStart(to + 1)
	}
	return q, cmp.Or(errFrom, errTo)
}

// Controls draws the filter.
func (f *Filter) Controls(d desk.Desk) []w.Node {
	people := []form.Option{{Value: model.ID{}.String(), Label: "Everyone"}}
	ids := map[string]model.ID{}
	for _, p := range d.Campaign().Parties {
		for _, ch := range p.Members {
			people, ids[ch.ID.String()] = append(people, form.Option{Value: ch.ID.String(), Label: ch.Name}), ch.ID
		}
	}
	return slices.Concat(
		[]w.Node{Dropdown(d.Win, people, f.Who.String(), func(id string) { f.Who = ids[id] }).Size(150, 32).Named("Character")},
		f.Days(d),
		[]w.Node{f.Parties(d)},
	)
}

// Parties draws just the switch that takes in every party.
func (f *Filter) Parties(d desk.Desk) w.Node {
	return w.If(len(d.Campaign().Parties) > 1, w.Switch("All parties", f.Everyone, func() { f.Everyone = !f.Everyone }))
}

// Days draws just the filter's first and last days.
func (f *Filter) Days(d desk.Desk) []w.Node {
	_, err := f.Query(d)
	return []w.Node{
		w.Input{Key: "From day", Text: f.From, Hint: "From day", Width: 88, Changed: func(text string) { f.From = text }},
		w.Input{Key: "To day", Text: f.To, Hint: "To day", Width: 88, Changed: func(text string) { f.To = text }},
		w.Problem(desk.Sentence(err)),
	}
}
