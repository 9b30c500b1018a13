package plan

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Option is something that one character's order for the coming watch can say, as a field.
type Option struct {
	form.Field
	Offered model.Prominence
	Implied string // the choice that leaving it out comes to, if it is one of them
}

// Offered are the options that s.Who's order can have.
func Offered(s model.Scene, order model.Order) (options []Option) {
	for _, o := range s.Campaign.Spec().Options {
		if how := o.Offer(s, order); how != model.NotOffered {
			option := Option{Field: o.Field(s, order, new(form.Setting)), Offered: how}
			if o.Implied != nil {
				option.Implied = o.Implied(s, order)
			}
			options = append(options, option)
		}
	}
	return options
}

// Options are those of a character's order for the coming watch.
func (p *Planner) Options(ch *model.Character) []Option {
	return Offered(p.scene().With(ch), p.Actor(ch).Order)
}

// OptionNamed is one of them; or else it is NotOffered.
func (p *Planner) OptionNamed(ch *model.Character, key string) (named Option) {
	for _, o := range p.Options(ch) {
		if o.Key == key {
			named = o
		}
	}
	return named
}

// SetEveryonesOption sets an option for all whose order has it.
func (p *Planner) SetEveryonesOption(f form.Field, text string) {
	p.SetOption(f, text, slices.DeleteFunc(p.company(), func(ch *model.Character) bool {
		return p.OptionNamed(ch, f.Key).Offered == model.NotOffered
	})...)
}

// Option is the text of one of those options, as it stands.
func (p *Planner) Option(ch *model.Character, f form.Field) string {
	if text, given := form.Lookup(p.Actor(ch).Options, f.Key); given {
		return text
	}
	return f.Value.String()
}

// SetOption sets one of those options. Its usual value unsets it, unless a standing order differs.
func (p *Planner) SetOption(f form.Field, text string, who ...*model.Character) {
	p.Order(func(ch *model.Character, o *model.Order) {
		o.Options = form.Without(o.Options, f.Key)
		standing, given := form.Lookup(p.scene().With(ch).Actor(*o).Options, f.Key)
		if given && text != standing || !given && text != f.Value.String() {
			o.Options = form.With(o.Options, f.Key, text)
		}
	}, who...)
}
