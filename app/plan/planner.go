// Package plan is what the GM has set up but not yet played: a watch's orders, the
// answers to its questions, and the forecast of an expedition.
package plan

import (
	"slices"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
)

// Planner keeps each party's coming watch, as far as the GM has set it up.
type Planner struct {
	table   *app.Table
	scene   func() model.Scene
	current setup
	earlier []setup
	paces   map[model.ID]pace // by party
}

// NewPlanner plans for the party in hand, which scene gives as far as it may be shown.
func NewPlanner(t *app.Table, scene func() model.Scene) *Planner {
	return &Planner{table: t, scene: scene, paces: map[model.ID]pace{}}
}

// Outdate has the coming watch previewed again, once the campaign or the scene has changed.
func (p *Planner) Outdate() { p.current.fresh = false }

// setup is one party's orders and answers for one watch.
type setup struct {
	watch  *Orders
	sheet  *Sheet
	party  model.ID
	at     model.Time
	fresh  bool
	roster []*model.Character // as they were named when it was last previewed
}

// Plan returns the coming watch and its preview. Orders and dice last through
// other actions, such as damage or a note.
func (p *Planner) Plan() (*Orders, *Sheet) {
	w, scene := &p.current, p.scene()
	if at := scene.Campaign.Watches().Start(scene.Party.Now); w.sheet == nil || w.party != scene.Party.ID || w.at != at {
		p.replan(scene.Party.ID, at)
	}
	if !w.fresh {
		w.fresh, w.sheet.draft.Request.Overrule = true, false // an overruling holds only for the campaign as it was then
		w.follow(p.table.Campaign().Party(scene.Party.ID))
		w.sheet.Update()
		w.sheet.forgetAverted()
	}
	return w.watch, w.sheet
}

// follow keeps dice, which go by name, with their characters.
func (w *setup) follow(party *model.Party) {
	for _, was := range w.roster {
		if now := party.Member(was.ID); now != nil && now.Name != was.Name {
			w.sheet.rename(was.Name, now.Name)
		}
	}
	w.roster = party.Members
}

// replan turns to another watch. One that was set up before comes back as it
// was, so that mending one die after an undo doesn't mean typing them all again.
func (p *Planner) replan(party model.ID, at model.Time) {
	const remembered = 12
	if old := p.current; old.sheet != nil {
		old.sheet.forgetDeaths()
		p.earlier = append(p.earlier[max(0, len(p.earlier)-remembered):], old)
	}
	if i := slices.IndexFunc(p.earlier, func(w setup) bool { return w.party == party && w.at == at }); i >= 0 {
		p.current, p.earlier = p.earlier[i], slices.Concat(p.earlier[:i], p.earlier[i+1:])
	} else {
		watch := &Orders{each: map[model.ID]model.Order{}}
		p.current = setup{watch: watch, sheet: NewSheet(p.table, party, watch), party: party, at: at}
	}
	p.Outdate()
}

// Actor is what a character will do in the coming watch.
func (p *Planner) Actor(ch *model.Character) model.Actor {
	watch, _ := p.Plan()
	return p.scene().With(ch).Actor(watch.For(ch))
}

// Order changes the orders of some characters for the coming watch.
func (p *Planner) Order(change func(*model.Character, *model.Order), who ...*model.Character) {
	watch, sheet := p.Plan()
	for _, ch := range who {
		order := watch.For(ch)
		change(ch, &order)
		watch.each[ch.ID] = order
	}
	sheet.draft.Request.Overrule = false
	sheet.Update()
	sheet.forgetAverted()
}

// Assign sets activities for the coming watch, and drops the options that don't go with them.
func (p *Planner) Assign(activity func(*model.Character) model.Activity, who ...*model.Character) {
	scene := p.scene()
	p.Order(func(ch *model.Character, o *model.Order) {
		o.Activity = activity(ch)
		options := Offered(scene.With(ch), scene.With(ch).Actor(*o).Order)
		o.Options = slices.DeleteFunc(slices.Clone(o.Options), func(given form.Setting) bool {
			return !slices.ContainsFunc(options, func(option Option) bool { return option.Key == given.Key })
		})
	}, who...)
}

// company is all who take an order that is for everyone: those in sight, and those who are hidden.
func (p *Planner) company() []*model.Character {
	shown := p.scene().Party
	company := slices.Collect(shown.Active())
	for ch := range p.table.Campaign().Party(shown.ID).Active() {
		if shown.Member(ch.ID) == nil {
			company = append(company, ch)
		}
	}
	return company
}

// AssignEveryone sets the whole party to an activity.
func (p *Planner) AssignEveryone(a model.Activity) {
	p.Assign(func(ch *model.Character) model.Activity { return p.scene().With(ch).AlongWith(a) }, p.company()...)
}

// Planned reports whether the GM has given any order or die for the coming watch.
func (p *Planner) Planned() bool {
	watch, sheet := p.Plan()
	return len(watch.each) > 0 || len(sheet.Request().Answers) > 0
}
