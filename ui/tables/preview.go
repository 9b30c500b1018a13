package tables

import (
	"fmt"

	"bivouac/app"
	importer "bivouac/app/importer/table"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/tables"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// preview is the tables that were read, and which of them the GM wants.
type preview struct {
	found []importer.Found
	keep  []bool
	open  int // the one whose rows show, or -1
}

func newPreview(found []importer.Found) *preview {
	p := &preview{found: found, keep: app.Rollable(found)}
	if len(found) > 3 { // the first one's rows would push the choice among the others out of sight
		p.open = -1
	}
	return p
}

func (p *preview) kept() (list []tables.Table) {
	for i, f := range p.found {
		if p.keep[i] {
			list = append(list, f.Table)
		}
	}
	return list
}

// button keeps what is ticked, and says how many that is.
func (p *preview) button(key string, keep func()) w.Node {
	if n := len(p.kept()); n > 0 {
		return w.Primary("Keep "+form.Plural(n, "table")+" · "+key, keep)
	}
	return w.Dimmed("", "Keep", nil)
}

// draw lists the tables, each with what was mended. Replaces says whether one would take another's place.
func (p *preview) draw(replaces func(name string) bool) w.Node {
	var lines []func() w.Node
	for i, f := range p.found {
		lines = append(lines, func() w.Node { return p.heading(i, replaces(f.Table.Name)) })
		if i != p.open {
			continue
		}
		for _, mended := range f.Mended {
			lines = append(lines, func() w.Node {
				return w.Row(w.Icon("triangle-alert", 14, theme.AccentInk), w.Column(w.Text(mended).Size(13).Wrap()).Grow()).Pad(4, 10).Round(6).Fill(theme.Ask)
			})
		}
		for _, row := range f.Table.Rows {
			lines = append(lines, func() w.Node { return rowLine(row) })
		}
	}
	tickAll := func(on bool) func() {
		return func() {
			for i := range p.keep {
				p.keep[i] = on
			}
		}
	}
	return w.Column(
		w.If(len(p.found) > 1, w.Row(
			w.Row(w.Small(fmt.Sprintf("%d tables found. Press one to see its rows.", len(p.found)))).Grow(),
			w.Quiet("", "All", tickAll(true)).Toggles(), w.Quiet("", "None", tickAll(false)).Toggles(),
		).Gap(6)),
		w.List{Count: len(lines), Gap: 3, Row: func(i int) w.Node { return lines[i]() }},
	).Gap(6).Grow()
}

func (p *preview) heading(i int, replaces bool) w.Node {
	f, several := p.found[i], len(p.found) > 1
	title := w.Row(
		w.Row(w.Text(f.Table.Name).Bold()).Grow(),
		w.If(replaces, w.Tag("repeat", "replaces yours", theme.BadGround, theme.Bad)),
		w.If(several && !f.Likely, w.Tag("", "no dice", theme.Cool, theme.CoolInk)),
		w.If(i != p.open && len(f.Mended) > 0, w.Tag("triangle-alert", form.Plural(len(f.Mended), "note"), theme.Ask, theme.AccentInk)),
		w.Small(measure(f.Table)),
	).Gap(6).Pad(0, 10).Size(0, 32).Round(6).Fill(theme.Card).Grow()
	if !several {
		return w.Row(title)
	}
	chevron, next := "chevron-down", i
	if i == p.open {
		chevron, next = "chevron-up", -1
	}
	return w.Row(
		w.Switch("Keep", p.keep[i], func() { p.keep[i] = !p.keep[i] }).Named("Keep "+f.Table.Name),
		title.Add(w.Icon(chevron, 14, theme.Muted)).Named("Rows of "+f.Table.Name).Toggles().Tap(func() { p.open = next }),
	).Gap(6)
}

func has(c *model.Campaign, table string) bool {
	_, found := encounter.Find(c, table)
	return found
}
