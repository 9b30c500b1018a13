package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/ui/theme"
)

// Icon is one of our icons, so many pixels square.
func Icon(name string, size float32, colour theme.Colour) Node {
	return picture{theme.Icon(name, colour), size}
}

// IconImage is an icon as pixels, for a view that draws with Fyne's own objects.
func IconImage(name string, pixels float32, colour theme.Colour) image.Image {
	return picture{theme.Icon(name, colour), pixels}.raster()
}

// picture is a square SVG, of which there must be only so many.
type picture struct {
	svg  fyne.Resource
	size float32
}

// rasters keeps each picture as drawn, by its size on the screen. Given the SVG,
// Fyne would parse and draw it again for each image that shows it.
var rasters = map[picture]image.Image{}

func (p picture) raster() image.Image {
	if rasters[p] == nil {
		offScreen := canvas.NewImageFromResource(p.svg)
		offScreen.Resize(fyne.NewSquareSize(p.size))
		rasters[p] = offScreen.Image
	}
	return rasters[p]
}

type pictureElement struct {
	rigid
	image canvas.Image
	shown picture
	size  fyne.Size
}

func (p picture) mount(in context, old element) element {
	e, fresh := reuse[pictureElement](old)
	e.size = zoomed(fyne.NewSquareSize(p.size))
	pixels, _ := in.host.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(e.size.Width, 0))
	if p.size = float32(pixels); p != e.shown {
		e.shown, e.image.Image, e.image.ScaleMode = p, p.raster(), canvas.ImageScaleFastest
		if !fresh {
			e.image.Refresh()
		}
	}
	return e
}

func (e *pictureElement) measure(float32) fyne.Size { return e.size }

func (e *pictureElement) place(at fyne.Position, _ fyne.Size, objects *[]fyne.CanvasObject) {
	put(&e.image, at, e.size, objects)
}
