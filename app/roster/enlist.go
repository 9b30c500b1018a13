package roster

import (
	"slices"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// status is whether a character of a roster takes part.
type status string

const (
	active  status = "active"
	retired status = "retired"
	dead    status = "dead"
)

// recruit is one row of a roster. The owner is apart from the rest, since they
// may be further down.
type recruit struct {
	add    command.Add
	owner  string
	status status
}

// fieldsOf are the columns that a roster can have, bound to a recruit.
func fieldsOf(s model.Scene, one *recruit) []form.Field {
	fields := one.add.Fields(s)
	owner := &fields[slices.IndexFunc(fields, func(f form.Field) bool { return f.Key == "owner" })]
	owner.Value, owner.Options = form.Line(&one.owner), nil
	return append(fields, form.Field{Key: "status", Label: "Status", Value: form.Line(&one.status), Options: form.Choices(active, retired, dead)})
}

func (r recruit) findOwner(c *model.Campaign, of *model.Character) (model.ID, error) {
	owner, _ := c.Named(r.owner)
	switch {
	case r.owner == "":
		return model.ID{}, nil
	case owner == nil:
		return model.ID{}, form.Errorf("owner", "nobody is called %q; give a name from this roster or the campaign's, or leave it empty", r.owner)
	case owner == of:
		return model.ID{}, form.Errorf("owner", "nobody is their own owner; leave it empty")
	}
	return owner.ID, nil
}

// enlist adds several characters as one action.
type enlist struct {
	model.Bare
	recruits []recruit
}

// Run adds them in order, and then gives them their owners.
func (c *enlist) Run(t *model.Turn) {
	first := len(t.Party.Members)
	for i, one := range c.recruits {
		if one.add.Run(t); t.Failed() {
			return
		}
		switch ch := t.Party.Members[first+i]; {
		case !ch.Active():
		case one.status == dead:
			t.Kill(ch, "", "")
		case one.status == retired:
			(&command.Retire{Target: model.Target{Who: ch.Name}}).Run(t)
		}
	}
	for i, one := range c.recruits {
		ch := t.Party.Members[first+i]
		owner, err := one.findOwner(t.Campaign, ch)
		ch.Owner = owner
		t.Fail(err)
	}
	t.Label = "importing " + form.Plural(len(c.recruits), "character")
}
