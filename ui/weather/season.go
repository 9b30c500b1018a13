package weather

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/app"
	"bivouac/model/form"
	"bivouac/model/procedure/weather"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// band is the faces in a row that give one kind of weather.
type band struct {
	from, to int
	kind     weather.Kind
}

func bandsOf(rules *weather.Rules, column int) (bands []band) {
	for _, row := range rules.Rows {
		kind, _ := rules.Kind(row.In()[column])
		if n := len(bands); n > 0 && bands[n-1].kind == kind && bands[n-1].to+1 == row.From {
			bands[n-1].to = row.To
		} else {
			bands = append(bands, band{row.From, row.To, kind})
		}
	}
	return bands
}

// season shows one season's table, today's at first.
func (v *View) season() w.Node {
	rules, season := v.weather().Rules, v.Campaign().Calendar.Season(v.date(0))
	today, _ := rules.Column(season)
	shown := v.column.Or(today)
	picks := w.Flow().Gap(6).Group().Grow()
	for i, name := range weather.Seasons {
		if i == today {
			name += " · now"
		}
		picks.Add(w.Pick("", form.Capital(name), i == shown, func() { v.column = form.Maybe[int]{Value: i, Given: i != today} }))
	}
	bands, harshFaces := bandsOf(rules, shown), 0
	for _, b := range bands {
		if b.kind.Harsh {
			harshFaces += b.to - b.from + 1
		}
	}
	table := w.Row().Gap(28).Across(w.Start)
	columns := max(1, min(2, int(v.Width()/380)))
	for part := range slices.Chunk(bands, max(1, (len(bands)+columns-1)/columns)) {
		table.Add(w.Column(w.Each(part, func(b band) w.Node { return b.line(rules.Die) })...).Gap(4).Grow())
	}
	about := fmt.Sprintf("One d%d a day; %s of rolls are harsh.", rules.Die, percent(harshFaces, rules.Die))
	if season == "" {
		about += " The calendar has no seasons, so it is always spring."
	}
	return w.Column(
		w.Row(picks, w.Button("book-open", "Edit the tables", func() { v.HouseRules("weather") })), table, w.Small(about).Wrap(), v.matches(),
	).Gap(8).Pad(12, 14).Round(8).Fill(theme.Panel)
}

func percent(faces, die int) string { return fmt.Sprintf("%.0f%%", 100*float64(faces)/float64(die)) }

func (b band) line(die int) w.Node {
	faces := strconv.Itoa(b.from)
	if b.to > b.from {
		faces += "-" + strconv.Itoa(b.to)
	}
	return w.Row(
		w.Row(w.Text(faces).Bold().In(theme.Muted)).Along(w.End).Size(48, 0), w.Icon(b.kind.Icon(), 16, theme.Ink),
		w.Row(w.Text(b.kind.Name), harsh(b.kind), w.If(b.kind.Again != "", w.Small("twice running: "+b.kind.Again))).Grow(),
		w.Small(percent(b.to-b.from+1, die)),
	).Gap(10)
}

// matches asks which table to read each of the calendar's seasons in, where its name doesn't say (W1).
func (v *View) matches() w.Node {
	rules := v.weather().Rules
	var asked []string
	var controls []w.Node
	for _, s := range v.Campaign().Calendar.Definition().Seasons {
		_, plain := new(weather.Rules).Column(s.Name)
		chosen := slices.ContainsFunc(rules.Seasons, func(m weather.Match) bool { return strings.EqualFold(m.Name, s.Name) })
		if plain && !chosen || slices.Contains(asked, s.Name) {
			continue
		}
		value := ""
		if column, matched := rules.Column(s.Name); matched {
			value = weather.Seasons[column]
		}
		choice := forms.Dropdown(v.Win, form.Choices(weather.Seasons[:]...), value, func(as string) {
			v.Do(&app.MatchSeason{Match: weather.Match{Name: s.Name, As: as}})
		})
		asked, controls = append(asked, s.Name), append(controls, w.Row(w.Text(s.Name), choice.Size(110, 28).Named("Table for "+s.Name)).Gap(6))
	}
	return w.If(len(controls) > 0, w.Column(
		w.Rule(), w.Small("Which table does each of your calendar's seasons use? Until you choose, it is spring's.").Wrap(), w.Flow(controls...).Gaps(16, 6),
	).Gap(6))
}
