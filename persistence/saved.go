package persistence

import (
	"encoding/json"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/dice"
	"bivouac/model/form"
)

// The saved shapes. Their keys are part of the file format: changing one takes a
// migration. Some convert directly from the live struct, so that a field added
// there stops the build until it is given a key here.

type savedCampaign struct {
	Name     string       `json:"name"`
	Seed     uint64       `json:"seed,string"`
	FirstDay calendar.Day `json:"first_day"`
	Serials  savedSerials `json:"serials"`
	Parties  []model.ID   `json:"parties"`
}

type savedSerials struct {
	Parties    int `json:"parties"`
	Characters int `json:"characters"`
	Events     int `json:"events"`
	Finds      int `json:"finds"`
}

func saveCampaign(c *model.Campaign) savedCampaign {
	return savedCampaign{
		Name: c.Name, Seed: c.Seed, FirstDay: c.FirstDay, Serials: savedSerials(c.Serials),
		Parties: convert(c.Parties, func(p *model.Party) model.ID { return p.ID }),
	}
}

type savedRules struct {
	Game string `json:"game"`
	TOML string `json:"toml"`
}

type savedPlace struct {
	Name       string `json:"name"`
	Terrain    string `json:"terrain,omitempty"`
	Settlement bool   `json:"settlement,omitempty"`
	Desolate   bool   `json:"desolate,omitempty"`
	Drinkable  bool   `json:"drinkable,omitempty"`
	Fishing    bool   `json:"fishing,omitempty"`
}

type savedEvent struct {
	ID     model.ID        `json:"id"`
	Number int             `json:"number"`
	Title  string          `json:"title"`
	Text   string          `json:"text,omitempty"`
	First  calendar.Day    `json:"first"`
	Offset model.Time      `json:"offset,omitempty"`
	Days   int             `json:"days,omitempty"`
	Repeat calendar.Repeat `json:"repeat,omitzero"`
	Secret bool            `json:"secret"`
	Stops  bool            `json:"stops,omitempty"`
	Cost   model.Money     `json:"cost,omitempty"`
	Party  model.ID        `json:"party,omitzero"`
}

type savedSession struct {
	Number int    `json:"number"`
	Title  string `json:"title,omitempty"`
	Recap  string `json:"recap,omitempty"`
	Open   bool   `json:"open,omitempty"`
}

type savedParty struct {
	ID       model.ID    `json:"id"`
	Name     string      `json:"name"`
	Now      model.Time  `json:"now"`
	Place    string      `json:"place"`
	Stock    savedPack   `json:"stock"`
	Hoards   bool        `json:"hoards,omitempty"`
	Harsh    bool        `json:"harsh,omitempty"`
	NoPath   bool        `json:"no_path,omitempty"`
	Orders   savedOrders `json:"orders,omitzero"`
	Members  []model.ID  `json:"members,omitempty"`
	Absorbed []model.ID  `json:"absorbed,omitempty"`
	Warned   model.Time  `json:"warned,omitempty"`
}

func saveParty(p *model.Party) savedParty {
	return savedParty{
		ID: p.ID, Name: p.Name, Now: p.Now, Place: p.Place, Stock: savePack(p.Stock), Hoards: p.Hoards, Harsh: p.Harsh,
		NoPath: p.NoPath, Orders: saveOrders(p.Orders), Absorbed: p.Absorbed, Warned: p.Warned,
		Members: convert(p.Members, func(ch *model.Character) model.ID { return ch.ID }),
	}
}

// live leaves out the members, which are records of their own.
func (v savedParty) live() *model.Party {
	return &model.Party{
		ID: v.ID, Name: v.Name, Now: v.Now, Place: v.Place, Stock: v.Stock.live(), Hoards: v.Hoards, Harsh: v.Harsh,
		NoPath: v.NoPath, Orders: v.Orders.live(), Absorbed: v.Absorbed, Warned: v.Warned,
	}
}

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
	Items []savedCount `json:"items,omitempty"`
	Lots  []savedLot   `json:"foraged,omitempty"`
}

type savedCount struct {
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
		Items: convert(p.Items, func(c form.Count) savedCount { return savedCount(c) }),
		Lots:  convert(p.Lots, func(l model.Lot) savedLot { return savedLot(l) }),
	}
}

func (v savedPack) live() model.Pack {
	return model.Pack{
		Coins: v.Coins,
		Items: convert(v.Items, func(c savedCount) form.Count { return form.Count(c) }),
		Lots:  convert(v.Lots, func(l savedLot) model.Lot { return model.Lot(l) }),
	}
}

type savedCharacter struct {
	ID         model.ID         `json:"id"`
	Name       string           `json:"name"`
	Role       string           `json:"role,omitempty"`
	Kind       model.Kind       `json:"kind"`
	Owner      model.ID         `json:"owner,omitzero"`
	Habitat    []string         `json:"habitat,omitempty"`
	Skills     []string         `json:"skills,omitempty"`
	Ranged     dice.Expr        `json:"ranged,omitzero"`
	Wage       model.Money      `json:"wage,omitempty"`
	Owed       model.Money      `json:"owed,omitempty"`
	Secret     bool             `json:"secret,omitempty"`
	Dead       bool             `json:"dead,omitempty"`
	Retired    bool             `json:"retired,omitempty"`
	Pack       savedPack        `json:"pack"`
	Conditions []savedCondition `json:"conditions,omitempty"`
	Food       model.Settled    `json:"food,omitempty"`
	Drink      model.Settled    `json:"drink,omitempty"`
	Sleep      model.Settled    `json:"sleep,omitempty"`
	Orders     savedOrders      `json:"orders,omitzero"`
	WeekLeft   int              `json:"week_left,omitempty"`
	Throws     int              `json:"throws,omitempty"`
	Sheet      json.RawMessage  `json:"sheet"`
}

type savedCondition struct {
	Name      string     `json:"name"`
	Since     model.Time `json:"since"`
	Ends      model.Time `json:"ends,omitempty"`
	Until     string     `json:"until,omitempty"`
	Permanent bool       `json:"permanent,omitempty"`
	Secret    bool       `json:"secret,omitempty"`
	Progress  int        `json:"progress,omitempty"`
}

func saveCharacter(ch *model.Character) (savedCharacter, error) {
	sheet, err := ch.Sheet.Encode()
	return savedCharacter{
		ID: ch.ID, Name: ch.Name, Role: ch.Role, Kind: ch.Kind, Owner: ch.Owner, Habitat: ch.Habitat, Skills: ch.Skills,
		Ranged: ch.Ranged, Wage: ch.Wage, Owed: ch.Owed, Secret: ch.Secret, Dead: ch.Dead, Retired: ch.Retired,
		Pack: savePack(ch.Pack), Conditions: convert(ch.Conditions, func(c model.Condition) savedCondition { return savedCondition(c) }),
		Food: ch.Settled[model.Food], Drink: ch.Settled[model.Drink], Sleep: ch.Settled[model.Sleep],
		Orders: saveOrders(ch.Orders), WeekLeft: ch.WeekLeft, Throws: ch.Throws, Sheet: sheet,
	}, err
}

func (v savedCharacter) live(rules model.RuleSet) (*model.Character, error) {
	sheet, err := rules.DecodeSheet(v.Sheet)
	return &model.Character{
		ID: v.ID, Name: v.Name, Role: v.Role, Kind: v.Kind, Owner: v.Owner, Habitat: v.Habitat, Skills: v.Skills,
		Ranged: v.Ranged, Wage: v.Wage, Owed: v.Owed, Secret: v.Secret, Dead: v.Dead, Retired: v.Retired,
		Pack: v.Pack.live(), Conditions: convert(v.Conditions, func(c savedCondition) model.Condition { return model.Condition(c) }),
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
