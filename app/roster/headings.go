package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bivouac/model"
	"bivouac/model/form"
)

// conditionsKey heads the exported column that can't be imported, since its
// words don't say enough to make a condition or a wound again.
const conditionsKey = "conditions"

// usual are other headings for the fields that games share, the likeliest first. A game's own are in its fields.
var usual = map[string][]string{
	"name":   {"Character name", "Character", "Char name", "PC name", "Full name", "Names", "Characters", "Char", "PC", "Hero", "Adventurer", "Party member", "Member", "NPC", "Hireling", "Who"},
	"role":   {"Class", "Character class", "Race", "Ancestry", "Profession", "Occupation", "Job"},
	"kind":   {"Type"},
	"player": {"Player name", "Player's name", "Played by"},
	"notes":  {"Note", "GM notes", "DM notes", "Comments"},
	"owner":  {"Master", "Belongs to"},
	"wage":   {"Wages", "Pay"},
	"coins":  {"Coin", "Money", "Cash", "Wealth", "Funds", "Currency"},
	"items":  {"Item", "Gear", "Equipment", "Inventory", "Possessions", "Belongings", "Backpack", "Pack", "Carrying", "Carried", "Kit", "Starting gear", "Starting equipment", "Slot"},
	"hp":     {"Hit points", "Health", "Hits"},
	"health": {"HP", "Hit points"},
}

// supplies are counted in columns of their own, beside whatever a game lists.
var supplies = []model.ItemKey{"ration", "water", "torch", "arrow", "bolt", "oil", "candle"}

// meaning is what a heading stands for. Of two columns for one field, the lower rank wins; 0 is its own key or label.
type meaning struct {
	Target
	rank int
}

// headings gives the meaning of each way of heading a column.
type headings struct {
	fields map[string]meaning
	spec   *model.Spec
}

// squeeze makes "Max HP" and "max_hp" alike.
func squeeze(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(heading))
}

// pair finds the keys of a number as it stands and of its maximum, given either.
func pair(fields []form.Field, key string) (now, most string, paired bool) {
	has := func(key string) bool {
		return slices.ContainsFunc(fields, func(f form.Field) bool { return f.Key == key })
	}
	stem := strings.TrimSuffix(strings.TrimPrefix(key, "max_"), "_now")
	if has(stem) && has("max_"+stem) {
		return stem, "max_" + stem, true
	}
	return stem + "_now", stem, has(stem) && has(stem+"_now")
}

func headingsOf(s model.Scene) headings {
	known, fields := headings{fields: map[string]meaning{}, spec: s.Campaign.Spec()}, fieldsOf(s, &recruit{})
	for _, f := range fields {
		known.add(Target{Key: f.Key}, 0, f.Key)
	}
	known.add(Target{}, 0, conditionsKey)
	for _, f := range fields {
		own := append(strings.Split(f.Label, " or "), f.Label, f.Key) // "Calling or species" answers to both
		known.add(Target{Key: f.Key}, 0, own...)
		for rank, name := range slices.Concat(own[len(own)-2:], f.Headings, usual[f.Key]) {
			known.add(Target{Key: f.Key}, rank+1, name, name+"score")
			if f.Modifier {
				known.add(Target{Key: f.Key}, rank+1, name+"mod", name+"modifier", name+"bonus")
			}
			if now, most, paired := pair(fields, f.Key); paired {
				for _, word := range []string{"max", "maximum", "total"} {
					known.add(Target{Key: most}, rank+1, word+name, name+word)
				}
				for _, word := range []string{"current", "cur", "curr", "now"} {
					known.add(Target{Key: now}, rank+1, word+name, name+word)
				}
			}
		}
	}
	for _, coin := range known.spec.Currency {
		metal, _, _ := strings.Cut(coin.Name, " ")
		known.add(Target{Key: "coins", Of: coin.Sign}, 1, coin.Sign, coin.Name, coin.Name+"s", metal, metal+"coins", metal+"pieces")
	}
	known.add(Target{Key: "coins", Of: known.spec.Currency[0].Sign}, 1, "Gold", "GP", "Gold pieces") // in a game with no gold
	known.add(Target{Key: "items", Of: "ration"}, 1, "Food", "Days of food", "Days of rations")
	return known
}

func (known headings) add(target Target, rank int, names ...string) {
	for _, name := range names {
		if was, taken := known.fields[squeeze(name)]; squeeze(name) != "" && (!taken || rank == 0 && was.rank > 0) {
			known.fields[squeeze(name)] = meaning{target, rank}
		}
	}
}

var (
	remarked = regexp.MustCompile(`^(.+?)\s*[(\[](.*)[)\]]$`)
	numbered = regexp.MustCompile(`^(.+?)\s*#?\d+$`)
)

// of reads a heading, which may have a remark, as "Purse (sp)" has, or a number, as "Item 2" has.
func (known headings) of(heading string) (m meaning, found bool) {
	if len(heading) > form.MaxLine {
		return m, false
	}
	if m, found = known.fields[squeeze(heading)]; found {
		return m, true
	}
	key := model.KeyOf(heading)
	if _, listed := known.spec.Item(key); listed || slices.Contains(supplies, key) {
		return meaning{Target{Key: "items", Of: string(key)}, 1}, true
	}
	if part := remarked.FindStringSubmatch(heading); part != nil {
		if m, found = known.of(part[1]); m.Key == "coins" { // a coin that this game lacks mustn't pass for its main one
			m, found = known.of(part[2])
			found = found && m.Key == "coins"
		}
	} else if part := numbered.FindStringSubmatch(heading); part != nil {
		m, found = known.of(part[1])
		found = found && m.Target == Target{Key: "items"}
	}
	m.rank += 100
	return m, found
}

// score is how much a row looks like the header. Supplies don't count, since they fill cells too.
func (known headings) score(cells []string) int {
	keys := map[string]bool{}
	for _, cell := range cells {
		if m, found := known.of(cell); found && m.Of == "" {
			keys[m.Key] = true
		}
	}
	if keys["name"] {
		return 2*len(keys) + 1
	}
	return 2 * len(keys)
}
