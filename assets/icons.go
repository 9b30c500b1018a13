package assets

import "embed"

// Icons holds, in icons/, the Lucide icons that the window uses. They are
// outlines filled with currentColor, since Fyne doesn't scale strokes, on a grid
// of 24, since its cost of drawing one goes by the area of the view box.
//
//go:embed icons/*.svg
var Icons embed.FS

// AppIcon is Bivouac's own icon, as PNG.
//
//go:embed icon.png
var AppIcon []byte
