// Package script plays actions that are written as JSON, one a line: those of the
// command line and of the sample campaigns.
package script

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// MaxAction is the longest line of actions, in bytes.
const MaxAction = 2 << 20

// Verbs lists every action of a campaign.
func Verbs(c *model.Campaign) []model.Verb {
	return append(command.Verbs(c),
		model.Verb{Do: "house-rules", Label: "House rules", New: func() model.Command { return &app.HouseRules{} }},
	)
}

// ParseAction reads one action of the command line: a JSON object with "do" and
// that verb's fields. Anything unknown is refused.
func ParseAction(c *model.Campaign, line []byte) (model.Request, error) {
	r := model.Request{AlwaysStep: true}
	members, err := ReadObject(line)
	if err != nil {
		return r, err
	}
	var do, party string
	envelope := []form.Field{
		{Key: "do", Value: form.Line(&do), Required: true},
		{Key: "party", Value: form.Line(&party)},
		{Key: "overrule", Value: form.Bool(&r.Overrule)},
		{Key: "hidden", Value: form.Bool(&r.Hidden)},
		{Key: "reason", Value: form.Line(&r.Reason)},
	}
	var outer, own Object
	for _, m := range members {
		if _, err := form.Find(envelope, m.Key); err == nil {
			outer = append(outer, m)
		} else if m.Key != "dice" {
			own = append(own, m)
		} else if r.Dice, err = readDice(c.Spec().Reroll, m.Value); err != nil {
			return r, form.Errorf("dice", "%s", err)
		}
	}
	if err := Fill(envelope, outer); err != nil {
		return r, err
	}
	verb, err := command.Find(Verbs(c), strings.ToLower(do))
	if err != nil {
		return r, err
	}
	scene, err := sceneOf(c, party, own.find("who"))
	if err != nil {
		return r, err
	}
	r.Party, r.Command = scene.Party.ID, verb.New()
	return r, Fill(r.Command.Fields(scene), own)
}

// sceneOf finds the party that an action is for: the one named, or else that of
// the first character that it names, or else the first.
func sceneOf(c *model.Campaign, party string, who json.RawMessage) (s model.Scene, err error) {
	s = model.Scene{Campaign: c, Party: c.Parties[0]}
	var name string
	var names []string
	if json.Unmarshal(who, &name) != nil && json.Unmarshal(who, &names) == nil && len(names) > 0 {
		name = names[0]
	}
	name, _ = form.ParseLine(name)
	if ch, p := c.Named(name); ch != nil {
		s.Who, s.Party = ch, p
	}
	if party != "" {
		s.Party, err = c.PartyNamed(party)
	}
	return s, err
}

// Fill sets fields from the members of an object.
func Fill(fields []form.Field, members Object) error {
	for _, m := range members {
		f, err := form.Find(fields, m.Key)
		if err != nil {
			return err
		}
		if err := set(f, m.Value); err != nil {
			if bad, ok := errors.AsType[*form.Error](err); ok && bad.Key == f.Key {
				return err
			}
			return form.Errorf(f.Key, "%s", err)
		}
	}
	for _, f := range fields {
		_, deferred := f.Value.(*form.Later) // its command knows whether it is needed
		if f.Required && !deferred && f.Value.String() == "" {
			return form.Errorf(f.Key, "this is needed")
		}
	}
	return nil
}

func set(f form.Field, value json.RawMessage) error {
	if list, ok := f.Value.(*form.List); ok {
		if isNull(value) {
			return nil
		}
		if value[0] == '"' {
			value = slices.Concat([]byte("["), value, []byte("]"))
		}
		entries, err := texts(value)
		if err != nil {
			return err
		}
		return list.SetAll(entries)
	}
	if nested, ok := f.Value.(form.Nested); ok && value[0] == '{' {
		return setParts(nested, value)
	}
	if _, isList := form.Kind(f.Value).(*form.List); value[0] == '[' && !isList {
		return errors.New("this takes a single value, not a list")
	}
	typed, err := text(value)
	if err != nil {
		return err
	}
	return f.Set(typed)
}

func setParts(nested form.Nested, value json.RawMessage) error {
	members, err := ReadObject(value)
	for _, m := range members {
		part, err := nested.Part(m.Key)
		if err == nil {
			err = set(form.Field{Key: m.Key, Value: part}, m.Value)
		}
		if bad, ok := errors.AsType[*form.Error](err); ok && bad.Key == m.Key {
			return err
		} else if err != nil {
			return form.Errorf(m.Key, "%s", err)
		}
	}
	return err
}

func readDice(reroll *model.Reroll, value json.RawMessage) (model.Source, error) {
	if isNull(value) {
		return nil, nil
	}
	faces, err := texts(value)
	script := &model.Script{}
	for _, face := range faces {
		if n := len(script.Faces); reroll != nil && strings.EqualFold(face, reroll.Name) && n > 0 {
			script.Faces[n-1].Reroll = true
			continue
		}
		answer, err := model.ReadFace(face)
		if err == nil && !answer.Given() {
			err = errors.New("a die is blank")
		}
		if err != nil {
			return nil, err
		}
		script.Faces = append(script.Faces, answer)
	}
	return script, err
}
