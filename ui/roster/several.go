package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// ticked are those who are selected to be acted on together, in roster order.
func (v *View) ticked() []*model.Character {
	return slices.DeleteFunc(v.listed(), func(ch *model.Character) bool { return !v.ticks[ch.ID] })
}

// subjects are whom a key acts on: the ticked, or else the one whose details are open.
func (v *View) subjects() []*model.Character {
	if ticked := v.ticked(); len(ticked) > 0 {
		return ticked
	}
	return slices.DeleteFunc(v.listed(), func(ch *model.Character) bool { return ch.ID != v.selected })
}

// tick turns one character's tick on or off or, with Shift, ticks all from the last one to them.
func (v *View) tick(ch *model.Character) {
	listed := v.listed()
	to := slices.Index(listed, ch)
	from := slices.IndexFunc(listed, func(other *model.Character) bool { return other.ID == cmp.Or(v.selected, v.lastTicked) })
	if v.ticks[ch.ID] = !v.ticks[ch.ID]; from >= 0 && w.Held(fyne.KeyModifierShift) {
		for _, between := range listed[min(from, to) : max(from, to)+1] {
			v.ticks[between.ID] = true
		}
	}
	v.lastTicked, v.selected = ch.ID, model.ID{}
}

// tickAll ticks everyone who takes part or, if they all are, nobody.
func (v *View) tickAll() {
	active := slices.Collect(v.Scene().Party.Active())
	all := slices.Equal(active, v.ticked())
	v.deselect()
	for _, ch := range active {
		v.ticks[ch.ID] = !all
	}
}

func (v *View) deselect() {
	clear(v.ticks)
	v.selected, v.lastTicked = model.ID{}, model.ID{}
}

const tickWidth = 22

func tickBox(on bool, name string, do func()) w.Node {
	icon, ink := "square", theme.Muted
	if on {
		icon, ink = "square-check", theme.Ink
	}
	return w.Row(w.Icon(icon, 16, ink)).Along(w.Centre).Size(tickWidth, 30).Round(6).Named(name).Tap(do)
}

// fight takes the damage of those who are ticked, or else of everyone.
func (v *View) fight() {
	who := v.ticked()
	if len(who) == 0 {
		who = slices.Collect(v.Scene().Party.Active())
	}
	if len(who) > 0 {
		forms.Fight(v.Desk, who)
	}
}

// together is the bar of what can be done to all who are ticked.
func (v *View) together() w.Node {
	who := v.ticked()
	if len(who) == 0 {
		return nil
	}
	each := func(do string) func() {
		return func() { forms.Offer(v.Desk, forms.ForEach(v.Desk, do, who)) }
	}
	list := func(do string) func() {
		return func() {
			f := forms.For(v.Desk, do, nil)
			f.Picked = forms.Names(who)
			forms.Offer(v.Desk, f)
		}
	}
	bench := func(back bool) func() {
		f := forms.ForEach(v.Desk, "bench", who, "back", strconv.FormatBool(back))
		f.Done = v.deselect
		return func() { forms.Offer(v.Desk, f) }
	}
	items := []w.Item{
		{Label: "Damage", Do: each("damage")},
		{Label: "Fight", Do: v.fight},
		{Label: "Heal", Do: each("heal")},
		{Label: "Condition", Do: each("condition")},
		{Label: "Activity", Do: func() { v.activities(who...) }},
		{Label: "Need", Do: func() { v.needs(who) }, Dim: len(v.Campaign().Spec().Needs) == 0},
		{Label: "Counter", Do: each("counter")},
		{Label: "Guard", Do: list("rota")},
		{Label: "Share out", Do: list("share")},
		{Label: "Split off", Do: list("split")},
		{Label: "Forecast", Do: func() { v.Forecast(forms.Names(who)) }},
		{Label: "Bench", Do: bench(false)},
	}
	if !slices.ContainsFunc(who, func(ch *model.Character) bool { return !ch.Benched }) {
		items = []w.Item{{Label: "Call back", Do: bench(true)}, {Label: "Share out", Do: list("share")}, {Label: "Split off", Do: list("split")}}
	}
	buttons := w.Flow(w.Each(items, func(item w.Item) w.Node {
		return w.If(!item.Dim, w.Quiet("", item.Label, item.Do).Pad(0, 7).Named(item.Label+" the selected"))
	})...).Gap(3).Group()
	return w.Row(w.Text(strconv.Itoa(len(who))+" selected").Size(13).Bold(), buttons.Grow(), w.Glyph("x", "Select nobody", v.deselect)).Gap(6).Inset(6, 4, 6, 10).Round(8).Fill(theme.Card)
}

// needs rules on a need of their next rest.
func (v *View) needs(who []*model.Character) {
	items := []w.Item{{Label: "For their next rest"}}
	for _, need := range v.Campaign().Spec().Needs {
		for _, how := range []form.Option{{Value: "refused", Label: "They go without "}, {Value: "met", Label: "They have free "}} {
			items = append(items, w.Item{Label: how.Label + need.Need.String(), Do: func() {
				forms.Attempt(v.Desk, forms.ForEach(v.Desk, "need", who, "need", need.Need.String(), "how", how.Value))
			}})
		}
	}
	v.Win.Menu(260, append(items, w.Item{}, w.Item{Label: "Something else…", Do: func() { forms.Offer(v.Desk, forms.ForEach(v.Desk, "need", who)) }})...)
}

// listed are the characters who have a row: those who take part and then, if they are unfolded, the others.
func (v *View) listed() []*model.Character {
	listed := slices.Collect(v.Scene().Party.Active())
	if v.unfolded {
		return append(listed, v.absent()...)
	}
	return listed
}

func (v *View) absent() []*model.Character {
	return slices.DeleteFunc(slices.Clone(v.Scene().Party.Members), (*model.Character).Active)
}

// fold is the line at the foot of the roster that stands for the benched, the retired and the fallen.
func (v *View) fold() w.Node {
	count := map[string]int{}
	for _, ch := range v.absent() {
		count[absence(ch)]++
	}
	var parts []string
	for _, state := range []string{"benched", "retired", "fallen"} {
		if count[state] > 0 {
			parts = append(parts, strconv.Itoa(count[state])+" "+state)
		}
	}
	icon := "chevron-right"
	if v.unfolded {
		icon = "chevron-down"
	}
	return w.Row(w.Icon(icon, 14, theme.Muted), w.Small(strings.Join(parts, " · ")).Size(13)).Pad(4, 14).Round(6).Named("Those who take no part").Tap(func() { v.unfolded = !v.unfolded })
}

func absence(ch *model.Character) string {
	switch {
	case ch.Dead:
		return "fallen"
	case ch.Retired:
		return "retired"
	}
	return "benched"
}
