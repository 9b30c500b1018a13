package widgets

import (
	"strings"

	"bivouac/ui/theme"
)

func labelled(icon, label string, ink theme.Colour, text func(string) Label) *Box {
	b := Row().Gap(6).Along(Centre)
	if icon != "" {
		b.Add(Icon(icon, 16, ink))
	}
	return b.Add(If(label != "", text(label).In(ink)))
}

// Button is an ordinary action. Either the icon or the label may be empty.
func Button(icon, label string, do func()) *Box {
	return labelled(icon, label, theme.Ink, Text).Pad(0, 12).Size(0, 34).Round(6).Fill(theme.Raised).Tap(do)
}

// Dimmed is a button for what isn't possible now. Do may say why, or be nil.
func Dimmed(icon, label string, do func()) *Box {
	ink := theme.Muted
	if do == nil && label == "" {
		ink = theme.Line
	}
	return labelled(icon, label, ink, Text).Pad(0, 12).Size(0, 34).Round(6).Stroke(theme.Raised).Tap(do)
}

// Primary is the one action that a view or a dialog leads to.
func Primary(label string, do func()) *Box {
	return Row(Text(label).Bold().In(theme.OnAccent)).Along(Centre).Pad(0, 16).Size(0, 34).Round(6).Fill(theme.Accent).Tap(do)
}

func compact(text string) Label { return Text(text).Size(13) }

// Quiet is a small outlined button.
func Quiet(icon, label string, do func()) *Box {
	return labelled(icon, label, theme.Ink, compact).Pad(0, 10).Size(0, 28).Round(6).Stroke(theme.Line).Tap(do)
}

// Glyph is a bare icon to press. The name is its tip.
func Glyph(icon, name string, do func()) *Box {
	return Row(Icon(icon, 16, theme.Muted)).Along(Centre).Size(26, 26).Round(6).Tap(do).Tip(name)
}

// Pick is one of a few options. The chosen one is inverted, not just coloured.
func Pick(icon, label string, chosen bool, do func()) *Box {
	if !chosen {
		return Quiet(icon, label, do).Toggles()
	}
	return labelled(icon, label, theme.Ground, compact).Pad(0, 10).Size(0, 28).Round(6).Fill(theme.Ink).Tap(do).Toggles()
}

// Switch is a yes or a no, ticked while it is on.
func Switch(label string, on bool, do func()) *Box {
	// It is as wide off as on, so that ticking one doesn't move the next from under the pointer.
	b := labelled("", label, theme.Muted, compact).Stroke(theme.Line).Pad(0, 18)
	if on {
		b = labelled("check", label, theme.CoolInk, compact).Gap(4).Fill(theme.Cool).Pad(0, 8)
	}
	return b.Size(0, 26).Round(13).Tap(do).Toggles()
}

// Dropdown shows a value, and opens whatever offers the others.
func Dropdown(icon, value string, open func()) *Box {
	b := Row().Gap(7)
	if icon != "" {
		b.Add(Icon(icon, 16, theme.Ink))
	}
	return b.Add(Row(Text(value)).Grow(), Icon("chevron-down", 14, theme.Ink)).Pad(0, 10).Size(0, 32).Round(6).Fill(theme.Raised).Tap(open)
}

// Tag is a word in a coloured pill.
func Tag(icon, text string, ground, ink theme.Colour) *Box {
	b := Row().Gap(4)
	if icon != "" {
		b.Add(Icon(icon, 12, ink))
	}
	return b.Add(Small(text).In(ink)).Pad(0, 9).Size(0, 22).Round(11).Fill(ground)
}

// Bar is a meter, filled to a fraction of its width.
func Bar(fraction, height float32, colour theme.Colour) *Box {
	fraction = max(0, min(1, fraction))
	return Row(
		If(fraction > 0, Row().Share(fraction).Fill(colour).Round(height)), If(fraction < 1, Row().Share(1-fraction)),
	).Gap(0).Across(Stretch).Size(0, height).Fill(theme.Raised).Round(height)
}

// Level colours a meter by how much of it is left.
func Level(fraction float32) theme.Colour {
	switch {
	case fraction < 0.34:
		return theme.Bad
	case fraction < 0.67:
		return theme.Accent
	}
	return theme.Good
}

// Dot is a token: filled while it is there to spend.
func Dot(size float32, filled bool, colour theme.Colour) *Box {
	dot := Row().Size(size, size).Round(size).Stroke(colour)
	if filled {
		dot.Fill(colour)
	}
	return dot
}

// Card is a raised panel of related things.
func Card(children ...Node) *Box {
	return Column(children...).Gap(4).Pad(10, 12).Round(8).Fill(theme.Card)
}

// Heading labels a column of a table, or a group.
func Heading(text string) Label { return Small(strings.ToUpper(text)).Size(11) }

// Problem says what is wrong. It is nothing if there is no text.
func Problem(text string) Node {
	return If(text != "", Row(Icon("triangle-alert", 15, theme.Bad), Text(text).Size(13).In(theme.Bad).Wrap()).Gap(6))
}

// Empty fills a view that has nothing to show, and says what to do next.
func Empty(icon, title, advice string, actions ...Node) Node {
	return Column(
		Icon(icon, 36, theme.Muted), Title(title, 22).Wrap().Centre(), Column(Text(advice).In(theme.Muted).Wrap().Centre()).Widest(440), Flow(actions...),
	).Gap(10).Across(Centre).Along(Centre).Grow()
}
