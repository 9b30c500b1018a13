// Package forecast is the view in which the GM plans an expedition and sees how it is likely to go.
package forecast

import (
	"encoding/json"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// View is the forecast.
type View struct {
	desk.Desk
	boards map[model.ID]*board // by party
	*board
	scene model.Scene // what may be shown of the party in hand
}

// board is a party's plan, and the one that it is compared with, if any.
type board struct {
	drafts  []*draft
	editing int
	saved   *desk.Draft[string]
	usual   string // the JSON of the plan that nobody has touched
}

// savedBoard is the party's plans as they were left, or else its journey or a week where it is.
func (v *View) savedBoard() *board {
	party := v.Scene().Party
	b := &board{drafts: []*draft{{Legs: []*leg{{Days: "7", Here: true}}}}, saved: desk.DraftOf[string](v.State, "plans", party.ID)}
	if trip := journey.TripOf(party); trip != nil {
		b.drafts[0].Journey.To = trip.To()
	}
	usual, _ := json.Marshal(b.drafts)
	b.usual = string(usual)
	var kept []*draft
	broken := func(d *draft) bool { return d == nil || len(d.Legs) == 0 || slices.Contains(d.Legs, nil) }
	if text, _ := b.saved.Take(); json.Unmarshal([]byte(text), &kept) == nil && len(kept) > 0 && len(kept) <= len(planNames) && !slices.ContainsFunc(kept, broken) {
		b.drafts = kept
	}
	return b
}

var planNames = []string{"Plan A", "Plan B"}

// New makes the view.
func New(d desk.Desk) desk.View {
	return &View{Desk: d, boards: map[model.ID]*board{}, board: &board{}}
}

// Of has the plan in hand take just these of the party.
func (v *View) Of(who []string) {
	v.takeBoard()
	v.drafts[v.editing].Journey.Who = who
}

// Leave drops the work in hand. It starts again when the view is next drawn.
func (v *View) Leave() {
	for _, d := range v.drafts {
		d.job.drop()
	}
}

// takeBoard turns to the plans of the party in hand.
func (v *View) takeBoard() {
	party := v.Scene().Party.ID
	if v.boards[party] == nil {
		v.boards[party] = v.savedBoard()
	}
	if v.board != v.boards[party] {
		v.Leave()
		v.board = v.boards[party]
	}
}

// Draw draws the view, and starts work on any plan that has changed.
func (v *View) Draw() w.Node {
	v.takeBoard()
	v.scene = v.Scene()
	if !slices.ContainsFunc(v.scene.Party.Members, (*model.Character).Active) {
		v.Leave()
		return w.Empty("chart-line", "Nobody to send out", "Add characters on the Roster. The forecast then plays their journey thousands of times, and says whether they will make it.")
	}
	for _, d := range v.drafts {
		q, err := d.question(v.scene)
		d.job.want(v.Win, q, err)
	}
	text, _ := json.Marshal(v.drafts) // plain values can't fail
	v.saved.Put(string(text), string(text) != v.usual)
	return w.Column(v.bar(), w.Scroll(w.Column(v.editor(v.drafts[v.editing]), v.outlooks(), v.assumptions()).Gap(8))).Gap(8).Grow()
}

func (v *View) bar() w.Node {
	d, plans := v.drafts[v.editing], w.Flow()
	if len(v.drafts) == 1 {
		plans.Add(w.Button("copy", "Compare", func() { v.drafts, v.editing = append(v.drafts, d.clone()), 1 }).Size(0, 32))
	} else {
		plans.Add(w.Tabs(&v.editing, planNames...), w.Button("trash-2", "", func() {
			d.job.drop()
			v.drafts, v.editing = slices.Delete(v.drafts, v.editing, v.editing+1), 0
		}).Size(0, 32).Named("Drop this plan"))
	}
	plans.Add(
		w.If(len(d.Legs) < forecast.MaxLegs && !d.travels(), w.Button("plus", "Leg", func() { d.Legs = append(d.Legs, d.Legs[len(d.Legs)-1].clone()) }).Size(0, 32)),
		w.If(len(v.scene.Campaign.Spec().Items) > 0, w.Button("package", "Extra item", func() { v.pickExtra(d) }).Size(0, 32)),
	)
	return w.Row(plans.Grow(), v.status())
}

func (v *View) status() w.Node {
	each := func(do func(*job)) func() {
		return func() {
			for _, d := range v.drafts {
				do(&d.job)
			}
		}
	}
	some := func(state progress) bool {
		return slices.ContainsFunc(v.drafts, func(d *draft) bool { return d.job.progress == state })
	}
	switch runs := v.runs(); {
	case some(working):
		return w.Row(w.Small("Working…"), w.Quiet("square", "Stop", each((*job).stop)))
	case some(stopped):
		return w.Row(w.Small("Stopped; out of date").In(theme.Bad), w.Quiet("play", "Run", each((*job).drop)))
	case runs > 0:
		return w.Small(fmt.Sprintf("%s · ±%.1f points", form.Plural(runs, "run"), 100*forecast.Margin(runs)))
	}
	return nil
}

// runs is the fewest that any result in sight rests on, or 0.
func (v *View) runs() (runs int) {
	for _, d := range v.drafts {
		if r := d.job.Result; r != nil && (runs == 0 || r.Runs < runs) {
			runs = r.Runs
		}
	}
	return runs
}

func (v *View) assumptions() w.Node {
	if v.runs() == 0 {
		return nil
	}
	lines := forecast.Assumptions(v.scene, v.runs())
	if v.Discreet() {
		lines = append(lines, "While the secrets are hidden, this goes by what the players know.")
	}
	return w.Column(w.Heading("Assumptions")).Add(w.Each(lines, func(line string) w.Node { return w.Small(line).Wrap() })...).Gap(3).Pad(4, 12)
}
