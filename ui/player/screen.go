// Package player draws what the players may see. It is given only the values of
// app/view, so it has no way to reach a secret.
package player

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app/view"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func ink(tone view.Tone) theme.Colour {
	switch tone {
	case view.Bad:
		return theme.Bad
	case view.Good:
		return theme.Good
	}
	return theme.Ink
}

// Screen is the party in large type, sized to be read across a room.
func Screen(s view.Screen, room fyne.Size) w.Node {
	k := min(room.Width/1280, room.Height/720)
	// Three cards across fit two rows; each further column makes room for about one more row.
	across := 3
	for across*(across-1) < len(s.Characters) {
		across++
	}
	// The map and the lights take their room from the cards.
	rows := 2.3 - 0.55*float32(min(1, len(s.Map.Marks))) - 0.27*float32(min(1, len(s.Lights)))
	shrink := min(1, 3.7/float32(across), rows/float32((len(s.Characters)+across-1)/across))
	cards := w.Column().Gap(12 * k)
	for i := 0; i < len(s.Characters); i += across {
		row := w.Row().Gap(12 * k).Across(w.Stretch)
		for j := i; j < i+across; j++ {
			if j < len(s.Characters) {
				row.Add(card(s.Characters[j], k*max(shrink, 0.4)).Grow())
			} else {
				row.Add(w.Spacer())
			}
		}
		cards.Add(row)
	}
	sky := w.Row(w.Text(fmt.Sprintf("%s, %s · %s · day %d · %s", s.Clock, s.Watch, s.Place, s.Day, s.Party)).Size(22 * k).In(theme.Muted)).Gap(10 * k)
	for _, moon := range s.Moons[:min(len(s.Moons), 4)] {
		sky.Add(w.Moon(moon.Turn, 22*k))
	}
	top := w.Row(w.Column(w.Title(s.Date, 44*k), sky).Grow()).Gap(32 * k)
	for _, f := range s.Figures {
		top.Add(w.Column(w.Small(f.Label).Size(17*k), w.Text(f.Value).Size(28*k).Bold().In(ink(f.Tone)), w.Small(f.Detail).Size(17*k)))
	}
	lights := w.Flow(w.Each(s.Lights[:min(len(s.Lights), 4)], func(f view.Figure) w.Node {
		return w.Row(w.Icon("flame", 26*k, theme.AccentInk), w.Text(f.Label+": "+f.Value).Size(26*k).Bold().In(ink(f.Tone)), w.Small(f.Detail).Size(19*k)).Gap(8 * k)
	})...).Gaps(30*k, 0)
	news := []w.Node{lines("Lately", s.Recent[max(0, len(s.Recent)-3):], k), lines("Coming up", s.Coming[:min(len(s.Coming), 3)], k)}
	foot := w.Row(w.Column(news[0]).Share(3), w.Column(news[1]).Share(2))
	if len(s.Map.Marks) > 0 {
		foot = w.Row(w.Column(news...).Gap(6*k).Share(1), w.Column(chart(s.Map, min(210, 1.4*float32(s.Map.Height))*k)).Share(1))
	}
	return w.Column(top, w.If(len(s.Lights) > 0, lights), w.Scroll(cards), foot.Gap(28*k).Across(w.Start)).Gap(16*k).Pad(22*k, 30*k)
}

func lines(title string, lines []view.Line, k float32) *w.Box {
	return w.Column(w.If(len(lines) > 0, w.Heading(title).Size(15*k))).Add(w.Each(lines, func(l view.Line) w.Node {
		return w.Row(w.Row(w.Text(l.Label).Size(19*k).In(theme.Muted)), w.Text(l.Text).Size(19*k).Wrap()).Gap(12 * k).Across(w.Start)
	})...)
}

func card(ch view.Character, k float32) *w.Box {
	numbers, meters := w.Flow().Gaps(16*k, 0), w.Column().Gap(4*k)
	for _, stat := range ch.Stats {
		switch {
		case stat.Minor, stat.Kind == view.Pips && stat.Max == 0:
		case stat.Kind == view.Meter:
			fraction := float32(stat.Percent()) / 100
			meters.Add(w.Row(w.Column(w.Bar(fraction, 12*k, w.Level(fraction))).Grow(), w.Text(stat.Value()).Size(22*k).Bold()).Gap(12 * k))
		default:
			value := stat.Value()
			if stat.Kind != view.Ladder && strings.Contains(value, " ") {
				value = strconv.Itoa(stat.Now) + "/" + strconv.Itoa(stat.Max)
			}
			numbers.Add(w.Column(w.Small(stat.Label).Size(14*k), w.Text(value).Size(23*k).Bold().In(ink(stat.Tone))))
		}
	}
	return w.Column(
		w.Row(w.Row(w.Title(ch.Name, 31*k)).Yields(), w.Small(ch.Role).Size(17*k)).Gap(10*k), meters, numbers,
		w.Flow(w.Each(ch.Tags, func(tag view.Tag) w.Node { return w.Text(tag.String()).Size(19 * k).In(ink(tag.Tone)) })...).Gaps(14*k, 0),
	).Gap(4*k).Pad(12*k, 18*k).Round(12 * k).Fill(theme.Panel)
}
