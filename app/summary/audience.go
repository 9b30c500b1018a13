package summary

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/persistence"
)

// audience is the one gate between the journal and the players. What it doesn't
// name, it doesn't let through.
type audience struct {
	campaign *model.Campaign
	file     *persistence.File
	moves    moves
	roster   map[model.ID]*model.Character
	vanished map[model.ID]bool // taken off the roster in secret
	unlisted map[string][]*model.Event
	phrased  map[model.FactKind]bool // the rule set's own kinds that players are told
}

func newAudience(c *model.Campaign, file *persistence.File) (*audience, error) {
	a := &audience{
		campaign: c, file: file, roster: map[model.ID]*model.Character{}, vanished: map[model.ID]bool{},
		unlisted: map[string][]*model.Event{}, phrased: map[model.FactKind]bool{},
	}
	for _, p := range c.Parties {
		for _, ch := range p.Members {
			a.roster[ch.ID] = ch
		}
	}
	for i := range c.Events {
		if e := &c.Events[i]; e.Secret {
			a.unlisted[e.Title] = append(a.unlisted[e.Title], e)
		}
	}
	for _, p := range c.Rules.Phrases() {
		// Routine goes untold. The distance covered, say, would betray a secret limp by its absence.
		a.phrased[p.Kind] = p.Public && p.Tone != model.Routine
	}
	err := file.Walk(persistence.Query{Kinds: []model.FactKind{model.Left}}, func(e persistence.Entry) error {
		a.vanished[e.Who.ID] = e.Secret
		return nil
	})
	if err == nil {
		a.moves, err = a.readMoves()
	}
	return a, err
}

// toldCauses are why money and goods come and go, short of changing hands within the party,
// which is told only of money and only in the accounts.
var toldCauses = append([]string{model.Eaten, model.Drunk, model.Spoiled, model.Bought, model.Given}, expenses[:]...)

// admit copies what players may know of an entry, or reports that they may know nothing.
func (a *audience) admit(e *persistence.Entry) (f model.Fact, ok bool) {
	if e.Secret || a.hides(e.Who) || a.hides(e.Other) {
		return f, false
	}
	f = model.Fact{Kind: e.Kind, Party: e.Party, At: e.At, Who: a.current(e.Who), Other: a.current(e.Other)}
	switch e.Kind {
	case model.Joined, model.Left, model.Retired, model.Returned, model.Sickened, model.WeekBegan, model.WeekEnded, model.WeekBroken:
	case model.Did, model.Lacked, model.Arrived, model.Regrouped, model.Parted, model.Relieved:
		f.What = e.What
	case model.Afflicted:
		f.What = e.What
		return f, !a.conditionHidden(&f)
	case model.Occurred:
		f.What, f.Text = e.What, e.Text
		return f, !a.eventHidden(&f)
	case model.Noted:
		f.Text = e.Text
	case model.Died:
		f.Why = e.Why
	case model.Changed:
		f.What, f.Text, f.N, f.Was, f.Now = e.What, e.Text, e.N, e.Was, e.Now
	case model.Coin, model.Goods:
		f.What, f.Why, f.N = e.What, e.Why, e.N
		return f, slices.Contains(toldCauses, e.Why) || e.Kind == model.Coin && e.Why == model.Moved
	case model.Waited:
		f.What, f.N = e.What, e.N
		return f, e.What != ""
	case model.Unpaid:
		// Any other What is the title of an event, whose own entry may since have been hidden.
		if f.What, f.N = model.Upkeep, e.N; !e.Who.IsParty() {
			f.What = e.What
		}
	case model.Foraged:
		// What got away, and why, would tell the roll and the nature of the place.
		if f.N = e.N; e.N > 0 {
			f.What = e.What
		}
	default:
		f.What, f.Why, f.Text, f.N = e.What, e.Why, e.Text, e.N
		return f, a.phrased[e.Kind]
	}
	return f, true
}

func (a *audience) hides(who model.Ref) bool {
	if ch := a.roster[who.ID]; ch != nil {
		return ch.Secret
	}
	return a.vanished[who.ID]
}

// current gives a character the name that they go by now.
func (a *audience) current(who model.Ref) model.Ref {
	if ch := a.roster[who.ID]; ch != nil {
		who.Name = ch.Name
	}
	return who
}

// conditionHidden reports whether the GM has since made this very condition secret.
func (a *audience) conditionHidden(f *model.Fact) bool {
	ch := a.roster[f.Who.ID]
	return ch != nil && slices.ContainsFunc(ch.Conditions, func(c model.Condition) bool {
		return c.Secret && c.Since <= f.At && strings.EqualFold(c.Name, f.What)
	})
}

// eventHidden reports whether the GM has since made this very event secret.
func (a *audience) eventHidden(f *model.Fact) bool {
	day := a.campaign.Date(f.At)
	matches := func(e *model.Event) bool {
		next, ok := a.campaign.Calendar.Next(e.Repeat, e.First, day)
		return ok && next == day && e.Concerns(f.Party)
	}
	// A secret twin of a public event must not give itself away by hiding it.
	return slices.ContainsFunc(a.unlisted[f.What], matches) &&
		!slices.ContainsFunc(a.campaign.Events, func(e model.Event) bool { return !e.Secret && e.Title == f.What && matches(&e) })
}

// known is a party without its secret members.
func known(p *model.Party) *model.Party {
	public := *p
	public.Members = slices.DeleteFunc(slices.Clone(p.Members), func(ch *model.Character) bool { return ch.Secret })
	return &public
}
