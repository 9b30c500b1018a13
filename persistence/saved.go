package persistence

import (
	"encoding/json"

	"bivouac/model"
	"bivouac/model/calendar"
)

// The saved shapes. Their keys are part of the file format: changing one takes a
// migration.

type savedCampaign struct {
	Name      string          `json:"name"`
	Seed      uint64          `json:"seed,string"`
	FirstDay  calendar.Day    `json:"first_day"`
	Redatings []savedRedating `json:"redatings,omitempty"`
	Serials   savedSerials    `json:"serials"`
	Parties   []model.ID      `json:"parties"`
}

type savedRedating struct {
	From model.Time   `json:"from"`
	Date calendar.Day `json:"date"`
}

type savedSerials struct {
	Parties    int `json:"parties"`
	Characters int `json:"characters"`
	Events     int `json:"events"`
	Finds      int `json:"finds"`
	Places     int `json:"places"`
	Things     int `json:"things"`
}

func saveCampaign(c *model.Campaign) savedCampaign {
	return savedCampaign{
		Name: c.Name, Seed: c.Seed, FirstDay: c.FirstDay, Serials: savedSerials(c.Serials),
		Redatings: convert(c.Redatings, func(r model.Redating) savedRedating { return savedRedating(r) }),
		Parties:   convert(c.Parties, func(p *model.Party) model.ID { return p.ID }),
	}
}

type savedRules struct {
	Game  string      `json:"game"`
	Needs []savedPart `json:"needs"`
	TOML  string      `json:"toml"`
}

type savedPart struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
}

func saveRules(spec *model.Spec) savedRules {
	return savedRules{Game: spec.Name, Needs: convert(spec.Parts(), func(p model.Part) savedPart { return savedPart(p) }), TOML: spec.Text}
}

type savedThing struct {
	ID     model.ID `json:"id"`
	Secret bool     `json:"secret,omitempty"`
}

// savedBurial is a secret thing that is gone.
type savedBurial struct {
	ID model.ID `json:"id"`
}

// savedRecord is something that a procedure keeps.
type savedRecord struct {
	Key  string          `json:"id"`
	Data json.RawMessage `json:"data"`
}

type savedPlace struct {
	savedThing
	Name       string         `json:"name"`
	Terrain    string         `json:"terrain,omitempty"`
	Settlement bool           `json:"settlement,omitempty"`
	Traits     []string       `json:"traits,omitempty"`
	Notes      string         `json:"notes,omitempty"`
	Pastime    model.Activity `json:"pastime,omitempty"`
	model.Encounters
	At model.Point `json:"at,omitzero"`
}

func savePlace(p model.Place) savedPlace {
	return savedPlace{savedThing(p.Thing), p.Name, p.Terrain, p.Settlement, p.Traits.Keys(), p.Notes, p.Pastime, p.Encounters, p.At}
}

func (v savedPlace) live() model.Place {
	return model.Place{
		Thing: model.Thing(v.savedThing), Name: v.Name, Terrain: v.Terrain, Settlement: v.Settlement,
		Traits: model.TraitsOf(v.Traits...), Notes: v.Notes, Pastime: v.Pastime, Encounters: v.Encounters, At: v.At,
	}
}

type savedEvent struct {
	ID       model.ID        `json:"id"`
	Number   int             `json:"number"`
	Title    string          `json:"title"`
	Text     string          `json:"text,omitempty"`
	Notes    string          `json:"notes,omitempty"`
	First    calendar.Day    `json:"first"`
	Offset   model.Time      `json:"offset,omitempty"`
	Days     int             `json:"days,omitempty"`
	Repeat   calendar.Repeat `json:"repeat,omitzero"`
	Secret   bool            `json:"secret"`
	Surprise bool            `json:"surprise,omitempty"`
	Stops    bool            `json:"stops,omitempty"`
	Cost     model.Money     `json:"cost,omitempty"`
	Party    model.ID        `json:"party,omitzero"`
	Payer    model.ID        `json:"payer,omitzero"`
	EachPays bool            `json:"each_pays,omitempty"`
	Since    model.Time      `json:"since,omitempty"`
	Pinned   []calendar.Day  `json:"pinned,omitempty"`
	Imported uint64          `json:"imported,omitempty,string"`
}

func saveEvent(e model.Event) savedEvent {
	return savedEvent{
		ID: e.ID, Number: e.Number, Title: e.Title, Text: e.Text, Notes: e.Notes, First: e.First, Offset: e.Offset, Days: e.Days,
		Repeat: e.Repeat, Secret: e.Secret, Surprise: e.Surprise, Stops: e.Stops, Cost: e.Cost, Party: e.Party,
		Payer: e.Payer, EachPays: e.EachPays, Since: e.Since, Pinned: e.Pinned, Imported: e.Imported,
	}
}

func (v savedEvent) live() model.Event {
	return model.Event{
		Thing: model.Thing{ID: v.ID, Secret: v.Secret}, Number: v.Number, Title: v.Title, Text: v.Text, Notes: v.Notes, First: v.First,
		Offset: v.Offset, Days: v.Days, Repeat: v.Repeat, Surprise: v.Surprise, Stops: v.Stops, Cost: v.Cost, Party: v.Party,
		Payer: v.Payer, EachPays: v.EachPays, Since: v.Since, Pinned: v.Pinned, Imported: v.Imported,
	}
}

type savedSession struct {
	Number int    `json:"number"`
	Title  string `json:"title,omitempty"`
	Recap  string `json:"recap,omitempty"`
	Open   bool   `json:"open,omitempty"`
}

type savedParty struct {
	savedThing
	Name     string      `json:"name"`
	Now      model.Time  `json:"now"`
	Place    model.ID    `json:"place"`
	Between  *savedPlace `json:"between,omitempty"`
	Underway bool        `json:"underway,omitempty"`
	Stock    savedPack   `json:"stock"`
	Hoards   bool        `json:"hoards,omitempty"`
	Harsh    bool        `json:"harsh,omitempty"`
	NoPath   bool        `json:"no_path,omitempty"`
	Orders   savedOrders `json:"orders,omitzero"`
	Rota     []model.ID  `json:"rota,omitempty"`
	Turns    int         `json:"turns,omitempty"`
	Members  []model.ID  `json:"members,omitempty"`
	Absorbed []model.ID  `json:"absorbed,omitempty"`
	Warned   model.Time  `json:"warned,omitempty"`
	Throws   int         `json:"throws,omitempty"`
	States   savedStates `json:"states,omitempty"`
	// Met counts from the start of the party's watch, where it is unless the watches have changed.
	Met model.Time `json:"met,omitempty"`
}

func saveParty(p *model.Party, watches model.Watches) savedParty {
	var between *savedPlace
	if p.Between != nil {
		between = new(savePlace(*p.Between))
	}
	return savedParty{
		savedThing: savedThing(p.Thing), Name: p.Name, Now: p.Now, Place: p.Place, Stock: savePack(p.Stock), Hoards: p.Hoards, Harsh: p.Harsh,
		NoPath: p.NoPath, Orders: saveOrders(p.Orders), Absorbed: p.Absorbed, Warned: p.Warned, Met: p.Met - watches.Start(p.Now),
		Rota: p.Rota, Turns: p.Turns, Between: between, Underway: p.Underway, Throws: p.Throws, States: saveStates(p.States), Members: convert(p.Members, func(ch *model.Character) model.ID { return ch.ID }),
	}
}

// live leaves out the members, which are records of their own.
func (v savedParty) live(spec *model.Spec) (*model.Party, error) {
	states, err := v.States.live(spec)
	var between *model.Place
	if v.Between != nil {
		between = new(v.Between.live())
	}
	return &model.Party{
		Thing: model.Thing(v.savedThing), Name: v.Name, Now: v.Now, Place: v.Place, Stock: v.Stock.live(), Hoards: v.Hoards, Harsh: v.Harsh,
		NoPath: v.NoPath, Orders: v.Orders.live(), Absorbed: v.Absorbed, Warned: v.Warned, Met: spec.Watches.Start(v.Now) + v.Met,
		Rota: v.Rota, Turns: v.Turns, Between: between, Underway: v.Underway, Throws: v.Throws, States: states,
	}, err
}
