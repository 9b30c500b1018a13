package camp

import (
	"slices"
	"sync"

	"bivouac/model"
	"bivouac/model/form"
)

// Mouth is an actor being provided for, and what they got.
type Mouth struct {
	*model.Actor
	Met     [model.NeedCount]bool
	Drew    [model.NeedCount]bool // they looked to the supplies for it, whether or not there were enough
	Lodged  bool
	Awake   bool // they can't sleep, bed or no bed, unless the GM rules otherwise
	risks   bool // they choose dubious food, though there may be other
	dubious bool
	find    int
}

// Mouths are the living actors of whom something is true.
func Mouths(t *model.Turn, are func(a *model.Actor) bool) []Mouth {
	mouths := make([]Mouth, 0, 8) // a constant, so that a usual party's list stays on the stack
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Active() && are(a) {
			mouths = append(mouths, Mouth{Actor: a})
		}
	}
	return mouths
}

// Provide lodges those who will and can pay, in a settlement or by a ruling, and meets these needs of
// the others from supplies. Everyone is served before the game has anyone suffer for going without (S2).
func (c *Camp) Provide(t *model.Turn, mouths []Mouth, needs ...model.Need) {
	for i := range mouths {
		if m := &mouths[i]; t.Place.Settlement || len(m.Options) > 0 && LodgesByRuling(m.Order) {
			c.lodge(t, m, needs)
		}
	}
	c.Serve(t, mouths, needs...)
}

// lodge buys a night's lodging. Nobody pays whose needs are all settled.
func (c *Camp) lodge(t *model.Turn, m *Mouth, needs []model.Need) {
	if !m.On(lodge) || m.Kind == model.Unliving ||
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
	if m.Lodged = t.Afford(purse, cost, model.Cause{Rule: c.Cites.Lodging, Why: model.Lodging, For: m.Character}); !m.Lodged {
		t.Owe(m.Character, c.Cites.Lodging, model.Lodging, cost)
	}
}

// Serve meets each need for as many as the party's supplies allow (S5).
func (c *Camp) Serve(t *model.Turn, mouths []Mouth, needs ...model.Need) {
	if len(mouths) == 0 {
		return
	}
	s := sharings.Get().(*sharing)
	for _, need := range needs {
		if need != model.Sleep || !ownBeds(t, mouths) {
			c.serve(t, s, mouths, need)
		}
	}
	sharings.Put(s)
}

// ownBeds beds everyone down if they all have their own, as then there is nothing to share out.
func ownBeds(t *model.Turn, mouths []Mouth) bool {
	beds := t.Supplies(model.Sleep)
	for i := range mouths {
		if m := &mouths[i]; m.Pack.Held(beds...) == 0 || WaysOf(m.Character).Sleep != "" || m.Awake {
			return false
		}
	}
	for i := range mouths {
		mouths[i].Met[model.Sleep] = true
	}
	return true
}

func (c *Camp) serve(t *model.Turn, s *sharing, mouths []Mouth, need model.Need) {
	spec := c.need(need)
	s.claims = s.claims[:0]
	for i := range mouths {
		m := &mouths[i]
		ways := WaysOf(m.Character)
		settled := *ways.settled(need)
		if settled != "" {
			settle(m.Character, need, "")
		}
		if need == model.Sleep && settled == "" && m.Awake {
			settled = Refused
		}
		m.Met[need] = settled != Refused && (settled == Met || m.Lodged || !c.requires(m.Character, spec, &t.Place))
		if m.Drew[need] = !m.Met[need] && settled != Refused; !m.Drew[need] {
			continue
		}
		wants, left := ways.portions(need), form.Figure(0)
		if c.Daily != nil && need != model.Sleep {
			wants, left = c.measure(m.Actor, ways, need)
		}
		if m.Met[need] = wants == 0; m.Met[need] {
			keep(m.Character, need, left)
			continue
		}
		s.claims = append(s.claims, claim{})
		claim := &s.claims[len(s.claims)-1]
		claim.Actor, claim.mouth, claim.wants, claim.left, claim.risks = m.Actor, i, wants, left, m.risks
	}
	if len(s.claims) == 0 {
		return
	}
	s.arrange(c, t, need)
	if s.allot(t.Party); t.Asking() {
		s.argue(t, *spec)
	}
	cause := model.Cause{Rule: "S5", Why: model.Eaten}
	if need == model.Drink {
		cause.Why = model.Drunk
	}
	if need == model.Sleep {
		s.portions = s.portions[:0] // a bed isn't used up
	}
	for i := range s.claims {
		claim := &s.claims[i]
		m := &mouths[claim.mouth]
		m.Met[need], cause.For = claim.served(), claim.Character
		if c.Daily != nil && need != model.Sleep && claim.served() {
			keep(m.Character, need, claim.left)
		}
		for k := range s.portions {
			switch p := &s.portions[k]; {
			case p.claim != claim:
			case p.source.risky:
				m.dubious, m.find = true, t.TakeOne(p.holder, p.source.kinds, &cause).Find
			default:
				t.Consume(p.holder, p.source.kinds, &cause)
			}
		}
	}
}

// need is Spec.Need without the copy.
func (c *Camp) need(need model.Need) *model.NeedSpec {
	for i := range c.Needs {
		if c.Needs[i].Need == need {
			return &c.Needs[i]
		}
	}
	return &model.NeedSpec{Need: need}
}

// sharings saves a forecast from allocating three lists for every meal.
var sharings = sync.Pool{New: func() any { return new(sharing) }}

// Digest applies a dubious ration, if that is what the mouth ate.
func (c *Camp) Digest(t *model.Turn, m *Mouth) {
	if m.dubious {
		c.Forager.(Gamble).Digest(t, m.Character, m.find)
	}
}
