package encounter

import (
	"cmp"
	"errors"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/tables"
	"bivouac/model/words"
)

// MaxTables bounds a campaign's tables.
const MaxTables = 1000

// kept is a table, as a record.
type kept struct {
	tables.Table
	key string
}

func tableKey(table string) string { return name + "/table " + strings.ToLower(table) }

func (k *kept) Key() string { return k.key }

func (k *kept) Check() error {
	k.key = tableKey(k.Name)
	return k.Table.Check()
}

// Terrain is the encounters of everywhere that has one terrain.
type Terrain struct {
	Name string `json:"name"`
	model.Encounters
	key string // worked out once, since every watch of a forecast looks for it
}

const terrainPrefix = name + "/terrain "

func newTerrain(name string, e model.Encounters) *Terrain { return &Terrain{name, e, terrainKey(name)} }

func terrainKey(terrain string) string { return terrainPrefix + words.Key(terrain) }

// Key tells it from the other records.
func (t *Terrain) Key() string { return t.key }

// Check refuses one without a table.
func (t *Terrain) Check() error {
	t.key = terrainKey(t.Name)
	if t.Table == "" {
		return errors.New("it has no table")
	}
	return nil
}

// DecodeRecord reads a table, or a terrain's encounters.
func (*Checks) DecodeRecord(key string, data []byte) (model.Record, error) {
	if strings.HasPrefix(key, terrainPrefix) {
		return model.DecodeRecord[Terrain](data)
	}
	return model.DecodeRecord[kept](data)
}

// Tables lists a campaign's tables, by name.
func Tables(c *model.Campaign) (list []tables.Table) {
	for _, k := range model.RecordsOf[*kept](c) {
		list = append(list, k.Table)
	}
	return list
}

// Find finds a table whatever the letter case.
func Find(c *model.Campaign, table string) (tables.Table, bool) {
	if k := model.RecordOf[*kept](c, tableKey(table)); k != nil {
		return k.Table, true
	}
	return tables.Table{}, false
}

func finder(c *model.Campaign) func(string) (tables.Table, bool) {
	return func(table string) (tables.Table, bool) { return Find(c, table) }
}

// Keep saves tables, in place of any that have their names.
func Keep(t *model.Turn, list ...tables.Table) {
	c := t.Campaign
	for _, table := range list {
		t.Fail(table.Check())
		c.Records = c.Records.With(&kept{table, tableKey(table.Name)})
		t.Arrange("The table %s is a %s with %s", table.Name, table.Die, form.Plural(len(table.Rows), "row"))
	}
	if len(model.RecordsOf[*kept](c)) > MaxTables {
		t.Refuse("a campaign has %d tables at most", MaxTables)
	}
}

// User is a record that names tables, such as a route.
type User interface {
	// Using returns a name for the record and, if it names one table, a copy that names another instead.
	Using(c *model.Campaign, table, instead string) (string, model.Record)
}

// Using is for User.
func (t *Terrain) Using(_ *model.Campaign, table, instead string) (string, model.Record) {
	if !strings.EqualFold(t.Table, table) {
		return "", nil
	}
	return "the terrain " + t.Name, newTerrain(t.Name, model.Encounters{Table: instead, Odds: t.Odds, Night: t.Night})
}

// Rename has whatever names one table name another, and returns those things.
func Rename(t *model.Turn, table, instead string) (users []string) {
	c := t.Campaign
	for _, place := range c.Places {
		if strings.EqualFold(place.Encounters.Table, table) {
			place.Encounters.Table, users = instead, append(users, place.Name)
			t.KeepPlace(place)
		}
	}
	for _, r := range c.Records {
		if user, ok := r.(User); ok {
			if who, changed := user.Using(c, table, instead); changed != nil {
				c.Records, users = c.Records.With(changed), append(users, who)
			}
		}
	}
	c.Records = c.Records.Without(tableKey(table))
	return users
}

// RemoveTable deletes a table that nothing uses.
type RemoveTable struct{ Name string }

// Fields are its name.
func (c *RemoveTable) Fields(s model.Scene) []form.Field {
	return []form.Field{{Key: "name", Label: "Table", Value: form.Line(&c.Name), Options: form.Choices(s.Overview().Tables...), Open: true, Required: true}}
}

// Run deletes it.
func (c *RemoveTable) Run(t *model.Turn) {
	table, found := Find(t.Campaign, c.Name)
	if !found {
		t.Fail(form.Errorf("name", "no table is called %.60q", c.Name))
	} else if users := Rename(t, table.Name, ""); len(users) > 0 {
		t.Fail(form.Errorf("name", "%s is the encounter table of %s", table.Name, form.And(users[:min(len(users), 5)])))
	}
	t.Label = "removing " + table.Name
	t.Arrange("The table %s is removed", table.Name)
}

// SetTerrain gives a terrain its encounters or, without a table, takes them away.
type SetTerrain struct{ Terrain }

// Fields are the terrain and its encounters.
func (c *SetTerrain) Fields(s model.Scene) []form.Field {
	return append([]form.Field{{Key: "name", Label: "Terrain", Hint: "forest", Value: form.Line(&c.Name), Required: true}}, c.Encounters.Fields(s)...)
}

// Run saves them.
func (c *SetTerrain) Run(t *model.Turn) {
	t.Label = "encounters in " + c.Name
	if t.Campaign.Records = t.Campaign.Records.Without(terrainKey(c.Name)); c.Table != "" {
		t.Campaign.Records = t.Campaign.Records.With(newTerrain(c.Name, c.Encounters))
	}
	t.Arrange("Encounters in %s come from %s", c.Name, cmp.Or(c.Table, "no table"))
}

// Roll draws from a table, or rolls the dice and [tables] in any text. The result is a secret line of the journal.
type Roll struct{ What string }

// Fields are what to roll.
func (c *Roll) Fields(s model.Scene) []form.Field {
	return []form.Field{{Key: "what", Label: "A table, or dice", Hint: "2d6 + 1", Value: form.Line(&c.What), Options: form.Choices(s.Overview().Tables...), Open: true, Required: true}}
}

// Run rolls it.
func (c *Roll) Run(t *model.Turn) {
	t.Label = "rolling " + c.What
	fact := drawn.For(nil, c.What)
	if table, found := Find(t.Campaign, c.What); found {
		fact.What, fact.Text = table.Name, cmp.Or(draw(t, table).Text, "nothing")
	} else if fact.Text = tables.Expand(c.What, finder(t.Campaign), roller(t, c.What, 0)); fact.Text == c.What {
		t.Fail(form.Errorf("what", "%.60q is neither a table nor dice, such as 2d6 + 1", c.What))
	}
	fact.Secret = true
	t.Conclude(fact.Text, false)
	t.Emit(fact)
}

// Drawn finds the result among the facts of a Roll.
func Drawn(facts []model.Fact) string {
	for _, f := range facts {
		if f.Kind == drawn.Kind {
			return f.Text
		}
	}
	return ""
}
