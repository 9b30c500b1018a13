package model

import (
	"bytes"
	"slices"
)

// Thing is what characters, parties, places, events, conditions, counters and stacks
// of items have in common: an id for life, and whether the players are to know of it.
// Facts refer to things by id, so a secret covers all that was ever told of it.
type Thing struct {
	ID     ID
	Secret bool
}

func (th *Thing) thing() *Thing { return th }

// Hideable is a command that can be done in secret. Any other refuses to be.
type Hideable interface {
	// Hides tells the GM what the players then get to see.
	Hides() string
}

// Unseen is embedded by commands whose effects are only numbers.
type Unseen struct{}

// Hides says that the numbers still show.
func (Unseen) Hides() string {
	return "They aren't told of it, but see the date and the numbers as those stand."
}

// things lists the party, its members, and all that they have.
func (p *Party) things() []*Thing {
	things := p.Stock.things([]*Thing{&p.Thing})
	for _, ch := range p.Members {
		things = append(ch.Pack.things(append(things, &ch.Thing)), ch.Sheet.Things()...)
		for i := range ch.Conditions {
			things = append(things, &ch.Conditions[i].Thing)
		}
		for i := range ch.Counters {
			things = append(things, &ch.Counters[i].Thing)
		}
	}
	return things
}

type hasThing[T any] interface {
	*T
	thing() *Thing
}

func visitList[T any, P hasThing[T]](list, shared []T, visit func(Thing)) {
	if len(list) > 0 && len(list) == len(shared) && &list[0] == &shared[0] {
		return
	}
	for i := range list {
		visit(*P(&list[i]).thing())
	}
}

// visitThings visits the campaign's things, except in the parts that it shares with other.
func (c *Campaign) visitThings(other *Campaign, visit func(Thing)) {
	for _, p := range c.Parties {
		if !slices.Contains(other.Parties, p) {
			for _, th := range p.things() {
				visit(*th)
			}
		}
	}
	visitList(c.Places, other.Places, visit)
	visitList(c.Events, other.Events, visit)
}

// Secrets is a set of things that are kept from the players.
type Secrets map[ID]bool

// Secrets finds every secret thing, those that are gone included.
func (c *Campaign) Secrets() Secrets {
	secrets := make(Secrets, len(c.Buried))
	for _, id := range c.Buried {
		secrets[id] = true
	}
	c.visitThings(&Campaign{}, func(th Thing) {
		if th.Secret {
			secrets[th.ID] = true
		}
	})
	return secrets
}

// Cover reports whether a fact is secret, or has to do with anything that is. What
// merely happens in a secret place is still told, as if it were somewhere else.
func (s Secrets) Cover(f *Fact) bool {
	return f.Secret || s[f.Party] || s[f.Who.ID] || s[f.Other.ID] || s[f.Source] || s[f.About]
}

// Conceals reports whether the players are not to know of a party: it is secret
// or, while they have another to follow, all of its members are.
func (c *Campaign) Conceals(p *Party) bool {
	followed := func(p *Party) bool {
		return !p.Secret && slices.ContainsFunc(p.Members, func(ch *Character) bool { return !ch.Secret })
	}
	return p.Secret || len(p.Members) > 0 && !followed(p) && slices.ContainsFunc(c.Parties, followed)
}

// CompareIDs orders ids.
func CompareIDs(a, b ID) int { return bytes.Compare(a[:], b[:]) }

// burySecrets keeps the secrecy of whatever the command did away with, so that no command can forget to.
func (t *Turn) burySecrets() {
	gone := Secrets{}
	t.before.visitThings(t.Campaign, func(th Thing) {
		if th.Secret {
			gone[th.ID] = true
		}
	})
	if len(gone) == 0 {
		return
	}
	t.Campaign.visitThings(t.before, func(th Thing) { delete(gone, th.ID) })
	for id := range gone {
		t.Campaign.bury(id, true)
	}
}

func (c *Campaign) bury(id ID, secret bool) {
	switch i, buried := slices.BinarySearchFunc(c.Buried, id, CompareIDs); {
	case secret && !buried:
		c.Buried = slices.Concat(c.Buried[:i], []ID{id}, c.Buried[i:])
	case !secret && buried:
		c.Buried = slices.Concat(c.Buried[:i], c.Buried[i+1:])
	}
}

// SetSecret hides or reveals a thing, wherever it is and even if it is gone.
func (t *Turn) SetSecret(id ID, secret bool) {
	c := t.Campaign
	found := setInList(&c.Places, id, secret) || setInList(&c.Events, id, secret)
	for _, p := range c.Parties {
		if !slices.ContainsFunc(p.things(), func(th *Thing) bool { return th.ID == id }) {
			continue
		}
		p, found = t.Own(p), true
		for _, th := range p.things() {
			if th.ID == id {
				th.Secret = secret
			}
		}
		for _, holder := range p.Holders() {
			p.Pack(holder).mergeKnown()
		}
	}
	c.bury(id, secret && !found)
}

func setInList[T any, P hasThing[T]](list *[]T, id ID, secret bool) (found bool) {
	for i := range *list {
		if P(&(*list)[i]).thing().ID == id {
			*list = slices.Clone(*list)
			P(&(*list)[i]).thing().Secret = secret
			return true
		}
	}
	return false
}

// NewThing makes the id of a condition, a stack or a part of a sheet. One that comes about in secret is secret.
func (t *Turn) NewThing() Thing {
	if t.quiet {
		return Thing{} // no fact will refer to it
	}
	return Thing{ID: t.Campaign.NewID("thing", &t.Campaign.Serials.Things), Secret: t.Concealed()}
}

// HideAs makes a hidden action's one subject the secret. All that follows is then
// hidden through that thing alone, so that revealing it leaves no other secret behind.
func (t *Turn) HideAs(subject *Thing) {
	subject.Secret, t.hidden = subject.Secret || t.hidden, false
}

// Because sets the thing that causes what happens next, and returns the one before, for the caller to restore.
func (t *Turn) Because(source Thing) (was Thing) {
	was, t.source = t.source, source
	return was
}

// Concealed reports whether what happens now is kept from the players.
func (t *Turn) Concealed() bool { return t.hidden || t.source.Secret }

// AskedToHide reports whether the GM asked for the action to be kept from the players.
func (t *Turn) AskedToHide() bool { return t.request.Hidden }

// Secretly does part of a command as if the GM had hidden it.
func (t *Turn) Secretly(do func()) {
	was := t.hidden
	t.hidden = true
	do()
	t.hidden = was
}

// Thing finds whether something of the acting party's, which may be gone by now, is secret.
func (t *Turn) Thing(id ID) Thing {
	if id == (ID{}) || t.quiet {
		return Thing{}
	}
	_, secret := slices.BinarySearchFunc(t.Campaign.Buried, id, CompareIDs)
	for _, p := range []*Party{t.Party, t.before.Party(t.Party.ID)} {
		secret = secret || slices.ContainsFunc(p.things(), func(th *Thing) bool { return th.ID == id && th.Secret })
	}
	return Thing{ID: id, Secret: secret}
}
