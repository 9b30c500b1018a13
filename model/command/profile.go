package command

import (
	"errors"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// identity is the first fields of s.Who, bound to them.
func identity(s model.Scene) []form.Field {
	ch := s.Who
	return []form.Field{
		{Key: "name", Label: "Name", Required: true, Value: form.Func{Get: func() string { return ch.Name }, Put: func(text string) error {
			return rename(s, text)
		}}},
		{Key: "role", Label: "Calling or species", Hint: "Hunter, mule", Value: form.Line(&ch.Role)},
		{Key: "kind", Label: "Kind", Value: form.Line(&ch.Kind), Options: []form.Option{
			{Value: string(model.Person), Label: "Player character"},
			{Value: string(model.Follower), Label: "Follower"},
			{Value: string(model.Animal), Label: "Animal"},
			{Value: string(model.Unliving), Label: "Without needs"},
		}},
	}
}

// ties are the last fields of s.Who: what the game's procedures keep, whom they serve, and their secrecy.
func ties(s model.Scene) (fields []form.Field) {
	ch, spec := s.Who, s.Campaign.Spec()
	for _, p := range spec.Procedures {
		fields = append(fields, p.Fields(s)...)
	}
	var wages []form.Option
	for _, hire := range spec.Hires {
		wages = append(wages, form.Option{Value: spec.Currency.Typed(hire.Wage.Money), Label: hire.Name + ", " + spec.Currency.Format(hire.Wage.Money)})
	}
	return append(fields,
		form.Field{Key: "player", Label: "Player", Value: form.Line(&ch.Player), More: true},
		form.Field{Key: "notes", Label: "Your notes", Hint: "The players never see these", Value: form.Text(&ch.Notes), More: true},
		form.Field{Key: "skills", Label: "Skills", Value: &form.List{To: &ch.Skills, Lower: true}, Options: form.Choices(spec.Skills...), Open: true, More: true, Fixed: spec.Skills == nil},
		form.Field{Key: "owner", Label: "Owner or employer", More: true, Options: owners(s), Value: form.Func{
			Get: func() string { return s.Campaign.Character(ch.Owner).Ref().Name },
			Put: func(text string) error {
				owner, _ := s.Campaign.Named(text)
				ch.Owner = owner.Ref().ID
				return nil
			},
		}},
		form.Field{Key: "wage", Label: "Daily wage", Hint: "None", Value: spec.Currency.Blank(&ch.Wage, false), Options: wages, Open: true, More: true, Fixed: wages == nil},
		secretField(form.Bool(&ch.Secret)),
	)
}

// profile is all the fields of s.Who, in the order in which they apply.
func profile(s model.Scene) []form.Field {
	return slices.Concat(identity(s), s.Campaign.Rules.Sheets().SheetFields(s), ties(s))
}

func owners(s model.Scene) []form.Option {
	options := []form.Option{{Label: "Nobody"}}
	for _, p := range s.Campaign.Parties {
		for _, ch := range p.Members {
			if ch.ID != s.Who.ID && (p.ID == s.Party.ID || ch.ID == s.Who.Owner) {
				options = append(options, form.Option{Value: ch.Name, Label: ch.Name})
			}
		}
	}
	return options
}

func rename(s model.Scene, text string) error {
	name, err := form.ParseLine(text)
	if err != nil {
		return err
	}
	if other, _ := s.Campaign.Named(name); other != nil && other.ID != s.Who.ID {
		return errors.New("there is already someone called " + other.Name)
	}
	if strings.EqualFold(name, model.PartyPurse) {
		return errors.New("that name is kept for the party's purse")
	}
	s.Who.Name = name
	return nil
}
