package theme

import (
	"bytes"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	stock "fyne.io/fyne/v2/theme"

	"bivouac/assets"
)

// Look is how the windows are drawn. It is also the theme of Fyne's own widgets.
type Look struct {
	Light bool
	Zoom  float32 // of text, and of everything that is measured against it
}

var current = Look{Zoom: 1}

// Current is the look in use.
func Current() Look { return current }

// Use changes the look. Windows show it when they are next drawn.
func Use(a fyne.App, l Look) {
	current = l
	a.Settings().SetTheme(l)
}

// Px scales a length by the zoom, to whole pixels.
func Px(length float32) float32 { return float32(int(length*current.Zoom + 0.5)) }

func (l Look) palette() *Palette {
	if l.Light {
		return &Light
	}
	return &Dark
}

// Value is the role's colour in the current look.
func (c Colour) Value() color.NRGBA { return current.palette()[c] }

// Paint is Value for a shape. Fyne skips a shape whose colours are nil, but
// shades every pixel of one that is merely transparent.
func (c Colour) Paint() color.Color {
	if c == None {
		return nil
	}
	return c.Value()
}

// Heading is the face of names and titles.
var Heading = fyne.NewStaticResource("GentiumPlus-Bold.ttf", assets.HeadingFont)

var roles = map[fyne.ThemeColorName]Colour{
	stock.ColorNameBackground: Ground, stock.ColorNameOverlayBackground: Panel, stock.ColorNameMenuBackground: Card,
	stock.ColorNameInputBackground: Ground, stock.ColorNameInputBorder: Line, stock.ColorNameSeparator: Line,
	stock.ColorNameForeground: Ink, stock.ColorNamePlaceHolder: Hint, stock.ColorNamePrimary: Accent,
	stock.ColorNameHyperlink: AccentInk, stock.ColorNameError: Bad, stock.ColorNameHover: Hover, stock.ColorNameShadow: None,
}

// Color maps Fyne's colours to our roles.
func (l Look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if role, ours := roles[name]; ours {
		return l.palette()[role]
	}
	if name == stock.ColorNameSelection {
		selection := l.palette()[Accent]
		selection.A = 0x55
		return selection
	}
	variant := stock.VariantDark
	if l.Light {
		variant = stock.VariantLight
	}
	return stock.DefaultTheme().Color(name, variant)
}

// Font is Fyne's own.
func (Look) Font(style fyne.TextStyle) fyne.Resource { return stock.DefaultTheme().Font(style) }

// Icon is Fyne's own.
func (Look) Icon(name fyne.ThemeIconName) fyne.Resource { return stock.DefaultTheme().Icon(name) }

// Size is Fyne's own, a little tighter, and zoomed.
func (l Look) Size(name fyne.ThemeSizeName) float32 {
	if name == stock.SizeNameInnerPadding {
		return 6 * l.Zoom
	}
	return stock.DefaultTheme().Size(name) * l.Zoom
}

type tinted struct {
	name   string
	colour color.NRGBA
}

var icons = map[tinted]fyne.Resource{}

// Icon returns one of our icons, in a role's colour. An unknown name is a bug.
func Icon(name string, role Colour) fyne.Resource {
	key := tinted{name, role.Value()}
	if icons[key] == nil {
		svg, err := assets.Icons.ReadFile("icons/" + name + ".svg")
		if err != nil {
			panic(err)
		}
		hex := fmt.Sprintf("#%02x%02x%02x", key.colour.R, key.colour.G, key.colour.B)
		icons[key] = fyne.NewStaticResource(name+hex+".svg", bytes.ReplaceAll(svg, []byte("currentColor"), []byte(hex)))
	}
	return icons[key]
}
