package persistence

import (
	"encoding/json"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

type savedOrders struct {
	Activities []model.Activity `json:"activities,omitempty"`
	Options    []savedSetting   `json:"options,omitempty"`
}

type savedSetting struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

func saveOrders(o model.Standing) savedOrders {
	return savedOrders{o.Activities, convert(o.Options, func(s form.Setting) savedSetting { return savedSetting(s) })}
}

func (v savedOrders) live() model.Standing {
	return model.Standing{Activities: v.Activities, Options: convert(v.Options, func(s savedSetting) form.Setting { return form.Setting(s) })}
}

type savedPack struct {
	Coins model.Money  `json:"coins"`
	Items []savedStack `json:"items,omitempty"`
	Lots  []savedLot   `json:"foraged,omitempty"`
}

type savedStack struct {
	savedThing
	Name string `json:"name"`
	N    int    `json:"n"`
}

type savedLot struct {
	N       int      `json:"n"`
	Dubious bool     `json:"dubious,omitempty"`
	Keeps   bool     `json:"keeps,omitempty"`
	Finder  model.ID `json:"finder,omitzero"`
	Find    int      `json:"find,omitempty"`
}

func savePack(p model.Pack) savedPack {
	return savedPack{
		Coins: p.Coins,
		Items: convert(p.Items, func(s model.Stack) savedStack { return savedStack{savedThing(s.Thing), s.Name, s.N} }),
		Lots:  convert(p.Lots, func(l model.Lot) savedLot { return savedLot(l) }),
	}
}

func (v savedPack) live() model.Pack {
	return model.Pack{
		Coins: v.Coins,
		Items: convert(v.Items, func(v savedStack) model.Stack {
			return model.Stack{Thing: model.Thing(v.savedThing), Name: v.Name, Key: model.KeyOf(v.Name), N: v.N}
		}),
		Lots: convert(v.Lots, func(l savedLot) model.Lot { return model.Lot(l) }),
	}
}

type savedCharacter struct {
	savedThing
	Name       string           `json:"name"`
	Role       string           `json:"role,omitempty"`
	Kind       model.Kind       `json:"kind"`
	Owner      model.ID         `json:"owner,omitzero"`
	Habitat    []string         `json:"habitat,omitempty"`
	Skills     []string         `json:"skills,omitempty"`
	Ranged     dice.Expr        `json:"ranged,omitzero"`
	Appetite   int              `json:"appetite,omitempty"`
	Wage       model.Money      `json:"wage,omitempty"`
	Owed       model.Money      `json:"owed,omitempty"`
	Dead       bool             `json:"dead,omitempty"`
	Retired    bool             `json:"retired,omitempty"`
	Pack       savedPack        `json:"pack"`
	Conditions []savedCondition `json:"conditions,omitempty"`
	Food       model.Settled    `json:"food,omitempty"`
	Drink      model.Settled    `json:"drink,omitempty"`
	Sleep      model.Settled    `json:"sleep,omitempty"`
	Orders     savedOrders      `json:"orders,omitzero"`
	WeekLeft   model.Time       `json:"rest_left,omitempty"`
	Throws     int              `json:"throws,omitempty"`
	Sheet      json.RawMessage  `json:"sheet"`
}

type savedCondition struct {
	savedThing
	Name      string     `json:"name"`
	Since     model.Time `json:"since"`
	Ends      model.Time `json:"ends,omitempty"`
	Until     string     `json:"until,omitempty"`
	Permanent bool       `json:"permanent,omitempty"`
	Progress  int        `json:"progress,omitempty"`
}

func saveCondition(c model.Condition) savedCondition {
	return savedCondition{savedThing(c.Thing), c.Name, c.Since, c.Ends, c.Until, c.Permanent, c.Progress}
}

func (v savedCondition) live() model.Condition {
	return model.Condition{
		Thing: model.Thing(v.savedThing), Name: v.Name, Since: v.Since, Ends: v.Ends, Until: v.Until, Permanent: v.Permanent, Progress: v.Progress,
	}
}

func saveCharacter(ch *model.Character) (savedCharacter, error) {
	sheet, err := ch.Sheet.Encode()
	return savedCharacter{
		savedThing: savedThing(ch.Thing), Name: ch.Name, Role: ch.Role, Kind: ch.Kind, Owner: ch.Owner, Habitat: ch.Habitat, Skills: ch.Skills,
		Ranged: ch.Ranged, Appetite: ch.Appetite, Wage: ch.Wage, Owed: ch.Owed, Dead: ch.Dead, Retired: ch.Retired,
		Pack: savePack(ch.Pack), Conditions: convert(ch.Conditions, saveCondition),
		Food: ch.Settled[model.Food], Drink: ch.Settled[model.Drink], Sleep: ch.Settled[model.Sleep],
		Orders: saveOrders(ch.Orders), WeekLeft: ch.WeekLeft, Throws: ch.Throws, Sheet: sheet,
	}, err
}

func (v savedCharacter) live(rules model.RuleSet) (*model.Character, error) {
	sheet, err := rules.DecodeSheet(v.Sheet)
	return &model.Character{
		Thing: model.Thing(v.savedThing), Name: v.Name, Role: v.Role, Kind: v.Kind, Owner: v.Owner, Habitat: v.Habitat, Skills: v.Skills,
		Ranged: v.Ranged, Appetite: v.Appetite, Wage: v.Wage, Owed: v.Owed, Dead: v.Dead, Retired: v.Retired,
		Pack: v.Pack.live(), Conditions: convert(v.Conditions, savedCondition.live),
		Settled: [...]model.Settled{model.Food: v.Food, model.Drink: v.Drink, model.Sleep: v.Sleep},
		Orders:  v.Orders.live(), WeekLeft: v.WeekLeft, Throws: v.Throws, Sheet: sheet,
	}, err
}

func convert[A, B any](list []A, each func(A) B) (converted []B) {
	for _, v := range list {
		converted = append(converted, each(v))
	}
	return converted
}
