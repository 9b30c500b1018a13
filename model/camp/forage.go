package camp

import (
	"slices"
	"strconv"

	"bivouac/model"
)

const maxYield = 1000

// Foraging is the foraging table and what goes with it.
type Foraging struct {
	Die           int         `toml:"die" label:"The table's die" rule:"M9 T" range:"2,100"`
	HuntDamage    int         `toml:"hunt_damage" label:"Damage that brings down big game" rule:"M9 T" range:"1,40"`
	DubiousDie    int         `toml:"dubious_die" label:"The die for dubious food" rule:"M11 T" range:"2,100"`
	DubiousSick   int         `toml:"dubious_sick" label:"It sickens on this or under" rule:"M11 T" range:"0,100"`
	BushcraftRoll int         `toml:"bushcraft_rolls" label:"Rolls with Bushcraft" rule:"M15 B" range:"1,10"`
	SkillBonus    int         `toml:"skill_bonus" label:"Extra rations for a row's skill" rule:"M15 B" range:"0,100"`
	AnimalBonus   int         `toml:"animal_bonus" label:"Extra rations from a hunting animal" rule:"M15 B" range:"0,100"`
	KitchenTimes  int         `toml:"kitchen_times" label:"A field kitchen multiplies food by" rule:"M15 B" range:"1,10"`
	Rows          []ForageRow `toml:"row" label:"Foraging table" rule:"M9 T"`
}

// ForageRow is one result of the table.
type ForageRow struct {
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
		return "Sick on a 1."
	}
	return "Sick on " + strconv.Itoa(f.DubiousSick) + " or under."
}

// catch is what one roll on the table came to.
type catch struct {
	row     *ForageRow // nil while the die is blank
	rations int
	why     string // why it gave nothing
}

// outing is one watch's foraging, and the kits that have been lent in it.
type outing struct {
	*Camp
	t    *model.Turn
	lent []loan
}

type loan struct {
	to  *model.Character
	kit string
}

// Forage sends out each actor who is foraging (M9, M15).
func (c *Camp) Forage(t *model.Turn, options func(actor int) *Options) {
	o := outing{Camp: c, t: t}
	var helped []*model.Character
	for i, a := range t.Actors {
		if a.Activity != model.Forage || !a.Active() {
			continue
		}
		opts, rolls := options(i), c.rolls(a.Character)
		if opts.Result != "" || opts.Yield.Given {
			rolls = 1
		}
		for range rolls {
			t.Campaign.Serials.Finds++
			t.Find = t.Campaign.Serials.Finds
			o.bringBack(a.Character, a.Character, o.attempt(a.Character, opts))
		}
		for _, animal := range helpers(t.Party, a.Character) {
			if !slices.Contains(helped, animal) && c.Foraging.AnimalBonus > 0 {
				helped = append(helped, animal)
				t.Campaign.Serials.Finds++
				t.Find = t.Campaign.Serials.Finds
				o.bringBack(animal, a.Character, catch{row: &animalsCatch, rations: o.cooked(a.Character, c.Foraging.AnimalBonus)})
			}
		}
		t.Find = 0
	}
}

var animalsCatch = ForageRow{Name: "prey"}

func (c *Camp) rolls(ch *model.Character) int {
	if ch.Can(model.Bushcraft) {
		return c.Foraging.BushcraftRoll
	}
	return 1
}

// helpers are the hunting animals that go out with a forager: their own, and the ownerless.
func helpers(p *model.Party, forager *model.Character) (animals []*model.Character) {
	for ch := range p.Active() {
		if owner := p.Employer(ch); ch.Kind == model.Animal && ch.Can(Hunting) && ch != forager && (owner == forager || owner == nil) {
			animals = append(animals, ch)
		}
	}
	return animals
}

func (o *outing) bringBack(finder, carrier *model.Character, c catch) {
	if c.row == nil {
		return
	}
	t := o.t
	t.Emit(model.Fact{
		Kind: model.Foraged, Rule: "M9", Who: finder.Ref(), What: c.row.Name, N: int64(c.rations), Why: c.why,
		Text: t.Place.Name, Find: t.Find,
	})
	if c.rations > 0 {
		lot := model.Lot{N: c.rations, Dubious: c.row.Dubious, Keeps: t.Party.Holds(carrier, FieldKitchen), Finder: carrier.ID, Find: t.Find}
		t.StowLot(carrier, lot, model.Cause{Rule: "M9", Why: model.Found, For: finder})
	}
}

// attempt makes one roll on the table. It changes nothing but the loans, so that
// Odds can walk it.
func (o *outing) attempt(ch *model.Character, opts *Options) catch {
	rows := o.Foraging.Rows
	var row *ForageRow
	if i := slices.IndexFunc(rows, func(r ForageRow) bool { return r.Name == opts.Result }); i >= 0 {
		row = &rows[i]
	} else {
		row = model.RowFor(rows, o.t.Roll(ch, model.Die{Rule: "M9", What: ForageDie, Sides: o.Foraging.Die, Omens: o.Game.Omens()}))
	}
	switch {
	case row == nil:
		return catch{}
	case opts.Yield.Given:
		return catch{row: row, rations: opts.Yield.Value}
	}
	rations, why := o.gather(ch, row)
	return catch{row: row, rations: o.cooked(ch, rations), why: why}
}

// ForageDie is what the table's die is rolled for, in questions and facts.
const ForageDie = "foraging"

func (o *outing) cooked(ch *model.Character, rations int) int {
	if o.t.Party.Holds(ch, FieldKitchen) {
		return rations * o.Foraging.KitchenTimes
	}
	return rations
}

func (o *outing) gather(ch *model.Character, row *ForageRow) (rations int, why string) {
	place := o.t.Place
	switch {
	case row.Rations == 0:
		return 0, ""
	case place.Desolate && !row.Desolate:
		return 0, "the land is desolate"
	case row.Water && !place.Fishing:
		return 0, "there is no water to fish"
	}
	if row.Skill != "" && ch.Can(row.Skill) {
		rations = o.Foraging.SkillBonus
	}
	if row.Kit != "" && !o.equip(ch, row.Kit) {
		why = "no " + row.Kit + " to hand"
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
	if ch.Ranged.IsZero() {
		return "no ranged weapon"
	}
	if !o.t.Check(ch, o.Game.Tracking(ch)).Passed() {
		return "the trail was lost"
	}
	need := o.Foraging.HuntDamage
	die := model.Die{Rule: "M12", What: DamageDie, Note: strconv.Itoa(need) + " or more brings it down.", Sides: ch.Ranged.Sides}
	face := o.t.Roll(ch, die)
	damage := face + ch.Ranged.Bonus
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

// DamageDie is what a hunter's damage die is rolled for.
const DamageDie = "ranged damage"

// equip reports whether a forager has a kit: their own, or one that nobody else
// is using in this watch.
func (o *outing) equip(ch *model.Character, kit string) bool {
	if ch.Pack.Count(kit) > 0 || slices.Contains(o.lent, loan{ch, kit}) {
		return true
	}
	free := o.t.Party.Stock.Count(kit)
	for _, a := range o.t.Actors {
		if n := a.Pack.Count(kit); n > 0 && a.Active() && !o.t.Party.Hoards {
			if free += n; a.Activity == model.Forage {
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
