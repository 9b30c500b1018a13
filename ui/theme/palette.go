// Package theme is Bivouac's colours, type and icons, dark and light.
package theme

import "image/color"

// Colour is a role, which each palette fills with a colour of its own.
type Colour int

// The roles. None draws nothing.
const (
	None Colour = iota
	Ground
	Panel
	Card
	Raised // buttons
	Line
	Ink
	Muted
	Hint // in an empty field
	Accent
	AccentInk // the accent, where it is text
	OnAccent
	Good
	Bad
	Violet
	Ask // the ground of an open question
	Cool
	CoolInk
	BadGround
	GoodGround
	Hover
	Scrim
	colours
)

// Palette is a colour for each role.
type Palette [colours]color.NRGBA

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// The two palettes.
var (
	Dark = Palette{
		Ground: rgb(0x1a1816), Panel: rgb(0x24211e), Card: rgb(0x2f2c28), Raised: rgb(0x3a3631), Line: rgb(0x5e584f), Hint: rgb(0x8d8679),
		Ink: rgb(0xece6da), Muted: rgb(0xafa799), Accent: rgb(0xe0a04a), AccentInk: rgb(0xe6ab5a), OnAccent: rgb(0x1f1608),
		Good: rgb(0x8fbf79), Bad: rgb(0xf4977f), Violet: rgb(0xc9b3e8), Ask: rgb(0x3d2f1e), Cool: rgb(0x2b3d47), CoolInk: rgb(0xb7dcee),
		BadGround: rgb(0x4a2a25), GoodGround: rgb(0x2b3a26), Hover: {R: 0xff, G: 0xff, B: 0xff, A: 0x14}, Scrim: {A: 0x99},
	}
	Light = Palette{
		Ground: rgb(0xefe9dd), Panel: rgb(0xfbf8f1), Card: rgb(0xf0eadd), Raised: rgb(0xe6decd), Line: rgb(0xb9ad96), Hint: rgb(0x6f6657),
		Ink: rgb(0x2a241c), Muted: rgb(0x655c4e), Accent: rgb(0xe0a04a), AccentInk: rgb(0x83500a), OnAccent: rgb(0x1f1608),
		Good: rgb(0x356624), Bad: rgb(0xa3321b), Violet: rgb(0x66479a), Ask: rgb(0xf7e5c4), Cool: rgb(0xd5e7ef), CoolInk: rgb(0x1d4c62),
		BadGround: rgb(0xf6dcd3), GoodGround: rgb(0xdfebd3), Hover: {A: 0x12}, Scrim: {R: 0x2a, G: 0x24, B: 0x1c, A: 0x70},
	}
)
