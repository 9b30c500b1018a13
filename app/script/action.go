// Package script plays actions that are written as JSON, one a line: those of the
// command line and of the sample campaigns.
package script

import (
	"encoding/json"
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
		model.Verb{Do: "table", Label: "Table", New: func() model.Command { return &app.PastedTable{} }},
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
		{Key: "public_reason", Value: form.Bool(&r.PublicReason)},
	}
	var outer, own Object
	for _, m := range members {
		if _, err := form.Find(envelope, m.Key); err == nil {
			outer = append(outer, m)
		} else if m.Key == "world" {
			if r.World, err = readWorld(m.Value); err != nil {
				return r, form.Errorf("world", "%s", err)
			}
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
	r.Party = scene.Party.ID
	r.Command, err = fillVerb(verb, scene, own)
	return r, err
}

// fillVerb makes a verb's command. If it takes one character and is given a list, it is done for each of them.
func fillVerb(verb model.Verb, s model.Scene, own Object) (model.Command, error) {
	c := verb.New()
	fields := c.Fields(s)
	var names []json.RawMessage
	who, err := form.Find(fields, "who")
	if _, takesList := who.Value.(*form.List); err != nil || takesList || json.Unmarshal(own.find("who"), &names) != nil || names == nil {
		return c, Fill(fields, own)
	}
	if len(names) == 0 || len(names) > form.MaxList {
		return nil, form.Errorf("who", "list from 1 to %d names", form.MaxList)
	}
	batch, seen := &model.Batch{}, map[*model.Character]bool{}
	for _, name := range names {
		each := slices.Clone(own)
		each[slices.IndexFunc(each, func(m Member) bool { return m.Key == "who" })].Value = name
		named, _ := sceneOf(s.Campaign, "", name)
		if named.Who != nil && seen[named.Who] {
			return nil, form.Errorf("who", "%s is listed twice", named.Who.Name)
		}
		c, seen[named.Who] = verb.New(), true
		if err := Fill(c.Fields(s.With(named.Who)), each); err != nil {
			return nil, err
		}
		batch.Commands = append(batch.Commands, c)
	}
	return batch, nil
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
