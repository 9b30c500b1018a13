package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/form"
)

var errNoKnownParty = errors.New("the players need a party to follow, so they can't all be secret")

// Check finds the first broken invariant in the whole campaign. Run checks only
// the parties that a command touched.
func (c *Campaign) Check() error {
	if len(c.Parties) == 0 {
		return errors.New("the campaign has no party")
	}
	if !slices.ContainsFunc(c.Parties, func(p *Party) bool { return !p.Secret }) {
		return errNoKnownParty
	}
	names, ids := map[string]bool{}, map[ID]bool{}
	for _, p := range c.Parties {
		if err := c.checkParty(p); err != nil {
			return err
		}
		for _, ch := range p.Members {
			name := strings.ToLower(ch.Name)
			if names[name] || ids[ch.ID] {
				return fmt.Errorf("%s is on the roster twice", ch.Name)
			}
			names[name], ids[ch.ID] = true, true
		}
	}
	for n := range c.Redatings {
		if era := c.era(n); era.From >= era.To {
			return errors.New("the changes of date are out of order")
		}
	}
	for _, e := range c.Events {
		if e.Offset < 0 || e.Offset >= Day || e.Days < 0 || e.Cost < 0 || e.Since < 0 || !slices.IsSorted(e.Pinned) {
			return fmt.Errorf("the event %q has an impossible time or cost", e.Title)
		}
	}
	return nil
}

func (c *Campaign) checkParty(p *Party) error {
	if p.Now < 0 || p.Met < 0 {
		return fmt.Errorf("%s is at a time before the campaign began", p.Name)
	}
	if _, known := c.Place(p.Place); !known {
		return fmt.Errorf("%s is at an unknown place", p.Name)
	}
	if err := p.Stock.check(c); err != nil {
		return fmt.Errorf("the party's stock %w", err)
	}
	for _, ch := range p.Members {
		if ch.Name == "" {
			return errors.New("a character has no name")
		}
		if ch.Owner == ch.ID {
			return fmt.Errorf("%s can't be their own owner", ch.Name)
		}
		if err := ch.Pack.check(c); err != nil {
			return fmt.Errorf("%s %w", ch.Name, err)
		}
		if err := c.Rules.Sheets().CheckSheet(ch); err != nil {
			return fmt.Errorf("%s: %w", ch.Name, err)
		}
	}
	return nil
}

func (p *Pack) check(c *Campaign) error {
	if p.Coins < 0 || p.Coins > MaxMoney {
		return fmt.Errorf("can't hold %s: a purse holds from nothing to %s", c.Money(p.Coins), c.Money(MaxMoney))
	}
	if len(p.Items) > form.MaxList {
		return fmt.Errorf("can't hold more than %d kinds of thing", form.MaxList)
	}
	for _, stack := range p.Items {
		if stack.N < 1 || stack.N > form.MaxCount {
			return fmt.Errorf("can't hold %s: the limit is %d", stack, form.MaxCount)
		}
	}
	return nil
}
