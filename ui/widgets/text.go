package widgets

import (
	"math"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/ui/theme"
)

// Label is text in one style. It is cut short with an ellipsis, unless it wraps.
type Label struct {
	text           string
	size           float32
	colour         theme.Colour
	bold, serif    bool
	wraps, centred bool
}

// Text is body text.
func Text(text string) Label { return Label{text: text, size: 14, colour: theme.Ink} }

// Small is a caption.
func Small(text string) Label { return Text(text).Size(12).In(theme.Muted) }

// Title is a name or a heading.
func Title(text string, size float32) Label {
	return Label{text: text, size: size, colour: theme.Ink, serif: true}
}

// Size sets the size of the type, before zoom.
func (l Label) Size(size float32) Label { l.size = size; return l }

// In sets the colour.
func (l Label) In(c theme.Colour) Label { l.colour = c; return l }

// Bold makes it bold.
func (l Label) Bold() Label { l.bold = true; return l }

// Wrap lets it run to more lines.
func (l Label) Wrap() Label { l.wraps = true; return l }

// Centre centres wrapped lines on one another.
func (l Label) Centre() Label { l.centred = true; return l }

type textElement struct {
	rigid
	Label
	broken  float32 // the width that lines were broken for
	lines   []string
	longest float32
	whole   bool // the lines are the text's own, so they suit any width from longest up
	objects []*canvas.Text
}

func (l Label) mount(_ context, old element) element {
	e, _ := reuse[textElement](old)
	if l.size *= theme.Current().Zoom; l != e.Label {
		e.Label, e.broken, e.whole = l, -1, false
	}
	return e
}

func (l *Label) face() fyne.Resource {
	if l.serif {
		return theme.Heading
	}
	return nil
}

func (l *Label) extent(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, l.size, fyne.TextStyle{Bold: l.bold}, l.face())
	return size
}

func (l *Label) lineHeight() float32 {
	if l.serif {
		return whole(l.size * 1.25)
	}
	return whole(l.size * 1.42)
}

func (e *textElement) measure(width float32) fyne.Size {
	if width != e.broken && (!e.whole || width < e.longest) && (width < e.longest || width > e.broken) {
		e.breakLines(width)
	}
	return fyne.NewSize(e.longest, e.lineHeight()*float32(len(e.lines)))
}

// No line of a window holds more bytes than this, so no more need be measured.
const longestLine = 600

func (e *textElement) breakLines(width float32) {
	e.broken, e.lines, e.longest, e.whole = width, e.lines[:0], 0, true
	paragraphs := strings.Split(e.text, "\n")
	if !e.wraps {
		paragraphs = []string{strings.Join(paragraphs, " ")}
	}
	for _, text := range paragraphs {
		switch {
		case len(text) < longestLine && e.extent(text).Width <= width:
			e.lines = append(e.lines, text)
		case e.wraps:
			e.whole = false
			e.wrapLines(text, width)
		case width < 2*e.size: // no room for a letter and its ellipsis
			e.whole = false
		default:
			e.whole = false
			e.lines = append(e.lines, strings.TrimRight(e.prefix(text, width-e.extent("…").Width), " ")+"…")
		}
	}
	for _, line := range e.lines {
		e.longest = max(e.longest, float32(math.Ceil(float64(e.extent(line).Width))))
	}
	e.longest = min(e.longest, width)
}

// prefix is as much of the text as fits, and at least one character.
func (e *textElement) prefix(text string, width float32) string {
	runes := []rune(text[:min(len(text), longestLine)])
	n := sort.Search(len(runes), func(n int) bool { return e.extent(string(runes[:n+1])).Width > width })
	return string(runes[:min(max(n, 1), len(runes))])
}

func (e *textElement) wrapLines(text string, width float32) {
	space := e.extent("a a").Width - 2*e.extent("a").Width
	line, used := "", float32(0)
	for word := range strings.FieldsSeq(text) {
		w := e.extent(word[:min(len(word), longestLine)]).Width
		if line != "" && used+space+w <= width {
			line, used = line+" "+word, used+space+w
			continue
		}
		if line != "" {
			e.lines = append(e.lines, line)
		}
		for w > width && word != "" {
			part := e.prefix(word, width)
			e.lines, word = append(e.lines, part), word[min(len(part), len(word)):]
			w = e.extent(word[:min(len(word), longestLine)]).Width
		}
		line, used = word, w
	}
	if line != "" {
		e.lines = append(e.lines, line)
	}
}

func (e *textElement) place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	e.measure(size.Width)
	for i, line := range e.lines {
		if i == len(e.objects) {
			e.objects = append(e.objects, &canvas.Text{})
		}
		t, extent := e.objects[i], e.extent(line)
		// Fyne keys a text's texture by its content, so there is none to drop here.
		t.Text, t.TextSize, t.Color, t.TextStyle.Bold, t.FontSource = line, e.size, e.colour.Value(), e.bold, e.face()
		var indent float32
		if e.centred {
			indent = (e.longest - extent.Width) / 2
		}
		put(t, at.AddXY(indent, float32(i)*e.lineHeight()+(e.lineHeight()-extent.Height)/2), extent, objects)
	}
}
