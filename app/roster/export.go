package roster

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/app/script"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// CSV writes the characters of the query's parties, or of all, in the
// columns that an import takes. It holds secrets.
func CSV(t *app.Table, w io.Writer, q app.Query) error {
	c := t.Campaign()
	var table view.Table
	for _, f := range fieldsOf(model.Scene{Campaign: c, Party: c.Parties[0]}, &recruit{}) {
		table.Columns = append(table.Columns, f.Key)
	}
	table.Columns = append(table.Columns, conditionsKey)
	var listed []model.Scene
	for _, p := range c.Parties {
		for _, ch := range p.Members {
			if (len(q.Parties) == 0 || slices.Contains(q.Parties, p.ID)) && (q.Involves == model.ID{} || q.Involves == ch.ID) {
				listed = append(listed, model.Scene{Campaign: c, Party: p, Who: ch})
			}
		}
	}
	for _, s := range listed {
		cells := cellsOf(s)
		if !slices.ContainsFunc(listed, func(other model.Scene) bool { return other.Who.ID == s.Who.Owner }) {
			delete(cells, "owner") // the file would name someone that it doesn't hold
		}
		row := make([]string, len(table.Columns))
		for i, key := range table.Columns {
			row[i] = cells[key]
		}
		table.Rows = append(table.Rows, row)
	}
	return export.CSV(w, table)
}

func cellsOf(s model.Scene) map[string]string {
	ch, cells := s.Who, map[string]string{}
	for _, f := range new(command.Edit).Fields(s) {
		cells[f.Key] = f.Value.String()
		if _, signed := form.Sign(cells[f.Key]); f.Modifier && !signed && cells[f.Key] != "" {
			cells[f.Key] = "+" + cells[f.Key] // or a high one would be read back as a score
		}
		if list, ok := form.Kind(f.Value).(*form.List); ok && slices.ContainsFunc(*list.To, hasSeparator) {
			cells[f.Key] = jsonCell(*list.To)
		}
	}
	// Decimals, unlike ½, are numbers to a spreadsheet.
	cells["coins"], cells["wage"], cells["items"] = jsonCell(ch.Pack.Coins), jsonCell(ch.Wage), itemsCell(counts(&ch.Pack))
	switch cells["status"] = string(active); {
	case ch.Dead:
		cells["status"] = string(dead)
	case ch.Retired:
		cells["status"] = string(retired)
	}
	var tags []string
	for _, tag := range s.Display().Tags {
		tags = append(tags, tag.String())
	}
	cells[conditionsKey] = strings.Join(tags, "; ")
	return cells
}

// counts lists a pack with each kind of item once.
func counts(pack *model.Pack) (items []form.Count) {
	for _, stack := range pack.Contents() {
		if !slices.ContainsFunc(items, func(item form.Count) bool { return model.KeyOf(item.Name) == stack.Key }) {
			items = append(items, form.Count{Name: stack.Name, N: pack.Held(stack.Key)})
		}
	}
	return items
}

func hasSeparator(name string) bool { return strings.ContainsAny(name, ",;") }

// itemsCell falls back on JSON for a name that a plain list would split or misread.
func itemsCell(items []form.Count) string {
	var again []form.Count
	plain := (&form.Counts{To: &items}).String()
	if (&form.Counts{To: &again}).Set(plain) == nil && slices.Equal(items, again) {
		return plain
	}
	members := make(script.Object, len(items))
	for i, item := range items {
		members[i] = script.Member{Key: item.Name, Value: []byte(jsonCell(item.N))}
	}
	return jsonCell(members)
}

func jsonCell[T string | int | []string | model.Money | script.Object](value T) string {
	data, _ := json.Marshal(value) // none of these types can fail
	return string(data)
}
