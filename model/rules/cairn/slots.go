package cairn

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// capacity is a character's slots (K23, K27).
func (g *game) capacity(ch *model.Character) int {
	if ch.Kind == model.Animal {
		return cmp.Or(of(ch).Slots, g.Pack.AnimalSlots)
	}
	return cmp.Or(of(ch).Slots, g.Pack.Slots)
}

// filled is the slots that a pack's items and coins take (K23, K24). A secret item
// takes none, or the players could tell of it by their HP.
func (g *game) filled(pack *model.Pack) int {
	for i := range pack.Items {
		if pack.Items[i].Secret {
			known := slices.DeleteFunc(slices.Clone(pack.Items), func(s model.Stack) bool { return s.Secret })
			return g.filled(&model.Pack{Coins: pack.Coins, Items: known})
		}
	}
	return int((g.spec.Load(pack)+form.Whole-1)/form.Whole) + int(pack.Coins/model.MainCoin)/g.Pack.Coins
}

// used is the slots in use, Fatigue included.
func (g *game) used(ch *model.Character) int { return g.filled(&ch.Pack) + of(ch).Fatigue }

// full reports whether a character's load leaves them no HP. An animal is there to be loaded.
func (g *game) full(ch *model.Character) bool {
	return ch.Kind != model.Animal && g.used(ch) >= g.capacity(ch)
}

// weigh is rule K23: a full pack leaves no HP. Within a watch, whatever fills a slot calls it.
func (g *game) weigh(t *model.Turn, ch *model.Character) {
	if s := of(ch); s.HP > 0 && ch.Active() && g.full(ch) {
		t.Set(ch, "K23", hpGauge, &s.HP, 0, "a full pack")
	}
}

// packs is the procedure that keeps an eye on slots, whatever fills them.
type packs struct {
	model.Idle
	game *game
}

func (packs) Part() model.Part   { return model.Part{Name: "slots", Version: 1} }
func (packs) Extend(*model.Spec) {}

// Due is after any action, since many can fill a pack.
func (packs) Due() []model.Phase {
	return []model.Phase{model.ActionEnding}
}

// Step weighs everyone.
func (p packs) Step(t *model.Turn, _ model.Phase) {
	for _, ch := range t.Party.Members {
		p.game.weigh(t, ch)
	}
}

// Survey is rule K45: it asks what to drop, and flags a stock that nobody could carry.
func (p packs) Survey(s model.Scene, o *model.Overview) {
	for ch := range s.Party.Active() {
		if over := p.game.used(ch) - p.game.capacity(ch); over > 0 && len(ch.Pack.Items) > 0 {
			o.Offers = append(o.Offers, model.Offer{Label: ch.Name + " must free " + form.Plural(over, "slot"), Do: "move", Icon: "package", Who: ch.ID})
		}
	}
	if need, free := p.game.weighStock(s); need > free {
		o.Notices = append(o.Notices, model.Notice{Tone: model.Bad, Text: fmt.Sprintf("The stock needs %s, and the party has %s free.", form.Plural(int(need/form.Whole), "slot"), free)})
	}
}

// weighStock gives the stock everyone's free slots, and those of its own transport.
func (g *game) weighStock(s model.Scene) (load, room form.Figure) {
	free := 0
	for ch := range s.Party.Active() {
		free += max(0, g.capacity(ch)-g.used(ch))
	}
	for _, carrier := range g.Transport {
		free += carrier.Slots * s.Party.Held(model.KeyOf(carrier.Name))
	}
	return form.Figure(g.filled(&s.Party.Stock)) * form.Whole, form.Figure(free) * form.Whole
}
