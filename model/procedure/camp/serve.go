package camp

import (
	"slices"
	"sync"

	"bivouac/model"
)

// Mouth is an actor being provided for, and what they got.
type Mouth struct {
	*model.Actor
	Met     [model.NeedCount]bool
	Lodged  bool
	risks   bool // they choose dubious food, though there may be other
	dubious bool
	find    int
}

// Mouths are the living actors of whom something is true.
func Mouths(t *model.Turn, are func(a *model.Actor) bool) (mouths []Mouth) {
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Active() && are(a) {
			if mouths == nil {
				mouths = make([]Mouth, 0, len(t.Actors)-i)
			}
			mouths = append(mouths, Mouth{Actor: a})
		}
	}
	return mouths
}

// Provide lodges those who will and can pay, and meets these needs of the others from
// supplies. Everyone is served before the game has anyone suffer for going without (S2).
func (c *Camp) Provide(t *model.Turn, mouths []Mouth, needs ...model.Need) {
	for i := range mouths {
		c.lodge(t, &mouths[i], needs)
	}
	for _, need := range needs {
		c.Serve(t, mouths, need)
	}
}

// lodge buys a night's lodging: in a settlement, or wherever the GM has ruled on it. Nobody pays whose needs are all settled.
func (c *Camp) lodge(t *model.Turn, m *Mouth, needs []model.Need) {
	if !t.Place.Settlement && (len(m.Options) == 0 || !LodgesByRuling(m.Order)) || !m.On(lodge) || m.Kind == model.Unliving ||
		!slices.ContainsFunc(needs, func(need model.Need) bool { return *WaysOf(m.Character).settled(need) == "" }) {
		return
	}
	cost, purse := c.Night(m.Character), m.Character
	if ruled, given := m.Amount(price); given {
		cost = model.Money(ruled)
	}
	if name := m.Text(payer); name != "" {
		purse = t.Payer(name)
	}
	if m.Lodged = t.Pay(purse, cost, model.Cause{Rule: c.Cites.Lodging, Why: model.Lodging, For: m.Character}); !m.Lodged {
		t.Owe(m.Character, c.Cites.Lodging, model.Lodging, cost)
	}
}

// Serve meets one need for as many as the party's supplies allow (S5).
func (c *Camp) Serve(t *model.Turn, mouths []Mouth, need model.Need) {
	s, spec := sharings.Get().(*sharing), t.Spec.Need(need)
	defer sharings.Put(s)
	s.claims = s.claims[:0]
	for i := range mouths {
		m := &mouths[i]
		settled := *WaysOf(m.Character).settled(need)
		settle(m.Character, need, "")
		m.Met[need] = settled != Refused && (settled == Met || m.Lodged || !c.requires(m.Character, &spec, &t.Place))
		if !m.Met[need] && settled != Refused {
			s.claims = append(s.claims, claim{Mouth: m, wants: Portions(m.Character, need), risks: m.risks})
		}
	}
	if len(s.claims) == 0 {
		return
	}
	s.arrange(c, t, need)
	if s.allot(t.Party); t.Asking() {
		s.argue(t, spec)
	}
	cause := model.Cause{Rule: "S5", Why: model.Eaten}
	if need == model.Drink {
		cause.Why = model.Drunk
	}
	for i := range s.claims {
		claim := &s.claims[i]
		claim.Met[need], cause.For = claim.served(), claim.Character
		for k := 0; k < len(s.portions) && spec.Consumed(); k++ {
			if p := &s.portions[k]; p.claim == claim {
				if taken := t.TakeOne(p.holder, p.source.kinds, &cause); p.source.risky {
					claim.dubious, claim.find = true, taken.Find
				}
			}
		}
	}
}

// sharings saves a forecast from allocating three lists for every meal.
var sharings = sync.Pool{New: func() any { return new(sharing) }}

// Digest applies a dubious ration, if that is what the mouth ate.
func (c *Camp) Digest(t *model.Turn, m *Mouth) {
	if gamble, ok := c.Forager.(Gamble); ok && m.dubious {
		gamble.Digest(t, m.Character, m.find)
	}
}
