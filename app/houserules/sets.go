package houserules

import "slices"

// Sets reports whether a text, which turned one config into another, means to set a key.
// One that restates all the rules, as an export does, sets only those that it changes.
func Sets(before, after Config, text, key string) bool {
	value := func(config Config) string {
		entries := Entries(config)
		return entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Key == key })].Value
	}
	given, _, _ := scan(text)
	partial := slices.ContainsFunc(Entries(after), func(e Entry) bool { return given[e.Key] == 0 })
	return value(before) != value(after) || partial && given[key] > 0
}
