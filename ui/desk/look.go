package desk

import (
	"bivouac/model"
	"bivouac/ui/theme"
)

// Ink is the colour of text in a tone.
func Ink(tone model.Tone) theme.Colour {
	switch tone {
	case model.Bad:
		return theme.Bad
	case model.Routine:
		return theme.Muted
	}
	return theme.Ink
}

// ActivityIcon is the icon of an activity.
func (s *State) ActivityIcon(a model.Activity) string { return s.Campaign().Spec().Activity(a).Icon }

// WatchIcon is the icon of a watch, by the time of day at its middle.
func WatchIcon(watches model.Watches, i int) string {
	switch hour := model.FirstHour + (model.Time(i)*watches.Length()+watches.Length()/2)/model.Hour; {
	case hour < 11:
		return "sunrise"
	case hour < 15:
		return "sun"
	case hour < 19:
		return "cloud-sun"
	case hour < 22:
		return "sunset"
	case hour < 27:
		return "moon"
	}
	return "moon-star"
}
