package desk

import (
	"slices"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// Orders is the command that plays the coming watch. It goes by id, and passes over
// anyone who isn't there, so it fits both the whole party and what the players know of it.
type Orders struct {
	model.Bare
	each map[model.ID]model.Order
}

// For is the order that a character has been given.
func (o *Orders) For(ch *model.Character) model.Order { return o.each[ch.ID] }

// Run plays the watch.
func (o *Orders) Run(t *model.Turn) {
	var watch command.Watch
	for ch := range t.Party.Active() {
		if order, given := o.each[ch.ID]; given {
			watch.Each = append(watch.Each, command.Assignment{Who: ch.Name, Order: order})
		}
	}
	watch.Run(t)
}

// plan is the coming watch, as far as the GM has set it up.
type plan struct {
	watch   *Orders
	sheet   *Sheet
	party   model.ID
	at      model.Time
	version int
	roster  []*model.Character // as they were named when it was last previewed
}

// Plan returns the coming watch and its preview. Orders and dice last through
// other actions, such as damage or a note.
func (s *State) Plan() (*Orders, *Sheet) {
	p, scene := &s.plan, s.Scene()
	if at := scene.Campaign.Watches().Start(scene.Party.Now); p.sheet == nil || p.party != scene.Party.ID || p.at != at {
		s.replan(scene.Party.ID, at)
	}
	if p.version != s.version {
		p.version, p.sheet.draft.Request.Overrule = s.version, false // an overruling holds only for the campaign as it was then
		p.follow(s.table.Campaign().Party(scene.Party.ID))
		p.sheet.Update()
		p.sheet.forgetAverted()
	}
	return p.watch, p.sheet
}

// follow keeps dice, which go by name, with their characters.
func (p *plan) follow(party *model.Party) {
	for _, was := range p.roster {
		if now := party.Member(was.ID); now != nil && now.Name != was.Name {
			p.sheet.rename(was.Name, now.Name)
		}
	}
	p.roster = party.Members
}

// replan turns to another watch. One that was set up before comes back as it
// was, so that mending one die after an undo doesn't mean typing them all again.
func (s *State) replan(party model.ID, at model.Time) {
	const remembered = 12
	if old := s.plan; old.sheet != nil {
		old.sheet.forgetDeaths()
		s.earlier = append(s.earlier[max(0, len(s.earlier)-remembered):], old)
	}
	if i := slices.IndexFunc(s.earlier, func(p plan) bool { return p.party == party && p.at == at }); i >= 0 {
		s.plan, s.earlier = s.earlier[i], slices.Concat(s.earlier[:i], s.earlier[i+1:])
	} else {
		watch := &Orders{each: map[model.ID]model.Order{}}
		s.plan = plan{watch: watch, sheet: s.NewSheet(watch), party: party, at: at}
		s.postGuards(watch, at)
	}
	s.plan.version = -1
}

// Actor is what a character will do in the coming watch.
func (s *State) Actor(ch *model.Character) model.Actor {
	watch, _ := s.Plan()
	return s.Scene().With(ch).Actor(watch.For(ch))
}

// Order changes the orders of some characters for the coming watch.
func (s *State) Order(change func(*model.Character, *model.Order), who ...*model.Character) {
	watch, sheet := s.Plan()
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
func (s *State) Assign(activity func(*model.Character) model.Activity, who ...*model.Character) {
	scene := s.Scene()
	s.Order(func(ch *model.Character, o *model.Order) {
		o.Activity = activity(ch)
		delete(s.guards, ch.ID)
		fields := scene.Campaign.Rules.OrderFields(scene.With(ch), scene.With(ch).Actor(*o).Order)
		o.Options = slices.DeleteFunc(slices.Clone(o.Options), func(option form.Setting) bool {
			_, err := form.Find(fields, option.Key)
			return err != nil
		})
	}, who...)
}

// company is all who take an order that is for everyone: those in sight, and those who are hidden.
func (s *State) company() []*model.Character {
	shown := s.Scene().Party
	company := slices.Collect(shown.Active())
	for ch := range s.table.Campaign().Party(shown.ID).Active() {
		if shown.Member(ch.ID) == nil {
			company = append(company, ch)
		}
	}
	return company
}

// AssignEveryone sets the whole party to an activity.
func (s *State) AssignEveryone(a model.Activity) {
	s.Assign(func(ch *model.Character) model.Activity { return s.Scene().With(ch).AlongWith(a) }, s.company()...)
}

// SetEveryonesOption sets an option for all whose order has it.
func (s *State) SetEveryonesOption(f form.Field, text string) {
	s.SetOption(f, text, slices.DeleteFunc(s.company(), func(ch *model.Character) bool {
		_, err := form.Find(s.OptionFields(ch), f.Key)
		return err != nil
	})...)
}

// OptionFields are the options of a character's order for the coming watch.
func (s *State) OptionFields(ch *model.Character) []form.Field {
	return s.Campaign().Rules.OrderFields(s.Scene().With(ch), s.Actor(ch).Order)
}

// Option is the text of one of those options, as it stands.
func (s *State) Option(ch *model.Character, f form.Field) string {
	if text, given := form.Lookup(s.Actor(ch).Options, f.Key); given {
		return text
	}
	return f.Value.String()
}

// SetOption sets one of those options. Its usual value unsets it, unless a standing order differs.
func (s *State) SetOption(f form.Field, text string, who ...*model.Character) {
	s.Order(func(ch *model.Character, o *model.Order) {
		o.Options = form.Without(o.Options, f.Key)
		standing, given := form.Lookup(s.Scene().With(ch).Actor(*o).Options, f.Key)
		if given && text != standing || !given && text != f.Value.String() {
			o.Options = form.With(o.Options, f.Key, text)
		}
	}, who...)
}
