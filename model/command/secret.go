package command

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// secretField is the one switch of a command that makes or changes a thing.
func secretField(value form.Value) form.Field {
	return form.Field{Key: form.SecretKey, Label: form.SecretLabel, Value: value}
}

// secrecyField is secretField where leaving it out keeps the thing as secret as it is.
func secrecyField(to *form.Maybe[bool], is func() bool) form.Field {
	return secretField(form.Toggle{Func: form.Func{
		Get: func() string { return strconv.FormatBool(to.Or(is())) },
		Put: form.Optional(to, form.Bool).Set,
	}})
}

// setSecret hides or reveals a thing, if that is a change, and says so.
func setSecret(t *model.Turn, thing model.Thing, name string, secret bool) {
	if thing.Secret != secret {
		t.SetSecret(thing.ID, secret)
		thing.Secret = secret
		t.Emit(model.Edit(nil, name+", "+strings.ToLower(form.SecretLabel), "", strconv.FormatBool(secret)).Of(thing))
	}
}

// ItemSecrecy hides or reveals one item of a pack.
type ItemSecrecy struct {
	Who, Item string
	Secret    bool
}

// Fields are whose pack, and which item.
func (c *ItemSecrecy) Fields(s model.Scene) []form.Field {
	c.Secret = true
	return []form.Field{
		holderField(s, "who", "Whose", &c.Who), {Key: "item", Label: "Item", Value: form.Line(&c.Item), Required: true}, secretField(form.Bool(&c.Secret)),
	}
}

// Run sets it.
func (c *ItemSecrecy) Run(t *model.Turn) {
	holder := t.Holder("who", c.Who)
	pack := t.Party.Pack(holder)
	i := pack.Find(model.KeyOf(c.Item), !c.Secret)
	if i < 0 {
		t.Fail(form.Errorf("item", "%s has no %s", t.HolderName(holder), c.Item))
		return
	}
	t.Label = "secrecy of " + c.Item
	for _, stack := range slices.Clone(pack.Items) {
		if stack.Key == model.KeyOf(c.Item) {
			setSecret(t, stack.Thing, form.Capital(stack.Name), c.Secret)
		}
	}
}
