package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Fight is what a fight did to each of several characters, typed as one line each: damage
// ("7", "2d6"), healing ("+3"), and a wound if the game has those ("7 moderate gashed thigh").
type Fight struct {
	model.Unseen
	Who   []string
	blows [][]model.Command
}

var blowText = regexp.MustCompile(`^(\+?)\s*([-−]?\d*[dD]?\d+(?:\s*[+-]\s*\d+)?)?[\s,]*(\S*)\s*(.*)$`)

// Fields has a line for each of them.
func (c *Fight) Fields(s model.Scene) (fields []form.Field) {
	c.blows = make([][]model.Command, len(c.Who))
	for i, name := range c.Who {
		typed := ""
		fields = append(fields, form.Field{Key: "blow " + name, Label: name, Value: form.Func{Get: func() string { return typed }, Put: func(text string) (err error) {
			typed = text
			c.blows[i], err = readBlow(s, name, text)
			return err
		}}})
	}
	return fields
}

// Wounding finds the game's verb for a wound, and its field for how bad one is.
func Wounding(s model.Scene) (verb model.Verb, severity form.Field, ok bool) {
	verbs := s.Campaign.Spec().Verbs
	i := slices.IndexFunc(verbs, func(v model.Verb) bool { return v.Wounds })
	if i < 0 {
		return verb, severity, false
	}
	severity, err := form.Find(verbs[i].New().Fields(s), "severity")
	return verbs[i], severity, err == nil
}

func readBlow(s model.Scene, who, text string) (commands []model.Command, err error) {
	add := func(do string, settings ...form.Setting) {
		verb, _ := Find(s.Campaign.Spec().Verbs, do)
		c := verb.New()
		if bad := form.Apply(c.Fields(s.With(s.Party.Named(who))), form.With(settings, "who", who)); bad != nil {
			err = bad
		}
		commands = append(commands, c)
	}
	part := blowText.FindStringSubmatch(text)
	if part == nil {
		return nil, errBlow
	}
	if amount := (form.Setting{Key: "amount", Text: strings.TrimLeft(part[2], "-−")}); part[1] == "+" {
		add("heal", amount)
	} else if amount.Text != "" && amount.Text != "0" {
		add("damage", amount)
	}
	if part[3] == "" {
		return commands, err
	}
	verb, severity, wounds := Wounding(s)
	matches := slices.DeleteFunc(slices.Clone(severity.Options), func(o form.Option) bool { return !strings.HasPrefix(o.Value, strings.ToLower(part[3])) })
	switch {
	case !wounds:
		return nil, errBlow
	case len(matches) != 1:
		return nil, severity.Set(part[3])
	}
	add(verb.Do, form.Setting{Key: "severity", Text: matches[0].Value}, form.Setting{Key: "name", Text: part[4]})
	return commands, err
}

var errBlow = errors.New("give damage, such as 4 or 2d6, or +3 to heal")

// Run applies them all.
func (c *Fight) Run(t *model.Turn) {
	(&model.Batch{Commands: slices.Concat(c.blows...)}).Run(t)
	t.Label = "the fight"
}
