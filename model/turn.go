package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/form"
)

// Turn is one command being run on a private copy of the campaign. The first
// refusal sticks and spoils the whole run, so a rule can go on to its end
// without checking an error at every step.
type Turn struct {
	Campaign *Campaign
	Party    *Party // the acting party, safe to change
	Spec     *Spec
	Watches  Watches
	Place    Place
	Actors   []Actor // during a watch: everyone active at its start
	Span     Time    // during a watch: how long it takes
	Filled   bool    // during a watch: it is passing minute by minute, so nobody can be made to rest in it
	InTurn   bool    // a dungeon turn is being played
	Label    string
	Find     int // during an attempt to find something: its number, for the dice to carry

	before     *Campaign
	request    Request
	facts      []Fact
	told       int // facts so far, as MaxFacts counts them
	questions  []Question
	throws     []throw
	pending    []ID
	err        error
	amendments []Amendment
	hidden     bool  // the GM asked for all of it to be secret
	source     Thing // what is causing the facts
	quiet      bool
	stretched  bool // many watches are being played as one action
	hurried    bool
	wary       bool   // see Stretch
	wanting    wants  // why a wary stretch would stop before this watch
	halt       string // and after it
	longRest   Period // the one that is being played, if any
	chipIn     form.Maybe[bool]
	deaths     []string
	overruled  []string
	witness    Witness              // set in a rehearsal
	witnessed  Fact                 // the last, which is lent to the witness
	supplies   [NeedCount][]ItemKey // as Supplies has found them
}

// NewTurn starts a turn. Only the acting party is copied; Own copies others.
func NewTurn(c *Campaign, r Request) *Turn {
	after := *c
	after.Parties = slices.Clone(c.Parties)
	t := &Turn{Campaign: &after, before: c, request: r, Spec: c.Spec(), Watches: c.Watches()}
	if _, ok := Hiding(r.Command); ok {
		t.hidden = r.Hidden
	}
	t.ActFor(c.Party(r.Party))
	return t
}

// Own returns a party as this turn may change it.
func (t *Turn) Own(p *Party) *Party {
	i := slices.IndexFunc(t.Campaign.Parties, func(other *Party) bool { return other.ID == p.ID })
	if slices.Contains(t.before.Parties, t.Campaign.Parties[i]) {
		t.Campaign.Parties[i] = t.Campaign.Parties[i].Clone()
	}
	return t.Campaign.Parties[i]
}

// ActFor makes p the acting party.
func (t *Turn) ActFor(p *Party) {
	t.Party, t.supplies = t.Own(p), [NeedCount][]ItemKey{}
	t.Place = t.Scene(nil).Place()
}

// Scene is the turn as it stands, about one character or none.
func (t *Turn) Scene(who *Character) Scene {
	return Scene{Campaign: t.Campaign, Party: t.Party, Who: who}
}

// Before is the campaign as it was when the command began.
func (t *Turn) Before() *Campaign { return t.before }

// DropFacts stops the turn from keeping facts, for runs that only want the result.
func (t *Turn) DropFacts() { t.quiet = true }

// Quiet reports whether facts are being dropped, so needn't be prepared.
func (t *Turn) Quiet() bool { return t.quiet }

// Attended reports whether a GM is there to be asked.
func (t *Turn) Attended() bool { return t.request.Mode != Unattended }

// MaxFacts bounds the memory that one action takes. A fact with a long text
// counts once more for each hundred bytes of it.
const MaxFacts = 300_000

// Emit records a fact about the acting party: now, unless it has a time.
func (t *Turn) Emit(f Fact) { t.emit(&f) }

// emit is apart so that Emit is inlined, and its large argument isn't copied.
func (t *Turn) emit(f *Fact) {
	if !t.quiet {
		t.record(*f)
	} else if t.witness != nil {
		t.witnessed = *f
		t.witness.Saw(&t.witnessed)
	}
}

func (t *Turn) record(f Fact) {
	if t.told += 1 + len(f.Text)/100; t.told > MaxFacts {
		t.Refuse("this would write over %d lines in the journal at once; take it in shorter steps", MaxFacts)
		return
	}
	f.Party, f.At = t.Party.ID, cmp.Or(f.At, t.Party.Now)
	f.Source = t.source.ID
	f.Secret = f.Secret || t.Concealed() || f.Who.secret || f.Other.secret || t.Campaign.Conceals(t.Party)
	f.Who.secret, f.Other.secret = false, false
	f.Pending = slices.Contains(t.pending, f.Who.ID)
	t.facts = append(t.facts, f)
}

// Arrange notes a change to the set-up, which only the GM reads.
func (t *Turn) Arrange(format string, args ...any) {
	t.Emit(Fact{Kind: Arranged, Text: fmt.Sprintf(format, args...)})
}

// Fail spoils the run with err, unless it is nil or the run has failed already.
func (t *Turn) Fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// Failed reports whether the run has been refused.
func (t *Turn) Failed() bool { return t.err != nil }

// Refuse spoils the run with a cause that no ruling could mend.
func (t *Turn) Refuse(format string, args ...any) { t.Fail(fmt.Errorf(format, args...)) }

// Forbidden is a refusal by the rules of the game, which the GM can overrule.
type Forbidden struct {
	Cause string
}

func (f *Forbidden) Error() string { return f.Cause }

// Forbid refuses for this cause, unless it is empty or the GM has overruled the
// rules, which the journal then records.
func (t *Turn) Forbid(rule string, who *Character, cause string) {
	switch {
	case cause == "":
	case slices.Contains(t.overruled, cause):
	case t.request.Overrule:
		t.overruled = append(t.overruled, cause)
		t.Rule(rule, who, "went ahead although "+cause)
	default:
		t.Fail(&Forbidden{Cause: cause})
	}
}

// Rule records a ruling of the GM's.
func (t *Turn) Rule(rule string, who *Character, text string) {
	t.Emit(Fact{Kind: Ruled, Rule: rule, Who: who.Ref(), Text: text, Ruling: true})
}

// Member finds anyone on the party's roster for the field with this key, or
// refuses and returns nil.
func (t *Turn) Member(key, name string) *Character {
	if ch := t.Party.Named(name); ch != nil {
		return ch
	}
	if ch, p := t.Campaign.Named(name); ch != nil {
		t.Fail(form.Errorf(key, "%s is with %s, not with %s", ch.Name, p.Name, t.Party.Name))
		return nil
	}
	var names []string
	for _, ch := range t.Party.Members {
		names = append(names, ch.Name)
	}
	roster := "the roster is empty"
	if len(names) > 0 {
		roster = "the roster has " + strings.Join(names[:min(len(names), 20)], ", ")
	}
	t.Fail(form.Errorf(key, "nobody is called %.60q; %s", name, roster))
	return nil
}

// Living is Member for an action that the dead, the retired and the benched take no part in.
func (t *Turn) Living(key, name string) *Character {
	ch := t.Member(key, name)
	if ch != nil && !ch.Active() {
		t.Fail(form.Errorf(key, "%s", ch.Absence()))
		return nil
	}
	return ch
}

// Holder is Member for a pack: no name is the party's stock. Check Failed after it.
func (t *Turn) Holder(key, name string) *Character {
	if name == "" {
		return nil
	}
	return t.Member(key, name)
}

// Absence says why a character takes no part, or is empty if they do.
func (ch *Character) Absence() string {
	switch {
	case ch.Dead:
		return ch.Name + " is dead"
	case ch.Retired:
		return ch.Name + " is retired"
	case ch.Benched:
		return ch.Name + " is benched"
	}
	return ""
}

// Kill ends a character's life. The death shows even when its cause is secret.
func (t *Turn) Kill(ch *Character, rule, why string) {
	ch.Dead, ch.Booked = true, 0
	t.deaths = append(t.deaths, ch.Name)
	was := t.Because(Thing{})
	if was.Secret {
		why = ""
	}
	t.Emit(Fact{Kind: Died, Rule: rule, Who: ch.Ref(), Why: why})
	t.Because(was)
}
