// Package forecast is the view in which the GM plans an expedition and sees how it is likely to go.
package forecast

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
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
}

var planNames = []string{"Plan A", "Plan B"}

// New makes the view.
func New(d desk.Desk) desk.View {
	return &View{Desk: d, boards: map[model.ID]*board{}, board: &board{}}
}

// Leave drops the work in hand. It starts again when the view is next drawn.
func (v *View) Leave() {
	for _, d := range v.drafts {
		d.job.drop()
	}
}

// Draw draws the view, and starts work on any plan that has changed.
func (v *View) Draw() w.Node {
	party := v.Scene().Party.ID
	if v.boards[party] == nil {
		v.boards[party] = &board{drafts: []*draft{{legs: []*leg{{days: "7", here: true}}}}}
	}
	if v.board != v.boards[party] {
		v.Leave()
		v.board = v.boards[party]
	}
	v.scene = v.Scene()
	if !slices.ContainsFunc(v.scene.Party.Members, (*model.Character).Active) {
		v.Leave()
		return w.Empty("chart-line", "Nobody to send out", "Add characters on the Roster. The forecast then plays their journey thousands of times, and says whether they will make it.")
	}
	for _, d := range v.drafts {
		plan, err := d.plan(v.scene)
		d.job.want(v.Win, question{scene: v.scene, plan: plan}, err)
	}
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
		w.If(len(d.legs) < forecast.MaxLegs, w.Button("plus", "Leg", func() { d.legs = append(d.legs, d.legs[len(d.legs)-1].clone()) }).Size(0, 32)),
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
