package model

// Happening is something that a rehearsal counts. Facts would say as much, but
// writing them takes longer than applying the rules.
type Happening uint8

// The happenings. The first four befall one character.
const (
	Hunger  Happening = iota // went without food
	Thirst                   // went without drink
	Wear                     // lost some of an ability, or grew more tired
	Death                    // died
	Harvest                  // n rations were foraged
	Serving                  // food or water was handed out
	Debt                     // a cost couldn't be met
)

// Witness rolls a rehearsal's dice, and is told what happens in it.
type Witness interface {
	Face(sides int) int
	Saw(what Happening, who *Character, n int)
}

// NewRehearsal starts a turn that is played over and over and never committed.
// It keeps no facts, and takes every suggestion.
func NewRehearsal(s Scene, w Witness) *Turn {
	t := NewTurn(s.Campaign, Request{Party: s.Party.ID})
	t.quiet, t.witness = true, w
	return t
}

// Rewind puts the acting party back as it was when cloned from another, in the
// memory that it already has.
func (t *Turn) Rewind(to *Party) {
	t.deaths, t.Campaign.Serials = t.deaths[:0], t.before.Serials
	p := t.Party
	members, stock := p.Members, p.Stock
	*p = *to
	p.Members, p.Stock = members, to.Stock.copyOver(stock)
	for i, ch := range members {
		was := to.Members[i]
		pack, conditions, sheet := ch.Pack, ch.Conditions[:0], ch.Sheet
		*ch = *was
		conditions = append(conditions, was.Conditions...)
		ch.Pack, ch.Conditions, ch.Sheet = was.Pack.copyOver(pack), conditions, sheet
		sheet.Restore(was.Sheet)
	}
}

// Report tells a rehearsal's witness of a happening.
func (t *Turn) Report(what Happening, who *Character, n int) {
	if t.witness != nil {
		t.witness.Saw(what, who, n)
	}
}

// Lack notes that a character went without a need.
func (t *Turn) Lack(ch *Character, rule string, need Need) {
	switch need {
	case Food:
		t.Report(Hunger, ch, 1)
	case Drink:
		t.Report(Thirst, ch, 1)
	}
	if !t.quiet {
		t.Emit(Fact{Kind: Lacked, Rule: rule, Who: ch.Ref(), What: need.String()})
	}
}

// Scratch is the turn's one T, in which a rule keeps its lists from one watch to
// the next, so that it needn't allocate them again.
func Scratch[T any](t *Turn) *T {
	for _, kept := range t.scratch {
		if found, ok := kept.(*T); ok {
			return found
		}
	}
	made := new(T)
	t.scratch = append(t.scratch, made)
	return made
}

// Err is the refusal that spoiled the run, or nil.
func (t *Turn) Err() error { return t.err }
