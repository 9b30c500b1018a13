package camp

import (
	"slices"

	"bivouac/model"
)

// Mouth is a character being provided for, and what they got.
type Mouth struct {
	*model.Character
	Options *Options
	Spared  bool // going without costs them nothing
	Met     [len(model.Needs)]bool
	lodged  bool
	risks   bool // they choose dubious food, though there may be other
	dubious bool
	find    int
}

// Lodge buys a night's lodging for each who will and can pay (M4): in a settlement, or
// wherever the GM has ruled on it. Nobody pays whose needs, of those given, are all settled already.
func (c *Camp) Lodge(t *model.Turn, mouths []Mouth, needs ...model.Need) {
	for i := range mouths {
		m := &mouths[i]
		if !t.Place.Settlement && !m.Options.RulesLodging() {
			continue
		}
		open := slices.ContainsFunc(needs, func(need model.Need) bool { return m.Settled[need] == "" })
		if m.Options.Camps || m.Kind == model.Unliving || !open {
			continue
		}
		price, payer := c.Lodging.Night, m.Character
		if m.Can(Frugality) {
			price = (price*model.Money(c.Lodging.FrugalShare) + 99) / 100
		}
		price = m.Options.Price.Or(price)
		if m.Options.Payer != "" {
			payer = t.Payer(m.Options.Payer)
		}
		if m.lodged = t.Pay(payer, price, model.Cause{Rule: "M4", Why: model.Lodging, For: m.Character}); !m.lodged {
			t.Emit(model.Fact{Kind: model.Unpaid, Rule: "M4", Who: m.Ref(), What: model.Lodging, N: int64(price)})
		}
	}
}

// Serve meets one need for as many as the party's supplies allow (M5, S5).
func (c *Camp) Serve(t *model.Turn, mouths []Mouth, need model.Need) {
	table := model.Scratch[sharing](t)
	claims := table.claims[:0]
	for i := range mouths {
		m := &mouths[i]
		settled := m.Settled[need]
		m.Settled[need] = ""
		m.Met[need] = settled != model.Refused && (settled == model.Met || m.lodged || !m.Requires(need, &t.Place))
		if !m.Met[need] && settled != model.Refused {
			claims = append(claims, claim{Mouth: m, wants: m.Portions(need), risks: m.risks})
		}
	}
	if table.claims = claims; len(claims) == 0 {
		return
	}
	table.arrange(t, need)
	table.allot(t.Party)
	if t.Asking() {
		table.argue(t, need)
	}
	cause := model.Cause{Rule: "S5", Why: model.Eaten}
	if need == model.Drink {
		cause.Why = model.Drunk
	}
	for i := range claims {
		claim := &claims[i]
		claim.Met[need], cause.For = claim.served(), claim.Character
		for k := 0; k < len(table.portions) && need != model.Sleep; k++ {
			if p := &table.portions[k]; p.claim == claim {
				if lot := t.Consume(p.holder, p.source.kinds, &cause); lot.Dubious {
					claim.dubious, claim.find = true, lot.Find
				}
			}
		}
	}
	if need != model.Sleep {
		t.Report(model.Serving, nil, len(claims))
	}
}

// Digest rolls for a dubious ration, if that is what the mouth ate (M11).
func (c *Camp) Digest(t *model.Turn, m *Mouth) {
	if !m.dubious {
		return
	}
	rules := &c.Foraging
	t.Find = m.find
	die := model.Die{Rule: "M11", What: "dubious food", Sides: rules.DubiousDie}
	if t.Asking() {
		die.Note = rules.sickNote()
	}
	face := t.Roll(m.Character, die)
	t.Find = 0
	if face > 0 && face <= rules.DubiousSick {
		t.Emit(model.Fact{Kind: model.Sickened, Rule: "M11", Who: m.Ref(), Find: m.find})
		c.Game.Sicken(t, m.Character)
	}
}

// Spoil discards the perishable lots for which due reports true. The finder is
// nil if they have died or left; the holder is nil for the stock.
func Spoil(t *model.Turn, rule string, due func(finder, holder *model.Character) bool) {
	spoil := func(holder *model.Character) {
		pack := t.Party.Pack(holder)
		for i := 0; i < len(pack.Lots); i++ {
			lot := pack.Lots[i]
			finder := t.Party.Member(lot.Finder)
			if finder != nil && !finder.Active() {
				finder = nil
			}
			if !lot.Keeps && due(finder, holder) {
				t.TakeLot(holder, i, lot.N, model.Cause{Rule: rule, Why: model.Spoiled})
				i--
			}
		}
	}
	spoil(nil)
	for _, ch := range t.Party.Members {
		if len(ch.Pack.Lots) > 0 {
			spoil(ch)
		}
	}
}
