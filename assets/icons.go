package assets

import "embed"

// Icons holds, in icons/, the Lucide icons that the window uses. They are
// outlines filled with currentColor, since Fyne doesn't scale strokes.
//
//go:embed icons/*.svg
var Icons embed.FS

// AppIcon is Bivouac's own icon, as PNG.
//
//go:embed icon.png
var AppIcon []byte
