package apptest

import (
	"encoding/json"
	"flag"
	"strconv"

	"pgregory.net/rapid"

	"bivouac/app/plan"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

var samples = map[string][]string{
	"name":  {"Sick", "Town", "The wilderness", "Sick", "Dying", "Addicted", "Ulla", "Rangers", "Ivo"},
	"items": {"2 rations", "1 water, 1 camping kit", "-1 ration", "1 fresh ration", "1 field kitchen", "1 dose"},
	"item":  {"ration", "medical kit", "fresh ration", "rope"},
	"toml":  {"", "watches = ['day', 'night']", "lodging.night = 0.25", "check.roll_under = true", "rest.push_watches = 0"},
	"date":  {"15 Harvest 1204", "17 Harvest 1204", "1 Thaw 1204"},
	"to":    {"16 Harvest 1204", "20 Harvest 1204"},

	"legs":    {"3 forest", "1 hills by road, 2 swamp by trail"},
	"text":    {"d4\n1-2 Crows\n3-4 d6 [Beasts]", "A word"},
	"what":    {"Beasts", "2d6"},
	"switch":  {"combined"},
	"number":  {"1", "2"},
	"renames": {"Town", "The wilderness"},
	"days":    {"1", "14", "3"},
	"ranged":  {"d4", "d8+1"},
}

var numbers = []string{"1", "2", "3", "4", "9", "12", "0", "-2"}

// Pick draws one of some values.
func Pick[T any](t *rapid.T, from []T) T { return rapid.SampledFrom(from).Draw(t, "") }

// Names are a party's members, and someone who isn't one.
func Names(p *model.Party) []string {
	all := []string{"Nobody"}
	for _, ch := range p.Members {
		all = append([]string{ch.Name}, all...)
	}
	return all
}

func randomValue(t *rapid.T, s model.Scene, f form.Field) string {
	_, toggle := form.Kind(f.Value).(form.Toggle)
	switch {
	case len(f.Options) > 0:
		return Pick(t, f.Options).Value
	case toggle:
		return Pick(t, []string{"true", "false"})
	case f.Key == "name" && f.Label == "Condition":
		return Pick(t, []string{"Sick", "Dying", "Addicted"})
	case f.Key == "who":
		return Pick(t, Names(s.Party))
	case samples[f.Key] != nil:
		return Pick(t, samples[f.Key])
	}
	return Pick(t, numbers)
}

func randomFields(t *rapid.T, s model.Scene, fields []form.Field) map[string]any {
	object := map[string]any{}
	for _, f := range fields {
		// A long form gets few of its fields, or nearly every action would be refused.
		if f.Required || f.Key == "title" || rapid.IntRange(0, len(fields)).Draw(t, "") == 1 {
			object[f.Key] = randomValue(t, s, f)
		}
	}
	return object
}

func randomOrders(t *rapid.T, s model.Scene) map[string]any {
	each := map[string]any{}
	for ch := range s.Party.Active() {
		activity := Pick(t, s.With(ch).Activities())
		var fields []form.Field
		for _, option := range plan.Offered(s.With(ch), model.Order{Activity: activity}) {
			fields = append(fields, option.Field)
		}
		order := randomFields(t, s, fields)
		order["activity"], each[ch.Name] = activity, order
	}
	return map[string]any{"each": each}
}

// RandomAction is a line for the command line, of any verb. Many are refused.
// Any names given are among those that it tries for things.
func RandomAction(t *rapid.T, c *model.Campaign, names ...string) (do string, line []byte) {
	verbs := script.Verbs(c)
	// Rapid favours small numbers, which would leave the last verbs untried.
	n := rapid.Uint32().Draw(t, "verb") * 2654435761 >> 8
	verb := verbs[int(n/4)%len(verbs)]
	if n%4 == 0 {
		verb, _ = command.Find(verbs, "watch")
	}
	return verb.Do, RandomUse(t, c, verb, names...)
}

// RandomUse is RandomAction for one verb.
func RandomUse(t *rapid.T, c *model.Campaign, verb model.Verb, names ...string) []byte {
	s := model.Scene{Campaign: c, Party: Pick(t, c.Parties)}
	var action map[string]any
	if verb.Do == "watch" {
		action = randomOrders(t, s)
	} else {
		action = randomFields(t, s, verb.New().Fields(s))
	}
	for _, key := range []string{"name", "title", "item", "items", "renames"} {
		if _, given := action[key]; given && len(names) > 0 && rapid.Bool().Draw(t, "") {
			action[key] = Pick(t, names)
		}
	}
	action["do"], action["party"] = verb.Do, s.Party.Name
	action["overrule"], action["hidden"] = rapid.IntRange(0, 5).Draw(t, "") == 3, rapid.IntRange(0, 9).Draw(t, "") == 5
	line, _ := json.Marshal(action)
	t.Logf("%s", line)
	return line
}

// Seed makes the properties of a test binary repeatable, with so many checks each. Flags still override it.
func Seed(checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Sheet is the fields that a character of a campaign's game can't do without, as the inside of a JSON object.
func Sheet(c *model.Campaign) string {
	var fields []string
	for _, f := range new(command.Add).Fields(model.Scene{Campaign: c, Party: c.Parties[0]}) {
		if f.Required && f.Key != "name" {
			fields = append(fields, `"`+f.Key+`":12`)
		}
	}
	return join(fields...)
}
