package command

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Watch plays one watch. Whoever has no order follows their standing one.
type Watch struct {
	model.Unseen
	All  model.Order
	Each []*Assignment
}

// Assignment is one character's order, as it was typed. Without an activity, it has that of everyone's.
type Assignment struct {
	Who string
	model.Order
}

// Fields are everyone's order, and the exceptions by name.
func (c *Watch) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "all", Label: "Everyone", Value: orderValue{&c.All}}, {Key: "each", Label: "Except", Value: assignments{&c.Each}}}
}

// orderValue is an activity or, in parts, an activity and its options.
type orderValue struct{ *model.Order }

func (o orderValue) String() string { return string(o.Activity) }

func (o orderValue) Set(text string) error {
	o.Activity = model.Activity(strings.ToLower(strings.TrimSpace(text)))
	return nil
}

func (o orderValue) Part(key string) (form.Value, error) {
	if key == "activity" {
		return form.Func{Get: o.String, Put: o.Set}, nil
	}
	return form.Func{Get: o.String, Put: func(text string) error {
		o.Options = form.With(o.Options, key, text)
		return nil
	}}, nil
}

// assignments has an order for each name.
type assignments struct{ to *[]*Assignment }

func (assignments) String() string   { return "" }
func (assignments) Set(string) error { return errors.New("this needs a JSON object, in braces") }

func (a assignments) Part(who string) (form.Value, error) {
	name, _ := form.ParseLine(who)
	if slices.ContainsFunc(*a.to, func(other *Assignment) bool { return strings.EqualFold(other.Who, name) }) {
		return nil, errors.New("this is given twice")
	}
	added := &Assignment{Who: name}
	*a.to = append(*a.to, added)
	return orderValue{&added.Order}, nil
}

// Run plays the watch.
func (c *Watch) Run(t *model.Turn) {
	parse := func(key string, ch *model.Character, typed model.Order) model.Order {
		order, err := t.Scene(ch).ParseOrder(typed)
		if err != nil {
			t.Fail(form.Errorf(key, "%s", err))
		}
		return order
	}
	all, each := parse("all", nil, c.All), map[*model.Character]model.Order{}
	for _, a := range c.Each {
		ch := t.Member("each", a.Who)
		each[ch] = parse("each", ch, model.Order{Activity: cmp.Or(a.Activity, all.Activity), Options: a.Options})
	}
	if t.Failed() {
		return
	}
	t.PlayWatch(func(ch *model.Character) model.Order {
		if order, given := each[ch]; given {
			return order
		}
		return all
	})
	t.Label = model.WatchTitle(t.Actors)
}
