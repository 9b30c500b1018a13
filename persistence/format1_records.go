package persistence

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"bivouac/model"
	"bivouac/model/form"
)

// object is a saved record whose keys are kept as they are, known or not.
type object map[string]json.RawMessage

// encoded is the JSON of a value that always has one.
func encoded[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

// field reads a key. One of the wrong type is left as it is, for loading to refuse.
func field[T any](o object, key string) (value T) {
	_ = json.Unmarshal(o[key], &value)
	return value
}

// edit changes the object under a key, if there is one.
func (o object) edit(key string, change func(object)) {
	if inner := field[object](o, key); inner != nil {
		change(inner)
		o[key] = encoded(inner)
	}
}

// editList changes the objects listed under a key, and drops those for which change reports false.
func (o object) editList(key string, change func(i int, element object) (keep bool)) {
	list := field[[]object](o, key)
	var kept []object
	for i, element := range list {
		if element == nil || change(i, element) {
			kept = append(kept, element)
		}
	}
	if len(list) > 0 {
		o[key] = encoded(kept)
	}
}

// take moves some keys into an object of their own.
func (o object) take(keys ...string) object {
	taken := object{}
	for _, key := range keys {
		if value, has := o[key]; has {
			taken[key] = value
			delete(o, key)
		}
	}
	return taken
}

// conversion is a record's image in both formats. The next step of undo starts from the same one.
type conversion struct {
	old []byte
	new record
}

func (u *upgrade) convert(r record) (record, error) {
	if last := u.latest[r.recordKey]; bytes.Equal(last.old, r.data) {
		return last.new, nil
	}
	var o object
	if err := json.Unmarshal(r.data, &o); err != nil || o == nil {
		return r, fmt.Errorf("the record %s %s can't be read", r.kind, r.id)
	}
	converted, id := r, field[model.ID](o, "id")
	switch r.kind {
	case campaignKind:
		o.edit("serials", func(serials object) { serials["places"] = encoded(1) })
	case placeKind:
		id = u.place(field[string](o, "name"))
		o["id"], converted.id = encoded(id), id.String()
		traits := o.take("desolate", "drinkable", "fishing")
		maps.DeleteFunc(traits, func(key string, _ json.RawMessage) bool { return !field[bool](traits, key) })
		if len(traits) > 0 {
			o["traits"] = encoded(slices.Sorted(maps.Keys(traits)))
		}
	case eventKind:
		u.titled(id, field[string](o, "title"))
	case partyKind:
		o["place"] = encoded(u.place(field[string](o, "place")))
		u.mark(o, id)
		o.edit("stock", func(pack object) { u.pack(pack, id) })
	case characterKind:
		u.character(o, id)
	}
	converted.data = encoded(o)
	u.latest[r.recordKey] = conversion{r.data, converted}
	return converted, nil
}

// mark gives an object its id, and says so if the replay found it secret.
func (u *upgrade) mark(o object, id model.ID) {
	if o["id"] = encoded(id); u.secret[id] {
		o["secret"] = encoded(true)
	}
}

func (u *upgrade) character(o object, who model.ID) {
	o.edit("pack", func(pack object) { u.pack(pack, who) })
	o.editList("conditions", func(_ int, condition object) bool {
		condition["id"] = encoded(u.held(conditionOf(who, field[string](condition, "name"))))
		return true
	})
	if ways := o.take("habitat", "ranged", "food", "drink", "sleep"); len(ways) > 0 {
		o["states"] = encoded(object{"camp": encoded(ways)})
	}
	u.toMinutes(o, "week_left", "rest_left")
	o.edit("sheet", func(sheet object) {
		u.toMinutes(sheet, "awake", "awake_minutes")
		u.sleep(sheet, who)
		sheet.editList("wounds", func(i int, wound object) bool {
			if known := u.wounds[who]; i < len(known) {
				u.mark(wound, known[i].id)
			} else {
				u.mark(wound, u.held(holding{who, fmt.Sprint("wound ", i)}))
			}
			return true
		})
	})
}

// toMinutes replaces a count of watches.
func (u *upgrade) toMinutes(o object, was, now string) {
	if o[was] != nil {
		o[now] = encoded(field[model.Time](o, was) * u.watch)
		delete(o, was)
	}
}

// sleep has everyone just slept, unless they were in a sleepless run.
func (u *upgrade) sleep(sheet object, who model.ID) {
	sleep := object{}
	if field[int](sheet, "sleepless") > 0 && field[model.Time](sheet, "slept") < 4*model.Hour {
		sleep["sleepless"], sleep["awake"] = sheet["sleepless"], encoded(model.Day)
		if at, checked := u.checked[who]; checked {
			sleep["next_check"] = encoded(at - at%u.watch + model.Day)
		}
	}
	if field[bool](sheet, "deprived") {
		sleep["deprived"] = encoded(true)
	}
	sheet.take("slept", "sleepless", "deprived")
	if len(sleep) > 0 {
		sheet["sleep"] = encoded(sleep)
	}
}

// useRules notes the length of a watch, if the house rules are among these records.
func (u *upgrade) useRules(records []record) {
	for _, r := range records {
		var rules savedRules
		var day struct{ Watches []string }
		if r.kind == rulesKind && json.Unmarshal(r.data, &rules) == nil && toml.Unmarshal([]byte(rules.TOML), &day) == nil && len(day.Watches) > 0 {
			u.watch = max(1, model.Watches(day.Watches).Length())
		}
	}
}

// Format 1 kept foraged food apart from other items.
const oldFresh, oldDubious = "fresh ration", "dubious ration"

// pack also puts "torch" and "torches" in one stack, and makes stacks of foraged food.
func (u *upgrade) pack(pack object, holder model.ID) {
	first := map[model.ItemKey]object{}
	pack.editList("items", func(_ int, stack object) bool {
		name := field[string](stack, "name")
		if twin := first[model.KeyOf(name)]; twin != nil {
			twin["n"] = encoded(min(form.MaxCount, field[int](twin, "n")+field[int](stack, "n")))
			return false
		}
		first[model.KeyOf(name)] = stack
		u.mark(stack, u.held(stackOf(holder, name)))
		return true
	})
	stacks := field[[]object](pack, "items")
	for _, lot := range field[[]object](pack.take("foraged"), "foraged") {
		if lot == nil {
			continue
		}
		if lot["name"] = encoded(oldFresh); field[bool](lot.take("dubious"), "dubious") {
			lot["name"] = encoded(oldDubious)
		}
		u.mark(lot, u.held(holding{holder, fmt.Sprint("find ", field[int](lot, "find"))}))
		stacks = append(stacks, lot)
		pack["items"] = encoded(stacks)
	}
}
