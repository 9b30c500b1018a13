package forms

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/model/words"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// HolderName names a pack's holder; nil is the party.
func HolderName(holder *model.Character) string {
	return cmp.Or(holder.Ref().Name, "the party's stock")
}

// Hand moves things from one pack to another.
func Hand(d desk.Desk, from, to *model.Character, what form.Count) {
	if d.Do(&command.Move{Who: from.Ref().Name, To: to.Ref().Name, Items: []form.Count{what}}) {
		d.Say(form.Capital(HolderName(from)) + " handed " + words.Count(what.N, what.Name) + " to " + HolderName(to) + ".")
	}
}

// holding is a popover on one item of a pack, or on its purse.
type holding struct {
	desk.Desk
	layer          w.Layer
	holder         *model.Character
	item           string // empty for coins
	amount, reason string
	problem        error
	draft          *desk.Draft[[]string]
}

// Holding opens an item of a pack, or its purse for no item, to change or hand over.
func Holding(d desk.Desk, holder *model.Character, item string) {
	h := &holding{Desk: d, holder: holder, item: item}
	h.layer = w.Layer{Width: 360, View: h.draw, Confirm: h.change, Focus: "Amount"}
	h.draft = desk.DraftOf[[]string](d.State, "holding", d.Scene().Party.ID, holder.Ref(), item)
	desk.KeepTexts(h.draft, &h.layer, func() { Holding(d, holder, item) }, &h.amount, &h.reason)
	d.Win.Popover(&h.layer)
}

// read is the amount typed, as coins or as a count of the item.
func (h *holding) read(text string) (coins model.Money, n int, err error) {
	if h.item == "" {
		coins, err = h.Campaign().Spec().Currency.Parse(text)
	} else {
		n, err = form.ParseInt(text, -form.MaxCount, form.MaxCount)
	}
	return coins, n, err
}

func (h *holding) send(c model.Command) {
	h.draft.Discard() // a failure to save opens a dialog, which closing this afterwards would take with it
	h.problem = h.Try(c, h.reason)
	if _, told := errors.AsType[*desk.Reported](h.problem); h.problem != nil && !told {
		h.Win.Popover(&h.layer)
	}
}

func (h *holding) items(n int) []form.Count {
	if h.item == "" {
		return nil
	}
	return []form.Count{{Name: h.item, N: n}}
}

// change takes a signed amount as a change, and a bare one as the new amount.
func (h *holding) change() {
	coins, n, err := h.read(h.amount)
	if err != nil && form.IsDice(h.amount) {
		h.roll("give", h.amount)
		return
	}
	if h.problem = err; err != nil {
		return
	}
	if _, signed := form.Sign(h.amount); !signed && h.item == "" {
		coins -= h.pack().Coins
	} else if !signed {
		n -= h.pack().Held(model.KeyOf(h.item))
	}
	h.send(&command.Give{Who: h.holder.Ref().Name, Coins: coins, Items: h.items(n)})
}

// roll passes dice on to a verb's form, where they can be typed or rolled.
func (h *holding) roll(do, dice string, given ...string) {
	key := "coins"
	if h.item != "" {
		key, dice = "items", dice+" "+h.item
	}
	h.draft.Discard()
	f := For(h.Desk, do, h.holder, append(given, key, dice)...)
	f.Reason = h.reason
	Attempt(h.Desk, f)
}

// verb says what the amount typed would do, since a bare number could be meant either way.
func (h *holding) verb() string {
	plain, signed := form.Sign(h.amount)
	switch _, _, err := h.read(h.amount); {
	case err != nil && !form.IsDice(plain):
		return "Change"
	case err != nil && !signed:
		return "Add " + plain
	case !signed:
		return "Set to " + plain
	case plain[0] == '-':
		return "Take " + plain[1:]
	}
	return "Add " + plain[1:]
}

func (h *holding) pack() *model.Pack {
	party := h.Scene().Party
	return party.Pack(party.Member(h.holder.Ref().ID))
}

func (h *holding) hand(to *model.Character) {
	amount := strings.TrimLeft(cmp.Or(strings.TrimSpace(h.amount), "1"), "+-")
	coins, n, err := h.read(amount)
	if err != nil && form.IsDice(amount) {
		h.roll("move", amount, "to", to.Ref().Name)
		return
	}
	if h.problem = err; err == nil {
		h.send(&command.Move{Who: h.holder.Ref().Name, To: to.Ref().Name, Coins: coins, Items: h.items(n)})
	}
}

func (h *holding) draw() w.Node {
	held := h.Campaign().Money(h.pack().Coins)
	if h.item != "" {
		held = h.Campaign().Spec().Count(h.pack().Held(model.KeyOf(h.item)), h.item)
	}
	takers := w.Flow().Gap(5).Group()
	for _, to := range h.Scene().Party.Holders() {
		if to.Ref().ID != h.holder.Ref().ID && (to == nil || to.Active()) {
			takers.Add(w.Quiet("", cmp.Or(to.Ref().Name, "The stock"), func() { h.hand(to) }))
		}
	}
	listed, isListed := h.Campaign().Spec().Item(model.KeyOf(h.item))
	return w.Column(
		w.Column(w.Small(form.Capital(HolderName(h.holder))), w.Title(held, 20), w.If(h.holder == nil, w.Small(h.elsewhere()).Wrap())),
		w.Input{Key: "Amount", Text: h.amount, Hint: "+5, -2, +d6, or a new total", Changed: func(text string) { h.amount = text }},
		w.Row(
			w.Column(w.Input{Key: "Reason", Text: h.reason, Hint: "A reason (optional)", Changed: func(text string) { h.reason = text }}).Grow(),
			w.Primary(h.verb()+" · Enter", h.change).Size(0, 32),
		),
		w.Problem(desk.Sentence(h.problem)), h.secrecy(),
		w.Small("Or hand that many (1, if none is typed) to:"), w.Scroll(takers),
		w.Flow(w.If(isListed, w.Quiet("coins", "Buy at "+h.Campaign().Money(listed.Price.Money), func() {
			h.draft.Discard()
			Offer(h.Desk, For(h.Desk, "buy", h.holder, "item", h.item, "count", strings.TrimLeft(h.amount, "+")))
		})), h.further(), h.stockUp()),
	).Gap(8).Pad(12, 14).Grow()
}

// secrecy hides or reveals the item. Of a secret and a known stack, it is about the secret one.
func (h *holding) secrecy() w.Node {
	i := h.pack().Find(model.KeyOf(h.item), true)
	if i < 0 {
		return nil
	}
	secret := h.pack().Items[i].Secret
	return w.Row(w.Switch(form.SecretLabel, secret, func() { h.send(&command.ItemSecrecy{Who: h.holder.Ref().Name, Item: h.item, Secret: !secret}) }))
}

// further sells the item, or shares out the party's purse.
func (h *holding) further() w.Node {
	offer := func(do, label string, given ...string) w.Node {
		return w.Quiet("", label, func() {
			h.draft.Discard()
			Offer(h.Desk, For(h.Desk, do, h.holder, given...))
		})
	}
	amount := strings.TrimLeft(h.amount, "+-")
	if h.item != "" {
		return w.If(h.pack().Held(model.KeyOf(h.item)) > 0, offer("sell", "Sell…", "item", h.item, "count", amount))
	}
	return w.If(h.holder == nil && h.pack().Coins > 0, offer("share", "Share out…", "coins", amount))
}

func (h *holding) stockUp() w.Node {
	consumed := slices.ContainsFunc(h.Campaign().Spec().Consumed(), func(n model.NeedSpec) bool { return string(n.Item) == h.item })
	return w.If(consumed, w.Quiet("package", "Stock up for days…", func() {
		h.layer.Close()
		// With nothing in the party's purse, the form would otherwise open on a refusal.
		Offer(h.Desk, For(h.Desk, "stock-up", nil, "chip_in", strconv.FormatBool(h.Scene().Party.Stock.Coins == 0)))
	}))
}

// elsewhere says what the characters hold of the same thing.
func (h *holding) elsewhere() string {
	var parts []string
	for ch := range h.Scene().Party.Active() {
		if h.item == "" && ch.Pack.Coins > 0 {
			parts = append(parts, ch.Name+" "+h.Campaign().Money(ch.Pack.Coins))
		} else if n := ch.Pack.Held(h.Campaign().Spec().WithVariants(model.KeyOf(h.item))...); n > 0 {
			parts = append(parts, ch.Name+" "+strconv.Itoa(n))
		}
	}
	if len(parts) == 0 {
		return "The characters carry none."
	}
	return "Also: " + strings.Join(parts[:min(len(parts), 12)], ", ") + "."
}
