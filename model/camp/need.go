package camp

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// SettleNeed deals with one need apart from any rest (S7).
type SettleNeed struct {
	model.Unseen
	model.Target
	Need, How string
	camp      *Camp
}

// Fields are who, which need, and how.
func (n *SettleNeed) Fields(model.Scene) []form.Field {
	return n.And(
		form.Field{Key: "need", Label: "Need", Value: form.Line(&n.Need), Options: form.Choices("food", "drink", "sleep"), Required: true},
		form.Field{Key: "how", Label: "How", Value: form.Line(&n.How), Required: true, Options: []form.Option{
			{Value: "now", Label: "From supplies, now"},
			{Value: "dubious", Label: "A dubious ration, now"},
			{Value: string(model.Met), Label: "Met for free"},
			{Value: string(model.Refused), Label: "Refused"},
			{Value: "open", Label: "Take that back"},
		}},
	)
}

// Run settles the need.
func (n *SettleNeed) Run(t *model.Turn) {
	t.Label = "settling " + n.Need
	ch := t.Living("who", n.Who)
	if ch == nil {
		return
	}
	need := model.Needs[slices.IndexFunc(model.Needs[:], func(need model.Need) bool { return need.String() == n.Need })]
	fact := model.Fact{Kind: model.Provided, Rule: "S7", Who: ch.Ref(), What: n.Need, Why: n.How, Ruling: n.How != "now" && n.How != "dubious"}
	switch n.How {
	case "now", "dubious":
		n.consume(t, ch, need, fact)
	case "open":
		ch.Settled[need] = ""
		t.Emit(fact)
	default:
		ch.Settled[need] = model.Settled(n.How)
		t.Emit(fact)
	}
}

func (n *SettleNeed) consume(t *model.Turn, ch *model.Character, need model.Need, fact model.Fact) {
	if need == model.Sleep {
		t.Fail(form.Errorf("how", "sleep takes a rest; it can only be met for free or refused"))
		return
	}
	if ch.Settled[need] == model.Met {
		t.Refuse("%s's %s is already met for the next rest", ch.Name, need)
		return
	}
	ch.Settled[need] = ""
	mouths, wanted := []Mouth{{Character: ch, risks: n.How == "dubious"}}, shortages[need].what
	if mouths[0].risks {
		if wanted = model.DubiousRation; need != model.Food {
			t.Fail(form.Errorf("how", "a dubious ration is food"))
		}
	}
	n.camp.Serve(t, mouths, need)
	if !mouths[0].Met[need] {
		t.Refuse("there is no %s within %s's reach; it can be met for free instead", wanted, ch.Name)
	}
	ch.Settled[need], fact.Why = model.Met, string(model.Met)
	t.Emit(fact)
	n.camp.Digest(t, &mouths[0])
}
