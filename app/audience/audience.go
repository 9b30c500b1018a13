// Package audience decides what the players may know. Their summaries, their screen
// and the GM's own window with its secrets hidden are all drawn from one View, which
// holds nothing else. It is an allow-list: what isn't named here doesn't get through.
package audience

import (
	"math"
	"slices"

	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/persistence"
)

// Journal is a campaign's journal.
type Journal interface {
	Walk(q persistence.Query, visit func(model.Entry) error) error
	Sums(q persistence.Query) ([]persistence.Sum, error)
}

// File is a campaign's journal, and how it stood as its sessions began and ended.
type File interface {
	Journal
	SessionAt(edge persistence.Edge) (*persistence.Moment, error)
}

// View is a campaign and its journal as the players know them.
type View struct {
	// Campaign has only the known parties, characters, places, items, conditions, events and moons.
	Campaign *model.Campaign

	truth   *model.Campaign
	journal File
	outline []model.Entry
	teller  story.Teller
	secrets model.Secrets
	names   map[model.ID]string // that known characters and parties go by now
	past
}

// Of makes the players' view. The outline is the journal's entries of the OutlineKinds, in order.
func Of(c *model.Campaign, journal File, outline []model.Entry) *View {
	return of(c, journal, outline, c.Secrets())
}

func of(c *model.Campaign, journal File, outline []model.Entry, secrets model.Secrets) *View {
	v := &View{truth: c, journal: journal, outline: outline, teller: story.New(c.Rules), secrets: secrets, names: map[model.ID]string{}}
	for _, p := range c.Parties {
		v.names[p.ID] = p.Name
		for _, ch := range p.Members {
			v.names[ch.ID] = ch.Name
		}
	}
	v.hideStrangers(c, outline)
	v.past = v.follow(c, outline)
	v.Campaign = v.project(c)
	return v
}

// project copies the state.
func (v *View) project(c *model.Campaign) *model.Campaign {
	public := &model.Campaign{
		Name: c.Name, Seed: c.Seed, Serials: c.Serials, Rules: c.Rules, Calendar: c.Calendar.Public(), FirstDay: c.FirstDay,
		Redatings: c.Redatings, Sessions: c.Sessions,
	}
	for _, place := range c.Places {
		if v.Knows(place.ID) {
			public.Places = append(public.Places, place.Public())
		}
	}
	for _, p := range c.Parties {
		if !c.Conceals(p) {
			known := p.Public(v.secrets)
			known.Place = v.locate(public, p.ID)
			if p.Between != nil && p.Between.ID == known.Place {
				known.Between = new(p.Between.Public())
			}
			public.Parties = append(public.Parties, known)
		}
	}
	for _, p := range c.Parties {
		if c.Conceals(p) {
			v.keepUpAppearances(public, p)
		}
	}
	for i := range c.Events {
		if e := &c.Events[i]; v.announced(public, e) {
			known := e.Public()
			if e.Cost > 0 {
				known.Payer = c.Payer(e) // the party that set it may have been secret, and since merged
			}
			public.Events = append(public.Events, known)
		}
	}
	public.Records = c.Records.Public(public)
	return public
}

// locate finds where a party is taken to be. If that place is no longer known, its bare name stands in for it.
func (v *View) locate(public *model.Campaign, party model.ID) model.ID {
	place := v.Whereabouts(party, math.MaxInt64)
	if _, listed := public.Place(place.ID); !listed {
		public.Places = append(public.Places, place)
		slices.SortFunc(public.Places, model.ComparePlaces)
	}
	return place.ID
}

// keepUpAppearances leaves the known members of a secret party with the party that they were last seen in.
func (v *View) keepUpAppearances(public *model.Campaign, secret *model.Party) {
	for _, ch := range secret.Public(v.secrets).Members {
		for _, p := range public.Parties {
			if slices.Contains(p.Lineage(), v.lastSeen[ch.ID]) {
				p.Members = append(p.Members, ch)
			}
		}
	}
}

// announced reports whether an event is on the players' calendar. A surprise is only once it has come.
func (v *View) announced(public *model.Campaign, e *model.Event) bool {
	return !v.secrets[e.ID] && slices.ContainsFunc(public.Parties, func(p *model.Party) bool {
		return e.Concerns(p.ID) && (!e.Surprise || e.Repeat.Unit == calendar.Once && public.Over(e, p))
	})
}

// Follows reports whether the players know of a party.
func (v *View) Follows(party model.ID) bool { return v.Campaign.Party(party).ID == party }

// Knows reports whether the players know of a place: they have been there, or were told of it (J1).
func (v *View) Knows(place model.ID) bool { return v.heardOf[place] && !v.secrets[place] }
