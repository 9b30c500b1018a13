// Package model is a campaign and the machinery that changes it. It is pure: no
// window, file, wall clock or global randomness. A Campaign is never changed in
// place; Run applies a Command to a copy and returns it with the facts.
package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"bivouac/model/calendar"
)

// ID identifies a record for life. The zero ID is nobody.
type ID = uuid.UUID

// Campaign is the whole state of one game.
type Campaign struct {
	Name     string
	Seed     uint64
	Serials  Serials
	Rules    RuleSet
	Calendar *calendar.Calendar
	FirstDay calendar.Day // the date of day 1
	Parties  []*Party
	// These five are kept in order, and replaced rather than changed in place.
	Redatings []Redating
	Places    []Place
	Events    []Event
	Sessions  []Session
	Records   Records
	// Buried are the secret things that no longer exist, in order. Their past stays secret.
	Buried []ID
}

// Serials count the ids handed out. Each kind has its own count, so that adding
// a record of one kind changes nothing about another.
type Serials struct {
	Parties, Characters, Events, Finds, Places, Things int
}

// FirstPlace is where a new campaign starts: dry, ordinary wilderness.
const FirstPlace = "The wilderness"

// NewCampaign makes a campaign with one empty party, at the first watch.
func NewCampaign(name string, seed uint64, rules RuleSet, cal *calendar.Calendar, today calendar.Day) *Campaign {
	c := &Campaign{Name: name, Seed: seed, Rules: rules, Calendar: cal, FirstDay: today}
	c.Places = []Place{{Thing: Thing{ID: c.NewID("place", &c.Serials.Places)}, Name: FirstPlace}}
	c.Parties = []*Party{{Thing: Thing{ID: c.NewID("party", &c.Serials.Parties)}, Name: "The party", Place: c.Places[0].ID}}
	return c
}

// NewID derives the next id of a kind from the seed, so that a seed reproduces a game.
func (c *Campaign) NewID(kind string, serial *int) ID {
	*serial++
	return NthID(c.Seed, kind, *serial)
}

// NthID is the id that a campaign with this seed gives the nth record of a kind.
func NthID(seed uint64, kind string, n int) ID {
	return uuid.NewSHA1(uuid.NameSpaceOID, fmt.Appendf(nil, "bivouac/%d/%s/%d", seed, kind, n))
}

// Origin is the place where the campaign began, as it was then.
func (c *Campaign) Origin() Place {
	return Place{Thing: Thing{ID: NthID(c.Seed, "place", 1)}, Name: FirstPlace}
}

// Watches names the watches of this campaign's day.
func (c *Campaign) Watches() Watches { return c.Spec().Watches }

// Party returns the party with this id, or else the first.
func (c *Campaign) Party(id ID) *Party {
	return c.Parties[max(0, slices.IndexFunc(c.Parties, func(p *Party) bool { return p.ID == id }))]
}

// Heir returns the party with this id, or the one that it was merged into, or else the first.
func (c *Campaign) Heir(id ID) *Party {
	return c.Parties[max(0, slices.IndexFunc(c.Parties, func(p *Party) bool { return p.ID == id || slices.Contains(p.Absorbed, id) }))]
}

// PartyNamed finds a party whatever the letter case.
func (c *Campaign) PartyNamed(name string) (*Party, error) {
	names := make([]string, len(c.Parties))
	for i, p := range c.Parties {
		if strings.EqualFold(p.Name, strings.TrimSpace(name)) {
			return p, nil
		}
		names[i] = p.Name
	}
	return nil, fmt.Errorf("no party is called %.60q; there is: %s", name, strings.Join(names, ", "))
}

// Named finds a character, and their party, anywhere in the campaign.
func (c *Campaign) Named(name string) (*Character, *Party) {
	for _, p := range c.Parties {
		if ch := p.Named(name); ch != nil {
			return ch, p
		}
	}
	return nil, nil
}

// Character finds a character by id anywhere in the campaign.
func (c *Campaign) Character(id ID) *Character {
	for _, p := range c.Parties {
		if ch := p.Member(id); ch != nil {
			return ch
		}
	}
	return nil
}

// Scene is what a command's fields are offered for: a party and, for an action
// on one character, that character.
type Scene struct {
	Campaign *Campaign
	Party    *Party
	Who      *Character
}

// Place is where the scene's party is.
func (s Scene) Place() Place { return *s.here() }

// With is the same scene, about one character.
func (s Scene) With(who *Character) Scene {
	s.Who = who
	return s
}
