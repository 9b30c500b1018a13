package forecast

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// journeyEditor picks a destination, and who goes. It is left out while there is no route to anywhere.
func (v *View) journeyEditor(d *draft) w.Node {
	c, j := v.scene.Campaign, &d.Journey
	if len(j.Who) == 0 && !d.travels() && !v.scene.Party.Underway && len(journey.Routes(c)) == 0 {
		return nil
	}
	label := "Some days, wherever they are"
	if to, known := c.Place(j.To); known {
		label = "A journey to " + to.Name
	}
	bar := w.Flow(w.Dropdown("footprints", label, func() {
		items := []w.Item{{Label: "Some days, wherever they are", Checked: !d.travels(), Do: func() { j.To = model.ID{} }}, {}}
		joined := map[model.ID]bool{}
		for _, route := range journey.Routes(c) {
			joined[route.From], joined[route.To] = true, true
		}
		for _, place := range c.Places {
			if joined[place.ID] && place.ID != v.scene.Place().ID {
				items = append(items, w.Item{Label: "To " + place.Name, Checked: place.ID == j.To, Do: func() { j.To = place.ID }})
			}
		}
		v.Win.Menu(300, items...)
	}).Size(280, 32).Named("Destination"))
	if len(j.Who) == 0 && !d.travels() {
		return bar
	}
	who := w.Flow(w.Pick("", "Everyone", len(j.Who) == 0, func() { j.Who = nil })).Gap(4)
	for ch := range v.scene.Party.Active() {
		i := slices.Index(j.Who, ch.Name)
		who.Add(w.Pick("", ch.Name, i >= 0, func() {
			if i >= 0 {
				j.Who = slices.Concat(j.Who[:i], j.Who[i+1:])
			} else {
				j.Who = append(slices.Clip(j.Who), ch.Name)
			}
		}))
	}
	var note string
	if d.travels() {
		note = "By the quickest routes and the standing orders. "
		bar.Add(w.Switch("And back", j.Back, func() { j.Back = !j.Back }))
	}
	if len(j.Who) > 0 {
		note += "They take their followers, and their share of the stock."
	}
	return panel(bar, who, w.Small(note).Wrap()).Pad(8, 12)
}

// arrivals are a journey's own figures.
func (o outlook) arrivals() []w.Node {
	j := o.Result.Journey
	if j == nil {
		return nil
	}
	figure := func(label string, when forecast.Band[model.Time]) w.Node {
		usually, but := j.Arrival(o.scene.Campaign, when)
		return w.Column(w.Figure(label, usually, "", alarm(1-j.Arrives)), w.If(but != "", w.Small(but)))
	}
	return []w.Node{figure("There", j.There), w.If(o.journey.Back, figure("Back", j.End)), w.Figure("Encounters", fmt.Sprintf("%.1f", j.Encounters), "", theme.Ink)}
}

// Glance is a card that says whether the party would make it to a place and back.
type Glance struct{ job job }

// Leave drops the work in hand.
func (g *Glance) Leave() { g.job.drop() }

// Draw starts work if the question has changed, and shows the latest answer.
func (g *Glance) Draw(d desk.Desk, to model.Place) w.Node {
	s := d.Scene()
	if to.ID == s.Place().ID || len(journey.Routes(s.Campaign)) == 0 || !slices.ContainsFunc(s.Party.Members, (*model.Character).Active) {
		return nil
	}
	if g.job.journey.To != to.ID {
		g.job.Outlook = plan.Outlook{} // another place's answer mustn't stand in for this one's
	}
	g.job.want(d.Win, question{scene: s, journey: plan.Journey{To: to.ID, Back: true}, brief: true}, nil)
	card := panel(w.Text("Will they make it?").Bold()).Gap(3).Grow()
	r := g.job.Result
	switch {
	case g.job.problem != nil:
		return card.Add(w.Small(desk.Sentence(g.job.problem)).Wrap())
	case r == nil:
		return card.Add(w.Small("Working…"))
	}
	row := func(label, value, remark string, ink theme.Colour) w.Node {
		return w.Row(w.Text(label).Size(13), w.Spacer(), w.Text(value).Size(13).Bold().In(ink), w.If(remark != "", w.Small(remark))).Gap(6)
	}
	date := func(at model.Time) string { return s.Campaign.Calendar.Short(s.Campaign.Date(at)) }
	there, back, unlucky := "Never", "Never", ""
	if j := r.Journey; j.End.High > 0 {
		if there, back = date(j.There.Median), date(j.End.Median); j.There.High.Day() > j.There.Median.Day() {
			unlucky = "+" + form.Plural(j.There.High.Day()-j.There.Median.Day(), "day") + " with bad luck"
		}
	}
	ink := alarm(1 - r.Journey.Arrives)
	for harm, want := range [...]string{forecast.Hunger: "Hungry", forecast.Thirst: "Thirsty"} {
		if day := slices.IndexFunc(r.Days, func(d forecast.Day) bool { return d.Chances[harm] >= 0.5 }); day >= 0 && ink != theme.Bad {
			back, ink = fmt.Sprintf("%s from day %d", want, s.Party.Now.Day()+day-1), theme.Bad
		}
	}
	card.Add(row("There", there, unlucky, theme.Ink), row("There and back", back, "", ink))
	if lack := g.job.Lack; lack != nil && len(s.Campaign.Spec().Consumed()) > 0 {
		card.Add(row(fmt.Sprintf("%d%% sure", forecast.Sure), cmp.Or(lack.String(), "Nothing")+" more", "", theme.Ink))
	}
	return card.Add(row("Encounters to expect", fmt.Sprintf("%.1f", r.Journey.Encounters), "", theme.Ink))
}
