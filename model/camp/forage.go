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
		return "Bad on a 1."
	}
	return "Bad on " + strconv.Itoa(f.DubiousSick) + " or under."
}

// catch is what one roll on the table came to.
type catch struct {
	row     *ForageRow // nil while the die is blank
	rations int
	why     string // why it gave nothing
	ruled   bool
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
	*Camp
	t      *model.Turn
	lent   []loan
	helped []*model.Character // the animals that have been out
}

type loan struct {
	to  *model.Character
	kit model.ItemKey
}

// Forage sends out each actor who is foraging (M9, M15).
func (c *Camp) Forage(t *model.Turn, options func(actor int) *Options) {
	o := model.Scratch[outing](t)
	o.Camp, o.t, o.lent, o.helped = c, t, o.lent[:0], o.helped[:0]
	for i := range t.Actors {
		a := &t.Actors[i]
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
		for _, animal := range t.Party.Members {
			if helps(t, animal, a.Character) && !slices.Contains(o.helped, animal) && c.Foraging.AnimalBonus > 0 {
				o.helped = append(o.helped, animal)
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

// helps reports whether ch is a hunting animal that goes out with a forager: their own, or an ownerless one.
func helps(t *model.Turn, ch, forager *model.Character) bool {
	p := t.Party
	return ch.Can(Hunting) && ch.Kind == model.Animal && ch.Active() && ch != forager && t.Campaign.Rules.Helpless(ch) == "" &&
		(p.Employer(ch) == forager || p.Employer(ch) == nil)
}

func (o *outing) bringBack(finder, carrier *model.Character, c catch) {
	if c.row == nil {
		return
	}
	t := o.t
	if !t.Quiet() {
		t.Emit(model.Fact{
			Kind: model.Foraged, Rule: "M9", Who: finder.Ref(), What: c.row.Name, N: int64(c.rations), Why: c.reason(),
			Text: t.Place.Name, About: t.Place.ID, Find: t.Find, Ruling: c.ruled,
		})
	}
	if c.rations > 0 {
		t.Report(model.Harvest, finder, c.rations)
		lot := model.Lot{N: c.rations, Dubious: c.row.Dubious, Keeps: t.Party.Holds(carrier, FieldKitchen), Finder: carrier.ID, Find: t.Find}
		t.StowLot(carrier, lot, model.Cause{Rule: "M9", Why: model.Found, For: finder})
	}
}

// attempt makes one roll on the table. It changes nothing but the loans, so that
// Odds can walk it.
func (o *outing) attempt(ch *model.Character, opts *Options) catch {
	rows := o.Foraging.Rows
	var row *ForageRow
	for i := 0; opts.Result != "" && row == nil && i < len(rows); i++ {
		if rows[i].Name == opts.Result {
			row = &rows[i]
		}
	}
	if row == nil {
		row = model.RowFor(rows, o.t.Roll(ch, model.Die{Rule: "M9", What: ForageDie, Sides: o.Foraging.Die, Omens: o.Game.Omens()}))
	}
	switch {
	case row == nil:
		return catch{}
	case opts.Yield.Given:
		return catch{row: row, rations: opts.Yield.Value, ruled: true}
	case opts.Result != "": // the GM has said that it was found, whatever the kit or the land
		return catch{row: row, rations: o.cooked(ch, row.Rations), ruled: true}
	}
	rations, why := o.gather(ch, row)
	return catch{row: row, rations: o.cooked(ch, rations), why: why}
}

// ForageDie is what the table's die is rolled for, in questions and facts.
const ForageDie = "foraging"

func (o *outing) cooked(ch *model.Character, rations int) int {
	if rations > 0 && o.t.Party.Holds(ch, FieldKitchen) {
		return rations * o.Foraging.KitchenTimes
	}
	return rations
}

func (o *outing) gather(ch *model.Character, row *ForageRow) (rations int, why string) {
	place := &o.t.Place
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
	if row.Kit != "" && !o.equip(ch, model.KeyOf(row.Kit)) {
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
	if ch.Ranged.IsZero() {
		return "no ranged weapon"
	}
	if !o.t.Check(ch, o.Game.Tracking(ch)).Passed() {
		return "the trail was lost"
	}
	need := o.Foraging.HuntDamage
	die := model.Die{Rule: "M12", What: DamageDie, Sides: ch.Ranged.Sides}
	if o.t.Asking() {
		die.Note = strconv.Itoa(need) + " or more brings it down."
	}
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
func (o *outing) equip(ch *model.Character, kit model.ItemKey) bool {
	if ch.Pack.Count(kit) > 0 || slices.Contains(o.lent, loan{ch, kit}) {
		return true
	}
	free := o.t.Party.Stock.Count(kit)
	for i := range o.t.Actors {
		a := &o.t.Actors[i]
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
