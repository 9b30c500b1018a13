package roster

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// details is the selected character's pack, further numbers and every action.
func (v *View) details(ch *model.Character, display model.Display) w.Node {
	notes := display.Notes
	if len(ch.Skills) > 0 {
		notes = append(notes, "Skills: "+strings.Join(ch.Skills, ", "))
	}
	if owner := v.Campaign().Character(ch.Owner); owner != nil {
		notes = append(notes, "With "+owner.Name)
	}
	things := w.Flow(v.pack(ch)...)
	for _, stat := range display.Stats {
		if stat.Minor {
			things.Add(w.Quiet("", stat.String(), func() { v.explain(ch, stat) }))
		}
	}
	all := forms.Items(v.Desk, ch, model.OnCharacter, model.OnEither)
	actions := buttons(all)
	if ch.Active() && v.Campaign().Rules.Conduct().Unfit(ch) != "" {
		actions = buttons(append(forms.Saving(v.Desk, ch), w.Item{Label: "Other actions…", Do: func() { v.Win.Menu(320, all...) }}))
	}
	own := w.Row(w.Icon("eye-off", 13, theme.Muted), w.Text(ch.Notes).Size(13).Wrap()).Gap(5)
	actions.Add(w.Quiet("history", "History", func() { v.History(ch.ID) }))
	return w.Column(w.Rule(), things, w.Small(strings.Join(notes, " · ")).Wrap(), w.If(ch.Notes != "", own), actions).Gap(8).Inset(0, 0, 8, 8)
}

// buttons offers verbs. Those that aren't possible are dimmed, and say why.
func buttons(items []w.Item) *w.Box {
	buttons := w.Flow().Gap(5).Group()
	for _, item := range items {
		if item.Dim {
			buttons.Add(w.Dimmed("", item.Label, item.Do).Size(0, 28).Pad(0, 10).Explain(item.Note))
		} else {
			buttons.Add(w.Quiet("", item.Label, item.Do))
		}
	}
	return buttons
}

const stockTarget = model.PartyPurse

func (v *View) stock() w.Node {
	party := func() { v.Win.Menu(320, forms.Items(v.Desk, nil, model.OnEither, model.OnParty, model.OnTime)...) }
	return w.Row(
		w.Row(w.Icon("package", 16, theme.Muted), w.Column(w.Text("Party's stock").In(theme.Muted), v.load())).Size(nameWidth+tickWidth, 0).Gap(6),
		w.Flow(v.pack(nil)...).Grow(),
		w.Dropdown("", "Party", party).Size(activityWidth, 32).Named("Party's actions"),
	).Gap(4).Pad(6, 12).Round(8).Stroke(theme.Raised).Target(stockTarget).Named("Party's stock").Tap(party)
}

// load is what the stock weighs, against the room that there is for it.
func (v *View) load() w.Node {
	hauling := v.Campaign().Spec().Hauling
	if hauling == nil {
		return nil
	}
	load, room := hauling.Weigh(v.Scene())
	if load > room {
		return w.Small(fmt.Sprintf("%s %s, room for %s", load, hauling.Unit, room)).In(theme.Bad).Wrap()
	}
	return w.If(load > 0, w.Small(fmt.Sprintf("%s of %s %s", load, room, hauling.Unit)))
}

// pack draws a purse and its things, what will spoil first. Each can be dragged to another row, which
// hands over one of it, or pressed to hand over more.
func (v *View) pack(holder *model.Character) []w.Node {
	pack := v.Scene().Party.Pack(holder)
	chip := func(icon, label string) *w.Box {
		return w.Tag(icon, label, theme.Raised, theme.Ink).Size(0, 26).Round(6).Stroke(theme.Line)
	}
	chips := []w.Node{chip("coins", v.Campaign().Money(pack.Coins)).Tap(func() { forms.Holding(v.Desk, holder, "") })}
	contents := pack.Contents()
	keeping := slices.DeleteFunc(slices.Clone(contents), model.Stack.Perishes)
	for _, stack := range append(slices.DeleteFunc(contents, func(s model.Stack) bool { return !s.Perishes() }), keeping...) {
		icon := ""
		if stack.Secret {
			icon = "eye-off"
		} else if stack.Perishes() {
			icon = "hourglass"
		}
		chips = append(chips, chip(icon, v.Campaign().Spec().Count(stack.N, stack.Name)).Tap(func() { forms.Holding(v.Desk, holder, stack.Name) }).Drag(func(target string) {
			if to := v.Scene().Party.Named(target); to != holder {
				forms.Hand(v.Desk, holder, to, form.Count{Name: stack.Name, N: 1})
			}
		}))
	}
	return append(chips, w.Glyph("plus", "Add things to "+forms.HolderName(holder), func() { forms.Offer(v.Desk, forms.For(v.Desk, "give", holder)) }))
}
