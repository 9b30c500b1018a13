package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bivouac/model/tables"
)

var (
	brackets = strings.NewReplacer("[", "(", "]", ")")
	// A column's heading that would suit any table is no name for one.
	vagueLabel = regexp.MustCompile(`(?i)^(?:results?|text|entry|outcome|description|effect|value|number|name|item|encounters?|roll|dic?e|#)$`)
	blockLink  = regexp.MustCompile(`\[\^\^([\w-]+)\]`)
)

func tidyName(name string) string {
	return cut(tidy(brackets.Replace(strings.ToValidUTF8(name, ""))), tables.MaxName)
}

// ownName gives a column's heading if it says what the table is.
func ownName(label string) string {
	if vagueLabel.MatchString(label) {
		return ""
	}
	return label
}

// within names a table by what it comes under: "Weather: Spring".
func within(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(slices.CompactFunc(parts, strings.EqualFold), ": ")
}

// giveNames leaves each draft with a name that no other has, in any letter case.
func giveNames(drafts []*draft, fallback string) {
	fallback = cmp.Or(tidyName(fallback), "Table")
	for _, d := range drafts {
		if !d.exact {
			d.name = cmp.Or(tidyName(d.name), fallback)
		}
	}
	for _, group := range namesakes(drafts) {
		for try := 0; len(group) > 1 && try < len(group[0].longer); try++ {
			longer := make([]*draft, len(group))
			for i, d := range group {
				longer[i] = &draft{name: d.name}
				if try < len(d.longer) {
					longer[i].name = cmp.Or(tidyName(d.longer[try]), d.name)
				}
			}
			if len(namesakes(longer)) > 1 {
				for i, d := range group {
					d.name = longer[i].name
				}
				break
			}
		}
	}
	taken := map[string]bool{}
	for _, d := range drafts {
		for n, base := 2, cut(d.name, tables.MaxName-5); taken[strings.ToLower(d.name)]; n++ {
			d.name = fmt.Sprintf("%s %d", base, n)
		}
		taken[strings.ToLower(d.name)] = true
	}
}

func namesakes(drafts []*draft) map[string][]*draft {
	groups := map[string][]*draft{}
	for _, d := range drafts {
		key := strings.ToLower(d.name)
		groups[key] = append(groups[key], d)
	}
	return groups
}

// linkBlocks turns Dice Roller's links, held as [^^id] until the names are settled, into [Name].
func linkBlocks(drafts []*draft) {
	for _, d := range drafts {
		for i, row := range d.rows {
			if d.exact || !strings.Contains(row.Text, "[^^") {
				continue
			}
			d.rows[i].Text = blockLink.ReplaceAllStringFunc(row.Text, func(link string) string {
				id := link[3 : len(link)-1]
				if at := slices.IndexFunc(drafts, func(to *draft) bool { return strings.EqualFold(to.blockID, id) }); at >= 0 {
					return "[" + drafts[at].name + "]"
				}
				d.noteElsewhere(id)
				return "[" + id + "]"
			})
		}
	}
}

func (d *draft) noteElsewhere(name string) {
	d.note("[%s] is a table from another file. Until you have one of that name, it stays as text.", cut(name, tables.MaxName))
}
