package export

import (
	"bytes"
	"strconv"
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
	green  = colour{65, 112, 47}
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
	figureStyle  = style{"B", 16, ink}
	nameStyle    = style{"B", 12.5, ink}
	labelStyle   = style{"B", 11, ink}
	recapStyle   = style{"", 12.5, ink}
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
	switch tone {
	case view.Good:
		return s.in(green)
	case view.Bad:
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

func newTypesetter(d view.Document, o Options) (*typesetter, error) {
	g, err := newGlyphs()
	if err != nil {
		return nil, err
	}
	paper := fpdf.PageSizeA4
	if o.Letter {
		paper = fpdf.PageSizeLetter
	}
	pdf := fpdf.New(fpdf.OrientationPortrait, fpdf.UnitMillimeter, paper, "")
	// Left to itself, the library writes the time of day, and its fonts in map order.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	// It also writes into the fonts that it is given.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(assets.TextFont))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(assets.HeadingFont))
	pdf.SetTitle(g.drawable(d.Title), true)
	pdf.SetLang("en")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	width, height := pdf.GetPageSize()
	full := column{margin, width - 2*margin}
	t := &typesetter{glyphs: g, pdf: pdf, full: full, side: column{margin, gutter - 4}, aside: full.indented(gutter), foot: height - margin}
	pdf.SetFooterFunc(func() {
		t.y = t.foot + 7
		t.cell(full, asideStyle, "L", t.wrap(full.indented(20), asideStyle, d.Title+" · "+d.Party)[0])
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

// quote sets text with a bar beside it.
func (t *typesetter) quote(c column, text string) {
	for _, line := range t.wrap(c.indented(3.5), bodyStyle, text) {
		t.keep(bodyStyle.leading())
		t.fill(column{c.x, 0.5}, bodyStyle.leading(), accent)
		t.cell(c.indented(3.5), bodyStyle, "L", line)
		t.y += bodyStyle.leading()
	}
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
