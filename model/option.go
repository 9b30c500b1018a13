package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Option is something that an order can say besides its activity. An order's
// options are parsed once, by Scene.ParseOrder, and rules then read them from the Actor.
type Option struct {
	Key, Label, Hint string
	Usual            string // its text when it isn't given; "true" or "false" makes it a switch
	// Choices are its values, for s.Who's order or, without one, for anybody's. It may be nil.
	Choices func(s Scene, o Order) []form.Option
	// Number reads its value if that is an amount, and gives its usual spelling. It may be nil.
	Number func(s Scene, text string) (n int64, spelt string, err error)
	// Offer says how the window offers it for s.Who's order.
	Offer func(s Scene, o Order) Prominence
	// Implied is the choice that leaving it out comes to for s.Who. It may be nil.
	Implied func(s Scene, o Order) string
	// Misfit says why giving it in this order is a slip. It may be nil.
	Misfit func(s Scene, o Order) string
	Ruling bool // giving it overrules the rules
	// Stands is its field among standing orders, if it can be one.
	Stands *Option
}

// Prominence is how the window offers an option.
type Prominence int

// The ways of offering.
const (
	NotOffered  Prominence = iota
	OnRequest              // among the character's options and rulings
	ForEveryone            // also as one switch on the watch sheet
	Prompted               // as a question on the watch sheet
)

// OfferIf is OnRequest or NotOffered.
func OfferIf(applies bool) Prominence {
	if applies {
		return OnRequest
	}
	return NotOffered
}

// During offers an option so, for an order of one of these activities.
func (p Prominence) During(activities ...Activity) func(Scene, Order) Prominence {
	return func(_ Scene, o Order) Prominence {
		if slices.Contains(activities, o.Activity) {
			return p
		}
		return NotOffered
	}
}

// Unless makes the Misfit of an option that only these activities have.
func Unless(misfit string, activities ...Activity) func(Scene, Order) string {
	return func(_ Scene, o Order) string {
		if slices.Contains(activities, o.Activity) {
			return ""
		}
		return misfit
	}
}

// Always offers an option for any order.
func Always(Scene, Order) Prominence { return OnRequest }

// Among makes fixed Choices.
func Among(options ...form.Option) func(Scene, Order) []form.Option {
	return func(Scene, Order) []form.Option { return options }
}

// Waived is the value of an option that spares a character a rule.
const Waived = "waived"

// Waiver makes the ruling that spares a character a rule.
func Waiver(key, label string, offer func(Scene, Order) Prominence) *Option {
	return &Option{Key: key, Label: label, Ruling: true, Offer: offer, Choices: Among(form.Option{Label: "By the rules"}, form.Option{Value: Waived, Label: "Waived"})}
}

// Count makes a Number of a whole number from 0 to a limit.
func Count(most func(Scene) int) func(Scene, string) (int64, string, error) {
	return func(s Scene, text string) (int64, string, error) {
		n, err := form.ParseInt(text, 0, most(s))
		return int64(n), strconv.Itoa(n), err
	}
}

// Field is the option as a field of s.Who's order, bound to a setting.
func (o *Option) Field(s Scene, order Order, to *form.Setting) form.Field {
	*to = form.Setting{Key: o.Key, Text: o.Usual}
	f := form.Field{Key: o.Key, Label: o.Label, Hint: o.Hint, Value: form.Line(&to.Text)}
	if o.Choices != nil {
		f.Options = o.Choices(s, order)
	}
	get := func() string { return to.Text }
	switch {
	case o.Usual == "true" || o.Usual == "false":
		f.Value = form.Toggle{Func: form.Func{Get: get, Put: func(text string) error {
			on, err := form.ParseBool(text)
			to.Text = strconv.FormatBool(on)
			return err
		}}}
	case o.Number != nil:
		f.Value = form.Func{Get: get, Put: func(text string) (err error) {
			if to.Text = ""; text != "" {
				to.N, to.Text, err = o.Number(s, text)
			}
			return err
		}}
	}
	return f
}

// ParseOrder checks an order as it was typed, even one that nobody will carry out, and reads its options.
func (s Scene) ParseOrder(typed Order) (Order, error) {
	options := s.Campaign.Spec().Options
	settings, fields := make([]form.Setting, len(options)), make([]form.Field, len(options))
	for i, o := range options {
		fields[i] = o.Field(s.With(nil), typed, &settings[i])
	}
	if err := cmp.Or(form.Apply(fields, typed.Options), s.CheckActivity(typed.Activity)); err != nil {
		return Order{}, err
	}
	return Order{Activity: typed.Activity, Options: slices.DeleteFunc(settings, func(parsed form.Setting) bool {
		_, given := form.Lookup(typed.Options, parsed.Key)
		return !given
	})}, nil
}

// Text is an option of the order, or its usual text.
func (o Order) Text(option *Option) string {
	if text, given := form.Lookup(o.Options, option.Key); given {
		return text
	}
	return option.Usual
}

// On reads a switch.
func (o Order) On(option *Option) bool { return o.Text(option) == "true" }

// Amount reads a number, if one is given.
func (o Order) Amount(option *Option) (n int64, given bool) {
	for _, s := range o.Options {
		if s.Key == option.Key {
			return s.N, s.Text != ""
		}
	}
	return 0, false
}

// weigh refuses the options given for this watch that would have no effect on it, and journals the rulings.
func (t *Turn) weigh(a *Actor, given []form.Setting) {
	for _, o := range t.Spec.Options {
		if text, ok := form.Lookup(given, o.Key); !ok || text == o.Usual {
			continue
		}
		var misfit string
		if o.Misfit != nil {
			misfit = o.Misfit(t.Scene(a.Character), a.Order)
		}
		if misfit != "" && a.Forced == "" {
			t.Refuse("%s %s", a.Name, misfit)
		} else if misfit == "" && o.Ruling {
			t.Rule("S7", a.Character, strings.ToLower(o.Label)+": "+a.Text(o))
		}
	}
}
