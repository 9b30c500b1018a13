package theme

import (
	"image/color"
	"math"
	"testing"
)

// luminance is as WCAG 2 defines it.
func luminance(c color.NRGBA) float64 {
	linear := func(v uint8) float64 {
		if x := float64(v) / 255; x > 0.04045 {
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		return float64(v) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextHasAContrastOfFourAndAHalfOnEveryGroundThatItIsDrawnOn(t *testing.T) {
	surfaces := []Colour{Ground, Panel, Card, Raised, Ask}
	grounds := map[Colour][]Colour{
		Ink: append(surfaces, BadGround, GoodGround, Cool), Muted: surfaces, AccentInk: surfaces, Violet: surfaces,
		Bad: append(surfaces[:5:5], BadGround), Good: append(surfaces[:5:5], GoodGround),
		Hint: {Ground}, CoolInk: {Cool}, OnAccent: {Accent}, Ground: {Ink},
	}
	for name, palette := range map[string]Palette{"dark": Dark, "light": Light} {
		for ink, under := range grounds {
			for _, ground := range under {
				a, b := luminance(palette[ink])+0.05, luminance(palette[ground])+0.05
				if contrast := max(a, b) / min(a, b); contrast < 4.5 {
					t.Errorf("%s: role %d on role %d has a contrast of %.2f", name, ink, ground, contrast)
				}
			}
		}
	}
}
