package persistence

import (
	"cmp"
	"encoding/json"
	"fmt"

	"bivouac/model"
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
	return savedOrders{o.Activities, convert(o.Options, func(s form.Setting) savedSetting { return savedSetting{s.Key, s.Text} })}
}

func (v savedOrders) live() model.Standing {
	return model.Standing{Activities: v.Activities, Options: convert(v.Options, func(s savedSetting) form.Setting { return form.Setting{Key: s.Key, Text: s.Text} })}
}

type savedPack struct {
	Coins model.Money  `json:"coins"`
	Items []savedStack `json:"items,omitempty"`
}

type savedStack struct {
	savedThing
	Name string `json:"name"`
	N    int    `json:"n"`
	savedLot
}

type savedLot struct {
	Finder model.ID `json:"finder,omitzero"`
	Find   int      `json:"find,omitempty"`
	Keeps  bool     `json:"keeps,omitempty"`
}

func savePack(p model.Pack) savedPack {
	return savedPack{p.Coins, convert(p.Items, func(s model.Stack) savedStack { return savedStack{savedThing(s.Thing), s.Name, s.N, savedLot(s.Lot)} })}
}

func (v savedPack) live() model.Pack {
	return model.Pack{Coins: v.Coins, Items: convert(v.Items, func(v savedStack) model.Stack {
		return model.Stack{Thing: model.Thing(v.savedThing), Name: v.Name, Key: model.KeyOf(v.Name), N: v.N, Lot: model.Lot(v.savedLot)}
	})}
}

// savedStates has each procedure's state, by its name.
type savedStates map[string]json.RawMessage

func saveStates(states model.States) savedStates {
	saved := savedStates{}
	for _, state := range states {
		saved[state.Owner()] = encoded(state)
	}
	return saved
}

func (v savedStates) live(spec *model.Spec) (states model.States, err error) {
	for name, data := range v {
		owner := spec.Procedure(name)
		if owner == nil {
			return nil, fmt.Errorf("it uses %.40q, and %w", name, model.ErrUnknown)
		}
		state, err := owner.Decode(data)
		if err != nil {
			return nil, err
		}
		states = states.With(state)
	}
	return states, nil
}

type savedCharacter struct {
	savedThing
	Name       string           `json:"name"`
	Role       string           `json:"role,omitempty"`
	Player     string           `json:"player,omitempty"`
	Notes      string           `json:"notes,omitempty"`
	Kind       model.Kind       `json:"kind"`
	Owner      model.ID         `json:"owner,omitzero"`
	Skills     []string         `json:"skills,omitempty"`
	Wage       model.Money      `json:"wage,omitempty"`
	Owed       model.Money      `json:"owed,omitempty"`
	Dead       bool             `json:"dead,omitempty"`
	Retired    bool             `json:"retired,omitempty"`
	Benched    bool             `json:"benched,omitempty"`
	Counters   []savedCounter   `json:"counters,omitempty"`
	Pack       savedPack        `json:"pack"`
	Conditions []savedCondition `json:"conditions,omitempty"`
	Orders     savedOrders      `json:"orders,omitzero"`
	Booked     model.Time       `json:"rest_left,omitempty"`
	Throws     int              `json:"throws,omitempty"`
	States     savedStates      `json:"states,omitempty"`
	Sheet      json.RawMessage  `json:"sheet"`
}

type savedCondition struct {
	savedThing
	Name      string       `json:"name"`
	Since     model.Time   `json:"since"`
	Ends      model.Time   `json:"ends,omitempty"`
	Until     string       `json:"until,omitempty"`
	Permanent bool         `json:"permanent,omitempty"`
	Effect    model.Effect `json:"effect,omitempty"`
	Progress  int          `json:"progress,omitempty"`
}

func saveCondition(c model.Condition) savedCondition {
	return savedCondition{savedThing(c.Thing), c.Name, c.Since, c.Ends, c.Until, c.Permanent, c.Effect, c.Progress}
}

func (v savedCondition) live() model.Condition {
	return model.Condition{
		Thing: model.Thing(v.savedThing), Name: v.Name, Since: v.Since, Ends: v.Ends, Until: v.Until, Permanent: v.Permanent, Effect: v.Effect, Progress: v.Progress,
	}
}

type savedCounter struct {
	savedThing
	Name    string `json:"name"`
	N       int    `json:"n"`
	Max     int    `json:"max,omitempty"`
	Refills string `json:"refills,omitempty"`
}

func saveCounter(c model.Counter) savedCounter {
	return savedCounter{savedThing(c.Thing), c.Name, c.N, c.Max, c.Refills}
}

func (v savedCounter) live() model.Counter {
	return model.Counter{Thing: model.Thing(v.savedThing), Name: v.Name, N: v.N, Max: v.Max, Refills: v.Refills}
}

func saveCharacter(ch *model.Character) (savedCharacter, error) {
	sheet, err := ch.Sheet.Encode()
	return savedCharacter{
		savedThing: savedThing(ch.Thing), Name: ch.Name, Role: ch.Role, Kind: ch.Kind, Owner: ch.Owner, Skills: ch.Skills,
		Wage: ch.Wage, Owed: ch.Owed, Dead: ch.Dead, Retired: ch.Retired, Benched: ch.Benched, Player: ch.Player, Notes: ch.Notes,
		Pack: savePack(ch.Pack), Conditions: convert(ch.Conditions, saveCondition), Counters: convert(ch.Counters, saveCounter),
		Orders: saveOrders(ch.Orders), Booked: ch.Booked, Throws: ch.Throws, States: saveStates(ch.States), Sheet: sheet,
	}, err
}

func (v savedCharacter) live(rules model.RuleSet) (*model.Character, error) {
	sheet, err := rules.Sheets().DecodeSheet(v.Sheet)
	states, errStates := v.States.live(rules.Spec())
	return &model.Character{
		Thing: model.Thing(v.savedThing), Name: v.Name, Role: v.Role, Kind: v.Kind, Owner: v.Owner, Skills: v.Skills,
		Wage: v.Wage, Owed: v.Owed, Dead: v.Dead, Retired: v.Retired, Benched: v.Benched, Player: v.Player, Notes: v.Notes,
		Pack: v.Pack.live(), Conditions: convert(v.Conditions, savedCondition.live), Counters: convert(v.Counters, savedCounter.live),
		Orders: v.Orders.live(), Booked: v.Booked, Throws: v.Throws, States: states, Sheet: sheet,
	}, cmp.Or(err, errStates)
}

func convert[A, B any](list []A, each func(A) B) (converted []B) {
	for _, v := range list {
		converted = append(converted, each(v))
	}
	return converted
}
