package camp

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// settleNeed deals with one need apart from any rest (S7).
type settleNeed struct {
	model.Unseen
	model.Target
	need, how string
	camp      *Camp
}

func (n *settleNeed) Fields(model.Scene) []form.Field {
	var needs []string
	for _, need := range n.camp.Needs {
		needs = append(needs, need.Need.String())
	}
	ways := []form.Option{{Value: "now", Label: "From supplies, now"}}
	if _, ok := n.camp.Forager.(Gamble); ok {
		ways = append(ways, form.Option{Value: "dubious", Label: "A dubious ration, now"})
	}
	return n.And(
		form.Field{Key: "need", Label: "Need", Value: form.Line(&n.need), Options: form.Choices(needs...), Required: true},
		form.Field{Key: "how", Label: "How", Value: form.Line(&n.how), Required: true, Options: append(ways,
			form.Option{Value: string(Met), Label: "Met for free"}, form.Option{Value: string(Refused), Label: "Refused"}, form.Option{Value: "open", Label: "Take that back"})},
	)
}

func (n *settleNeed) Run(t *model.Turn) {
	t.Label = "settling " + n.need
	ch := t.Living("who", n.Who)
	if ch == nil {
		return
	}
	need := n.camp.Needs[slices.IndexFunc(n.camp.Needs, func(need model.NeedSpec) bool { return need.Need.String() == n.need })]
	fact := Provided.For(ch, n.need)
	if n.how == "now" || n.how == "dubious" {
		n.consume(t, ch, need, fact)
		return
	}
	settle(ch, need.Need, Settled(strings.TrimPrefix(n.how, "open")))
	fact.Why, fact.Ruling = n.how, true
	t.Emit(fact)
}

func (n *settleNeed) consume(t *model.Turn, ch *model.Character, need model.NeedSpec, fact model.Fact) {
	mouths, wanted := []Mouth{{Actor: &model.Actor{Character: ch}, risks: n.how == "dubious"}}, string(need.Item)
	switch {
	case !need.Consumed():
		t.Fail(form.Errorf("how", "%s takes a rest; it can only be met for free or refused", n.need))
	case *WaysOf(ch).settled(need.Need) == Met:
		t.Refuse("%s's %s is already met for the next rest", ch.Name, n.need)
	case mouths[0].risks && need.Need != model.Food:
		t.Fail(form.Errorf("how", "a dubious ration is food"))
	case mouths[0].risks:
		wanted = "dubious " + wanted
	}
	if t.Failed() {
		return
	}
	settle(ch, need.Need, "")
	if n.camp.Serve(t, mouths, need.Need); !mouths[0].Met[need.Need] {
		t.Refuse("there is no %s within %s's reach; it can be met for free instead", wanted, ch.Name)
	}
	settle(ch, need.Need, Met)
	fact.Why = string(Met)
	t.Emit(fact)
	n.camp.Digest(t, &mouths[0])
}
