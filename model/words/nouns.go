// Package words inflects the names of things as GMs type them.
package words

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"
)

var english = sync.OnceValue(func() *pluralize.Client {
	client := pluralize.NewClient()
	// Stuff that is measured out, and things that come in pairs or sets.
	for noun := range strings.FieldsSeq(`water oil feed fodder gold silver copper platinum salt chalk flour wax soap incense
		bread meat jerky hardtack ale wine firewood armour armor gear ammunition
		boots gloves gauntlets bracers goggles manacles shackles trousers breeches clothes tongs shears tools caltrops supplies`) {
		client.AddUncountableRule(noun)
	}
	client.AddIrregularRule("lens", "lenses")
	client.AddIrregularRule("staff", "staffs")
	client.AddSingularRule(`(?i)staves$`, "staff")
	return client
})

var (
	// qualifier starts what follows the noun in "potion of healing" or "rope (50 ft)".
	qualifier = regexp.MustCompile(`(?i)\s(of|with|for|from|in)\s|\s?[(\[,:]|\s[+-]\d`)
	lastWord  = regexp.MustCompile(`(?:^|[\s-])([A-Za-z]{2,})$`)
	inflected sync.Map // of a name to its forms; each takes dozens of regular expressions to work out
)

type forms struct{ one, many, key string }

func formsOf(name string) forms {
	if known, ok := inflected.Load(name); ok {
		return known.(forms)
	}
	f, head := forms{one: name, many: name}, name
	if at := qualifier.FindStringIndex(name); at != nil {
		head = name[:at[0]]
	}
	if at := lastWord.FindStringSubmatchIndex(head); at != nil {
		before, after := name[:at[2]], name[at[3]:]
		one := english().Singular(name[at[2]:at[3]])
		f.one, f.many = before+one+after, before+english().Plural(one)+after
	}
	f.key = strings.ToLower(f.one)
	inflected.Store(name, f)
	return f
}

// Key is the same for every way of typing a thing's name: any case, singular or plural.
func Key(name string) string { return formsOf(name).key }

// Noun is a name as it stands after a number.
func Noun(n int, name string) string {
	if n == 1 || n == -1 {
		return formsOf(name).one
	}
	return formsOf(name).many
}

// Count words so many of a thing: "1 arrow", "2 potions of healing", "3 water".
func Count(n int, name string) string {
	if name != "" && name[0] >= '0' && name[0] <= '9' { // "2 10 foot poles" couldn't be read
		return strconv.Itoa(n) + " × " + Noun(1, name)
	}
	return strconv.Itoa(n) + " " + Noun(n, name)
}

// EndsIn reports whether a key's last word, before any bracket, is this one.
func EndsIn(key, word string) bool {
	head, _, _ := strings.Cut(key, "(")
	before, found := strings.CutSuffix(strings.TrimSpace(head), word)
	return found && (before == "" || strings.ContainsAny(before[len(before)-1:], " -"))
}
