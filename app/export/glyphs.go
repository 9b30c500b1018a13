package export

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"bivouac/assets"
)

// glyphs keeps from the PDF whatever its font can't draw: the library would show
// a box without a word, or panic on an emoji.
type glyphs struct {
	font    *sfnt.Font
	buffer  sfnt.Buffer
	missing map[rune]bool
}

func newGlyphs() (*glyphs, error) {
	font, err := sfnt.Parse(assets.TextFont) // the bold weight has the same characters
	return &glyphs{font: font, missing: map[rune]bool{}}, err
}

// drawable puts a question mark for each character that the font lacks.
func (g *glyphs) drawable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.IsSpace(r):
			return ' '
		case g.has(r):
			return r
		}
		g.missing[r] = true
		return '?'
	}, norm.NFC.String(printable(text)))
}

func (g *glyphs) has(r rune) bool {
	const lastDrawn = 0xffff // the library's tables end here
	index, err := g.font.GlyphIndex(&g.buffer, r)
	return r < lastDrawn && err == nil && index != 0
}

func (g *glyphs) lacking() []rune { return slices.Sorted(maps.Keys(g.missing)) }
