package model

// FactKind says what a fact records. The strings are saved, so they never change.
// A rule set may add kinds of its own, with a Phrase for each.
type FactKind string

// The kinds that every game shares, and the fields that each uses.
const (
	WatchBegan FactKind = "watch"       // the party spent a watch at the place What
	Did        FactKind = "did"         // Who did the activity What; Why, if it wasn't their choice
	Rolled     FactKind = "rolled"      // Who made the Roll for What
	Changed    FactKind = "changed"     // Who's number What went from Was to Now, because of Why; Text names the new level; N may be Burden
	Edited     FactKind = "edited"      // the GM changed Who's field What from Why to Text
	Coin       FactKind = "coin"        // Other's purse changed by N to Now, for Who, because of Why
	Goods      FactKind = "goods"       // Other's item What changed by N to Now, for Who, because of Why
	Lacked     FactKind = "lacked"      // Who went without the need What
	Provided   FactKind = "provided"    // Who's need What was settled as Why
	Unpaid     FactKind = "unpaid"      // the cost N for What, and for Who, couldn't be met
	Foraged    FactKind = "foraged"     // Who's attempt Find at the place Text gave N of the result What, or nothing because of Why
	Sickened   FactKind = "sickened"    // Who was made sick by the food of attempt Find
	Afflicted  FactKind = "afflicted"   // Who has the condition What, for Text
	Relieved   FactKind = "relieved"    // Who's condition What ended
	Joined     FactKind = "joined"      // Who was added
	Left       FactKind = "left"        // Who was removed
	Retired    FactKind = "retired"     // Who stepped back
	Returned   FactKind = "returned"    // Who is active again
	Died       FactKind = "died"        // Who died of Why
	Arrived    FactKind = "arrived"     // the party came to the place What, which is Text; N is 1 for a settlement
	Described  FactKind = "described"   // the GM changed a place, with the fields of Arrived
	Learned    FactKind = "learned"     // the players were told of a place, with the fields of Arrived
	WeekBegan  FactKind = "week-began"  // Who began a full rest
	WeekEnded  FactKind = "week-ended"  // Who finished it
	WeekBroken FactKind = "week-broken" // Who broke it off
	Waited     FactKind = "waited"      // N minutes went on What
	Occurred   FactKind = "occurred"    // the event What came, with Text
	Stopped    FactKind = "stopped"     // a long action stopped early, because of Text
	Regrouped  FactKind = "regrouped"   // Who came into this party from What
	Parted     FactKind = "parted"      // Who left this party for What
	Noted      FactKind = "note"        // the GM wrote Text
	Ruled      FactKind = "ruled"       // the GM overruled Text, for Who
	Arranged   FactKind = "arranged"    // the GM changed the set-up, as Text says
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
	What, Why   string
	Text        string
	N, Was, Now int64
	Find        int
	Roll        Roll
	Reason      string // the GM's own words for the action, never shown to players
	Secret      bool
	Ruling      bool
	Pending     bool // in a preview: it waits on a die that isn't rolled yet
}

// Of makes the fact one about a thing, and as secret as that is.
func (f Fact) Of(th Thing) Fact {
	f.About, f.Secret = th.ID, f.Secret || th.Secret
	return f
}

// Tone is how a thing should feel to the reader.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Routine
	Good
	Bad
)

// Change notes that one of a character's numbers moved, if it did.
func (t *Turn) Change(ch *Character, rule, what string, was, now int, why string) {
	if was != now && !t.Quiet() {
		t.Emit(Fact{Kind: Changed, Rule: rule, Who: ch.Ref(), What: what, Was: int64(was), Now: int64(now), Why: why})
	}
}

// Burden is the N of a Changed fact about a number of which more is worse.
const Burden = -1

// Shed lowers a burden to a new value, and says so.
func (t *Turn) Shed(ch *Character, rule, what string, burden *int, to int, why string) {
	if *burden != to {
		t.Emit(Fact{Kind: Changed, Rule: rule, Who: ch.Ref(), What: what, Was: int64(*burden), Now: int64(to), Why: why, N: Burden})
		*burden = to
	}
}
