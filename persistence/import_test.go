package persistence_test

import (
	"encoding/json"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/persistence"
)

func exported(t *testing.T) string {
	return string(read(t, fixture(persistence.Version, app.Games[0])+".json"))
}

func importText(t *testing.T, text string) (path string, err error) {
	source := newPath(t)
	write(t, source, []byte(text))
	path = newPath(t)
	return path, app.ImportJSON(path, source)
}

func TestAnExportImportsAfterAnotherToolHasSortedAndIndentedIt(t *testing.T) {
	var keys map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(exported(t)), &keys))
	sorted, err := json.MarshalIndent(keys, "", "\t")
	must(t, err)
	path, err := importText(t, "\uFEFF"+strings.ReplaceAll(string(sorted), "\n", "\r\n"))
	must(t, err)
	table, original := open(t, path), open(t, copyOf(t, fixture(persistence.Version, app.Games[0])+app.Extension))
	for _, both := range []*app.Table{table, original} {
		do(t, both, `{"do":"watch","all":"forage"}`, `{"do":"add","name":"Late","str":9,"agi":9,"wit":9}`)
	}
	wantDump(t, table, dump(t, original))
}

func TestABadExportIsRefusedAndMakesNoFile(t *testing.T) {
	good := exported(t)
	with := func(old, changed string) string { return strings.Replace(good, old, changed, 1) }
	for _, c := range []struct{ text, want string }{
		{"", "isn't a campaign"},
		{"[1]", "isn't a campaign"},
		{"{}", "isn't a campaign"},
		{good + good, "isn't a campaign"},
		{`{"months": []}`, `has the key "months"`},
		{good[:len(good)/2], "cut short"},
		{with(`"places": [`, `"places": [,`), "isn't JSON"},
		{with(`"places": [`, `"places": 3, "x": [`), "must be a list"},
		{with(`"version": 2`, `"version": 99`), "newer Bivouac"},
		{with(`"game":"murdham"`, `"game":"chess"`), "needs a newer Bivouac"},
		{with(`"role":`, `"calling":`), `needs a newer Bivouac; update to open it (the record character 1 can't be read: it has the key "calling"`},
		{with(`"health":`, `"luck":3,"health":`), "needs a newer Bivouac"},
		{with(`{"name":"camp","version":1}`, `{"name":"camp","version":2}`), "needs a newer Bivouac"},
		{with(`{"name":"camp","version":1}`, `{"name":"sailing","version":1}`), "needs a newer Bivouac"},
		{with(`"toml":"`, `"toml":"tides = 2\n`), "needs a newer Bivouac"},
		{with(`"places": [`, `"routes": [], "places": [`), "needs a newer Bivouac"},
		{with(`"kind":"person"`, `"kind":"ghost"`), "unknown kind"},
		{with(`"name":"Ada"`, `"name":"A\nda"`), "one tidy line"},
		{with(`"places": [`, `"places": [{"name":"Twin"},{"name":"Twin"},`), "given twice"},
		{with(`"serials":{"parties":3`, `"serials":{"parties":1`), "serials"},
		{with(`{"number":2`, `{"number":5`), "without a gap"},
		{with(`{"id":3,`, `{"id":1,`), "above the one before"},
		{with(`"tone":2`, `"tone":9`), "tone"},
		{with(`"Oakby"`, `"`+strings.Repeat("x", 9<<20)+`"`), "4 MB at most"},
		{with(`"places": [`, `"places": [`+strings.Repeat("0,", 60_000)), "50000 records"},
	} {
		path, err := importText(t, c.text)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(folder(t, path)) > 0 {
			t.Errorf("got %v and %d files, want a refusal with %q", err, len(folder(t, path)), c.want)
		}
	}
}
