package model

// Phrase is all that is known of one kind of fact: its words, its tone, and what
// the players may read of it. In Text, {who}, {what}, {why} and {text} stand for
// the fact's fields, and {is|was} for the present or the past.
type Phrase struct {
	Kind FactKind
	Rule string
	Text string
	Tone Tone
	// Vary words a kind whose text and tone depend on the fact.
	Vary func(spec *Spec, f *Fact) (string, Tone)
	// Total, if it is set, is how a summary words a run of such facts, with their N added up.
	Total  string
	Topic  Topic
	Public Shown
	// Screen finishes the players' copy of a fact, given where they take the party to be. It may be nil.
	Screen func(public *Fact, where Place)
}

// For is a fact of this kind about a character, or about the party for nil. What may be empty.
func (p Phrase) For(ch *Character, what string) Fact {
	return Fact{Kind: p.Kind, Rule: p.Rule, Who: ch.Ref(), What: what}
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

// Topic is the heading under which the journal files a kind of fact. Most of a game's own are about health.
type Topic int

// The topics.
const (
	OfHealth Topic = iota
	OfSupplies
	OfMoney
	OfTime
	OfDice
	OfNotes
	OfSetUp
)

// Shown is the parts of a fact that the players may read. Without any, they know nothing of it.
type Shown uint8

// The parts. Each brings with it that the fact happened, when, and to whom.
const (
	ShowWho Shown = 1 << iota
	ShowWhat
	ShowWhy
	ShowText
	ShowN
	ShowLevels // Was and Now
)

// Copy makes a fact of just these parts of another.
func (s Shown) Copy(f *Fact) Fact {
	public := Fact{Kind: f.Kind, Party: f.Party, At: f.At, Who: f.Who, Other: f.Other, About: f.About, Find: f.Find}
	if s&ShowWhat != 0 {
		public.What = f.What
	}
	if s&ShowWhy != 0 {
		public.Why = f.Why
	}
	if s&ShowText != 0 {
		public.Text = f.Text
	}
	if s&ShowN != 0 {
		public.N = f.N
	}
	if s&ShowLevels != 0 {
		public.Was, public.Now = f.Was, f.Now
	}
	return public
}
