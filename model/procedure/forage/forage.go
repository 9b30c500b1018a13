package forage

import (
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/procedure/camp"
)

// Foraging is the foraging table and what goes with it.
type Foraging struct {
	Die           int   `toml:"die" label:"The table's die" rule:"M9 T" range:"2,100"`
	HuntDamage    int   `toml:"hunt_damage" label:"Damage that brings down big game" rule:"M9 T" range:"1,40"`
	DubiousDie    int   `toml:"dubious_die" label:"The die for dubious food" rule:"M11 T" range:"2,100"`
	DubiousSick   int   `toml:"dubious_sick" label:"It sickens on this or under" rule:"M11 T" range:"0,100"`
	BushcraftRoll int   `toml:"bushcraft_rolls" label:"Rolls with Bushcraft" rule:"M15 B" range:"1,10"`
	SkillBonus    int   `toml:"skill_bonus" label:"Extra rations for a row's skill" rule:"M15 B" range:"0,100"`
	AnimalBonus   int   `toml:"animal_bonus" label:"Extra rations from a hunting animal" rule:"M15 B" range:"0,100"`
	KitchenTimes  int   `toml:"kitchen_times" label:"A field kitchen multiplies food by" rule:"M15 B" range:"1,10"`
	Rows          []Row `toml:"row" label:"Foraging table" rule:"M9 T"`
}

// Row is one result of the table.
type Row struct {
	model.Faces
	Name     string `toml:"name" label:"Result" required:"yes"`
	Rations  int    `toml:"rations" label:"Rations" range:"0,1000"`
	Kit      string `toml:"kit" label:"Needs this kit" lower:"yes"`
	Skill    string `toml:"skill" label:"Skill that adds" lower:"yes"`
	Water    bool   `toml:"needs_water" label:"Needs water"`
	Desolate bool   `toml:"when_desolate" label:"Even when desolate"`
	Dubious  bool   `toml:"dubious" label:"Dubious"`
	Hunt     bool   `toml:"hunt" label:"Hunted"`
}

func (f *Foraging) sickNote() string {
	if f.DubiousSick == 1 {
		return "Bad on a 1."
	}
	return "Bad on " + strconv.Itoa(f.DubiousSick) + " or under."
}

// catch is what one roll on the table came to.
type catch struct {
	row     *Row // nil while the die is blank
	rations int
	why     string // why it gave nothing
}

// noKit stands for the want of the row's kit, until someone reads it.
const noKit = "no kit"

func (c catch) reason() string {
	if c.why == noKit {
		return "no " + c.row.Kit + " to hand"
	}
	return c.why
}

// outing is one watch's foraging, and the kits that have been lent in it.
type outing struct {
	*Land
	t      *model.Turn
	lent   []loan
	helped []*model.Character // the animals that have been out
	// uncooked is set if the party has no field kitchen, so that no catch need look for one.
	uncooked bool
}

type loan struct {
	to  *model.Character
	kit model.ItemKey
}

// Due is while people work.
func (*Land) Due() []model.Phase {
	return []model.Phase{model.Working}
}

// Step sends out each actor who is foraging (M9, M15).
func (l *Land) Step(t *model.Turn, _ model.Phase) {
	for i := 0; i < len(t.Actors); i++ {
		if t.Actors[i].Is.Gathers {
			l.sendOut(t)
			return
		}
	}
}

func (l *Land) sendOut(t *model.Turn) {
	o := outing{Land: l, t: t, uncooked: t.Party.Held(FieldKitchen) == 0}
	hunters := slices.ContainsFunc(t.Party.Members, hunts) && l.Foraging.AnimalBonus > 0
	for i := range t.Actors {
		a := &t.Actors[i]
		if !a.Is.Gathers || !a.Active() {
			continue
		}
		rolls, ruled := l.rolls(a.Character), a.Text(result) != "" || a.Text(yield) != ""
		if ruled {
			rolls = 1
		}
		for range rolls {
			done := camp.Attempt(t)
			o.bringBack(a.Character, a.Character, o.attempt(a.Character, &a.Order), ruled)
			done()
		}
		if !hunters {
			continue
		}
		for _, animal := range t.Party.Members {
			if helps(t, animal, a.Character) && !slices.Contains(o.helped, animal) {
				o.helped = append(o.helped, animal)
				done := camp.Attempt(t)
				o.bringBack(animal, a.Character, catch{row: &animalsCatch, rations: o.cooked(a.Character, l.Foraging.AnimalBonus)}, false)
				done()
			}
		}
	}
}

var animalsCatch = Row{Name: "prey"}

func (l *Land) rolls(ch *model.Character) int {
	if ch.Can(Bushcraft) {
		return l.Foraging.BushcraftRoll
	}
	return 1
}

func hunts(ch *model.Character) bool { return ch.Kind == model.Animal && ch.Can(Hunting) }

// helps reports whether ch is a hunting animal that goes out with a forager: their own, or an ownerless one.
func helps(t *model.Turn, ch, forager *model.Character) bool {
	p := t.Party
	return hunts(ch) && ch.Active() && ch != forager && t.Campaign.Rules.Conduct().Helpless(ch) == "" &&
		(p.Employer(ch) == forager || p.Employer(ch) == nil)
}

// bringBack stows a catch. Safe food that a kitchen has preserved is just rations.
func (o *outing) bringBack(finder, carrier *model.Character, c catch, ruled bool) {
	if c.row == nil {
		return
	}
	t := o.t
	if !t.Quiet() {
		fact := t.Gathering(finder, "M9", c.row.Name, c.rations, c.reason())
		fact.Ruling = ruled
		t.Emit(fact)
	} else if c.rations > 0 { // a forecast only adds up the finds
		t.Emit(t.Gathering(finder, "M9", c.row.Name, c.rations, ""))
	}
	if c.rations == 0 {
		return
	}
	found := model.Stack{Key: Fresh, N: c.rations, Lot: model.Lot{Keeps: o.cooks(carrier), Finder: carrier.ID, Find: t.Find}}
	if c.row.Dubious {
		found.Key = Dubious
	} else if found.Keeps {
		found.Key, found.Lot = camp.Ration, model.Lot{}
	}
	found.Name = string(found.Key)
	t.StowStack(carrier, found, model.Cause{Rule: "M9", Why: camp.Found, For: finder, Find: t.Find})
}

// attempt makes one roll on the table. It changes nothing but the loans, so that
// Odds can walk it.
func (o *outing) attempt(ch *model.Character, order *model.Order) catch {
	rows, named := o.Foraging.Rows, order.Text(result)
	ruled, given := order.Amount(yield)
	var row *Row
	for i := 0; named != "" && row == nil && i < len(rows); i++ {
		if rows[i].Name == named {
			row = &rows[i]
		}
	}
	if row == nil {
		row = o.rows[o.t.Roll(ch, model.Die{Rule: "M9", What: camp.ForageDie, Sides: o.Foraging.Die, Rerollable: true})]
	}
	switch {
	case row == nil:
		return catch{}
	case given:
		return catch{row: row, rations: int(ruled)}
	case named != "": // the GM has said that it was found, whatever the kit or the land
		return catch{row: row, rations: o.cooked(ch, row.Rations)}
	}
	rations, why := o.gather(ch, row)
	return catch{row: row, rations: o.cooked(ch, rations), why: why}
}

func (o *outing) cooks(ch *model.Character) bool {
	return !o.uncooked && o.t.Party.Holds(ch, FieldKitchen)
}

func (o *outing) cooked(ch *model.Character, rations int) int {
	if rations > 0 && o.cooks(ch) {
		return rations * o.Foraging.KitchenTimes
	}
	return rations
}

func (o *outing) gather(ch *model.Character, row *Row) (rations int, why string) {
	place := &o.t.Place
	switch {
	case row.Rations == 0:
		return 0, ""
	case place.Traits.Has(camp.Desolate) && !row.Desolate:
		return 0, "the land is desolate"
	case row.Water && !place.Traits.Has(camp.Fishing):
		return 0, "there is no water to fish"
	}
	if row.Skill != "" && ch.Can(row.Skill) {
		rations = o.Foraging.SkillBonus
	}
	if row.Kit != "" && !o.equip(ch, o.kits[row.Kit]) {
		why = noKit
	} else if row.Hunt {
		why = o.hunt(ch)
	}
	switch {
	case why == "":
		return rations + row.Rations, ""
	case rations > 0:
		return rations, ""
	}
	return 0, why
}

// hunt says why big game got away, or is empty if it didn't.
func (o *outing) hunt(ch *model.Character) string {
	if camp.WaysOf(ch).Ranged.IsZero() {
		return "no ranged weapon"
	}
	if !o.t.Check(ch, o.Game.Tracking(ch)).Passed() {
		return "the trail was lost"
	}
	need := o.Foraging.HuntDamage
	die := model.Die{Rule: "M12", What: damageDie, Sides: camp.WaysOf(ch).Ranged.Sides}
	if o.t.Asking() {
		die.Note = strconv.Itoa(need) + " or more brings it down."
	}
	face := o.t.Roll(ch, die)
	damage := face + camp.WaysOf(ch).Ranged.Bonus
	for face == die.Sides && !o.t.Failed() {
		die.Note = "The die showed its highest face: roll it again."
		face = o.t.Roll(ch, die)
		damage += face - 1
	}
	if damage < need {
		return "the shot was too weak"
	}
	return ""
}

// damageDie is what a hunter's damage die is rolled for.
const damageDie = "ranged damage"

// equip reports whether a forager has a kit: their own, or one that nobody else
// is using in this watch.
func (o *outing) equip(ch *model.Character, kit model.ItemKey) bool {
	if ch.Pack.Held(kit) > 0 || slices.Contains(o.lent, loan{ch, kit}) {
		return true
	}
	free := o.t.Party.Stock.Held(kit)
	for i := range o.t.Actors {
		a := &o.t.Actors[i]
		if n := a.Pack.Held(kit); n > 0 && a.Active() && !o.t.Party.Hoards {
			if free += n; a.Is.Gathers {
				free--
			}
		}
	}
	for _, l := range o.lent {
		if l.kit == kit {
			free--
		}
	}
	if free > 0 {
		o.lent = append(o.lent, loan{ch, kit})
	}
	return free > 0
}
