package model

import (
	"strconv"

	"bivouac/model/words"
)

// FactKind says what a fact records. The strings are saved, so they never change.
// A game or a procedure adds kinds of its own, with a Phrase for each.
type FactKind string

// The kinds that every game shares. Their constructors say which fields each uses.
const (
	WatchBegan  FactKind = "watch"
	Did         FactKind = "did"
	Rolled      FactKind = "rolled"
	Changed     FactKind = "changed"
	Edited      FactKind = "edited"
	Coin        FactKind = "coin"
	Goods       FactKind = "goods"
	Lacked      FactKind = "lacked"
	Unpaid      FactKind = "unpaid"
	Gathered    FactKind = "foraged"
	Afflicted   FactKind = "afflicted"
	Relieved    FactKind = "relieved"
	Joined      FactKind = "joined"
	Left        FactKind = "left"
	Retired     FactKind = "retired"
	Returned    FactKind = "returned"
	Benched     FactKind = "benched"
	Counted     FactKind = "counted"
	Guarded     FactKind = "guarded"
	Shared      FactKind = "shared"
	Died        FactKind = "died"
	Arrived     FactKind = "arrived"
	Entered     FactKind = "entered"
	Encountered FactKind = "encounter"
	Described   FactKind = "described"
	Learned     FactKind = "learned"
	Waited      FactKind = "waited"
	Occurred    FactKind = "occurred"
	Stopped     FactKind = "stopped"
	Regrouped   FactKind = "regrouped"
	Parted      FactKind = "parted"
	Noted       FactKind = "note"
	Explained   FactKind = "explained"
	Headed      FactKind = "headed" // only in the players' journal, for a setting out
	Ruled       FactKind = "ruled"
	Arranged    FactKind = "arranged"
)

// Fact is one thing that happened. Rules emit facts; sentences come later.
type Fact struct {
	Kind        FactKind
	Rule        string
	Party       ID
	At          Time
	Who, Other  Ref
	About       ID // the place, item, event, condition or other party that it names
	Source      ID // the thing that caused it
	Place       ID // where it happened, if its words say
	What, Why   string
	Text        string
	N, Was, Now int64
	Find        int
	Roll        Roll
	Reason      string // the GM's own words for the action; the players get them only as an Explained fact
	Secret      bool
	Ruling      bool
	Pending     bool // in a preview: it waits on a die that isn't rolled yet
}

// Of makes the fact one about a thing, and as secret as that is.
func (f Fact) Of(th Thing) Fact {
	f.About, f.Secret = th.ID, f.Secret || th.Secret
	return f
}

// Gauge is a number on a game's sheet, as facts name it.
type Gauge struct {
	Name   string
	Plural bool     // its name is a plural noun
	Burden bool     // more is worse
	Wears  bool     // a forecast counts its getting worse as harm
	Steps  []string // the names of its levels, if they have any
}

// Gauge finds the gauge of a Changed fact.
func (s *Spec) Gauge(name string) *Gauge {
	for _, g := range s.Gauges {
		if g.Name == name {
			return g
		}
	}
	return &Gauge{Name: name}
}

// Amount words so much of the gauge: "3 STR", "2 charges", "1 charge".
func (g *Gauge) Amount(n int64) string {
	if g.Plural {
		return words.Count(int(n), g.Name)
	}
	return strconv.FormatInt(n, 10) + " " + g.Name
}

// Worsening is by how much a Changed fact about the gauge is for the worse; it is negative for the better.
func (g *Gauge) Worsening(f *Fact) int64 {
	if g.Burden {
		return f.Now - f.Was
	}
	return f.Was - f.Now
}

// Change notes that one of a character's numbers moved, if it did, and why.
func (t *Turn) Change(ch *Character, rule string, g *Gauge, was, now int, why string) {
	if was != now {
		t.noteChange(ch, rule, g, was, now, why)
	}
}

func (t *Turn) noteChange(ch *Character, rule string, g *Gauge, was, now int, why string) {
	f := Fact{Kind: Changed, Rule: rule, Who: ch.Ref(), What: g.Name, Was: int64(was), Now: int64(now), Why: why}
	if now < len(g.Steps) {
		f.Text = g.Steps[now]
	}
	t.emit(&f)
}

// Set changes one of a sheet's plain numbers, and says so.
func (t *Turn) Set(ch *Character, rule string, g *Gauge, number *int, to int, why string) {
	t.Change(ch, rule, g, *number, to, why)
	*number = to
}

// Edit is the GM's changing a field of a character, or of the party for nil. Its old text is kept as Why.
func Edit(ch *Character, label, was, now string) Fact {
	return Fact{Kind: Edited, Who: ch.Ref(), What: label, Why: was, Text: now}
}

// Lack notes that a character went without a need, or without the item for it.
func (t *Turn) Lack(ch *Character, rule, what string) { t.LackAs(ch, rule, what, "") }

// LackAs is Lack where the loss comes later in the watch, with this as its cause. Reversing the want then finds it.
func (t *Turn) LackAs(ch *Character, rule, what, cause string) {
	t.Emit(Fact{Kind: Lacked, Rule: rule, Who: ch.Ref(), What: what, Why: cause})
	if t.wary && (what == Food.String() || what == Drink.String()) {
		t.wanting.add(ch.Name, what)
	}
}

// Owe notes that a cost for a character, or for the party, couldn't be met.
func (t *Turn) Owe(ch *Character, rule, what string, cost Money) {
	t.Emit(Fact{Kind: Unpaid, Rule: rule, Who: ch.Ref(), What: what, N: int64(cost)})
}

// Gathering is the attempt t.Find: it gave n rations of a result, or none for a reason. Text is the place.
func (t *Turn) Gathering(finder *Character, rule, result string, n int, whyNot string) Fact {
	return Fact{Kind: Gathered, Rule: rule, Who: finder.Ref(), What: result, N: int64(n), Why: whyNot, Text: t.Place.Name, Place: t.Place.ID, Find: t.Find}
}

// Wait passes some minutes on something, which may be nothing in particular.
func (t *Turn) Wait(rule, on string, minutes Time) {
	t.Emit(Fact{Kind: Waited, Rule: rule, What: on, N: int64(minutes)})
	t.Spend(minutes)
}

// PlaceFact is Arrived, Described or Learned: the place's name and description as they are now. N is 1 for a settlement.
func (t *Turn) PlaceFact(kind FactKind, p Place) Fact {
	f := Fact{Kind: kind, What: p.Name, Text: p.Describe(t.Spec)}.Of(p.Thing)
	if p.Settlement {
		f.N = 1
	}
	return f
}
