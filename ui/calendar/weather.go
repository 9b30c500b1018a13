package calendar

import (
	"slices"

	"bivouac/model/calendar"
	"bivouac/model/procedure/weather"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// weatherOn is a date's weather, if that has been played or set. Of a date played twice, it is the later.
func (v *View) weatherOn(day calendar.Day) (kind weather.Kind, stored bool) {
	c := v.Campaign()
	if rules := weather.Of(c.Spec()); rules.On(c) {
		for _, period := range slices.Backward(c.Periods(day)) {
			if name := weather.Stored(c, period.From.Day()); name != "" {
				kind, _ = rules.Kind(name)
				return kind, true
			}
		}
	}
	return kind, false
}

// weatherLine is a day's weather as it fits in a cell, or nothing.
func (v *View) weatherLine(day calendar.Day) []w.Node {
	kind, stored := v.weatherOn(day)
	if !stored {
		return nil
	}
	return []w.Node{w.Row(w.Icon(kind.Icon(), 12, weatherInk(kind)), w.Small(kind.Name).Size(11).In(weatherInk(kind))).Gap(3)}
}

// weatherInFull is the same for the day's panel, where there is room to say that it is harsh.
func (v *View) weatherInFull(day calendar.Day) []w.Node {
	kind, stored := v.weatherOn(day)
	if !stored {
		return nil
	}
	return []w.Node{w.Row(w.Icon(kind.Icon(), 16, weatherInk(kind)), w.Text(kind.Name).Size(13).Wrap(), w.If(kind.Harsh, w.Small("harsh").In(theme.Bad))).Gap(6)}
}

func weatherInk(kind weather.Kind) theme.Colour {
	if kind.Harsh {
		return theme.Bad
	}
	return theme.Muted
}
