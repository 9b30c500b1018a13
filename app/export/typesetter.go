package export

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"bivouac/app/view"
	"bivouac/assets"
)

type colour struct{ r, g, b int }

var (
	ink    = colour{42, 37, 30}
	soft   = colour{107, 98, 83}
	faint  = colour{221, 211, 192}
	accent = colour{148, 86, 15}
	amber  = colour{224, 160, 74}
	white  = colour{255, 255, 255}
	red    = colour{168, 54, 42}
)

// style is a way of setting text. Sizes are in points, and all else in millimetres.
type style struct {
	weight string
	size   float64
	colour colour
}

var (
	titleStyle   = style{"B", 28, ink}
	headingStyle = style{"B", 15, accent}
	nameStyle    = style{"B", 12.5, ink}
	labelStyle   = style{"B", 11, ink}
	bodyStyle    = style{"", 11, ink}
	asideStyle   = style{"", 10, soft}
	captionStyle = style{"B", 7.5, soft}
)

func (s style) leading() float64 { return s.size * 0.47 }

func (s style) in(c colour) style {
	s.colour = c
	return s
}

func (s style) toned(tone view.Tone) style {
	if tone == view.Bad {
		return s.in(red)
	}
	return s
}

const (
	margin = 22.0
	gutter = 38.0 // the column of days and names, left of the text
	family = "gentium"
)

// column is a strip of the page.
type column struct{ x, width float64 }

func (c column) indented(by float64) column { return column{c.x + by, c.width - by} }

// typesetter sets text down the pages, line by line.
type typesetter struct {
	*glyphs
	pdf               *fpdf.Fpdf
	full, side, aside column
	y, foot           float64
}

func newTypesetter(title, whose, orientation string, o Options) (*typesetter, error) {
	g, err := newGlyphs()
	if err != nil {
		return nil, err
	}
	paper := fpdf.PageSizeA4
	if o.Letter {
		paper = fpdf.PageSizeLetter
	}
	pdf := fpdf.New(orientation, fpdf.UnitMillimeter, paper, "")
	// Left to itself, the library writes the time of day, and its fonts in map order.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	// It also writes into the fonts that it is given.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(assets.TextFont))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(assets.HeadingFont))
	pdf.SetTitle(g.drawable(title), true)
	pdf.SetLang("en")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	width, height := pdf.GetPageSize()
	full := column{margin, width - 2*margin}
	t := &typesetter{glyphs: g, pdf: pdf, full: full, side: column{margin, gutter - 4}, aside: full.indented(gutter), foot: height - margin}
	pdf.SetFooterFunc(func() {
		t.y = t.foot + 7
		t.cell(full, asideStyle, "L", t.wrap(full.indented(20), asideStyle, title+" · "+whose)[0])
		t.cell(full, asideStyle, "R", strconv.Itoa(pdf.PageNo()))
	})
	return t, pdf.Error()
}

func (t *typesetter) newPage() {
	t.pdf.AddPage()
	t.y = margin
}

// keep starts a new page unless this one has so much room left.
func (t *typesetter) keep(height float64) {
	if t.y+height > t.foot && t.y > margin {
		t.newPage()
	}
}

func (t *typesetter) wrap(c column, s style, text string) []string {
	t.pdf.SetFont(family, s.weight, s.size)
	return t.pdf.SplitText(t.drawable(text), c.width)
}

func (t *typesetter) height(c column, s style, text string) float64 {
	return float64(len(t.wrap(c, s, text))) * s.leading()
}

// cell draws one line that wrap returned, and stays where it is.
func (t *typesetter) cell(c column, s style, align, line string) {
	t.pdf.SetFont(family, s.weight, s.size)
	t.pdf.SetTextColor(s.colour.r, s.colour.g, s.colour.b)
	t.pdf.SetXY(c.x, t.y)
	t.pdf.CellFormat(c.width, s.leading(), line, "", 0, align, false, 0, "")
}

// set runs text down a column, and on to further pages if it must.
func (t *typesetter) set(c column, s style, align, text string) {
	for _, line := range t.wrap(c, s, text) {
		t.keep(s.leading())
		t.cell(c, s, align, line)
		t.y += s.leading()
	}
}

// rich runs text with bold words and links down a column. It calls beside as each line begins. The font has no italic.
func (t *typesetter) rich(c column, s style, spans []view.Span, beside func(line int)) {
	x, line := 0.0, 0
	begin := func() {
		t.keep(s.leading())
		beside(line)
		x, line = 0, line+1
	}
	begin()
	for _, span := range spans {
		look := s
		if span.Bold {
			look.weight = "B"
		}
		if span.Link != "" || span.Italic {
			look.colour = accent
		}
		for i, typed := range strings.Split(span.Text, "\n") {
			if i > 0 {
				t.y += s.leading()
				begin()
			}
			for n, piece := range t.pieces(c, look, x, typed) {
				if n > 0 && (x > 0 || n > 1) {
					t.y += s.leading()
					begin()
				}
				t.cell(c.indented(x), look, "L", piece)
				width := t.pdf.GetStringWidth(piece)
				if span.Link != "" {
					t.pdf.LinkString(c.x+x, t.y, width, s.leading(), span.Link)
				}
				x += width
			}
		}
	}
	t.y += s.leading()
}

// pieces breaks text that begins part of the way along a line. The first piece, which may be empty, ends that line.
func (t *typesetter) pieces(c column, s style, used float64, text string) []string {
	t.pdf.SetFont(family, s.weight, s.size)
	text, fits := t.drawable(text), 0
	for word := range strings.SplitAfterSeq(text, " ") {
		if used += t.pdf.GetStringWidth(word); used > c.width {
			break
		}
		fits += len(word)
	}
	rest := t.pdf.SplitText(text[fits:], c.width)
	if n := len(rest) - 1; n >= 0 && strings.HasSuffix(text, " ") {
		rest[n] = strings.TrimRight(rest[n], " ") + " " // the next span follows on
	}
	return append([]string{text[:fits]}, rest...)
}

func (t *typesetter) pen(with colour, width float64, pattern ...float64) {
	t.pdf.SetDrawColor(with.r, with.g, with.b)
	t.pdf.SetLineWidth(width)
	t.pdf.SetDashPattern(pattern, 0)
}

// disc draws a circle in the pen's line, filled with a colour.
func (t *typesetter) disc(x, y, radius float64, with colour) {
	t.pdf.SetFillColor(with.r, with.g, with.b)
	t.pdf.Circle(x, y, radius, "FD")
}

func (t *typesetter) fill(c column, height float64, with colour) {
	t.pdf.SetFillColor(with.r, with.g, with.b)
	t.pdf.Rect(c.x, t.y, c.width, height, "F")
}

// abreast draws things side by side from the same line, and ends below the longest.
// Only the last of them may run on to another page.
func (t *typesetter) abreast(draws ...func()) {
	top, page, bottom := t.y, t.pdf.PageNo(), t.y
	for _, draw := range draws {
		t.y = top
		if draw(); t.pdf.PageNo() != page {
			top, page, bottom = t.y, t.pdf.PageNo(), t.y
		}
		bottom = max(bottom, t.y)
	}
	t.y = bottom
}
