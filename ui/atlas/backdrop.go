package atlas

import (
	"image"
	"runtime/debug"

	"bivouac/app"
	"bivouac/app/picture"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
)

// backdrop is the GM's picture, as far as it has been decoded.
type backdrop struct {
	hash    string
	area    box
	tiles   *picture.Tiles
	loading bool
	width   int  // the most that it has had on screen, in pixels
	reduced bool // its sharpest sizes have been let go
	problem string
}

func areaOf(p *journey.Picture) box {
	return box{ofPoint(p.Corner), ofPoint(p.Corner).plus(vec{float64(p.Width), float64(p.Height)})}
}

// follow decodes the campaign's picture in the background, whenever that is another one.
func (b *backdrop) follow(d desk.Desk) {
	p := journey.PictureOf(d.Campaign())
	if p == nil {
		*b = backdrop{}
		return
	}
	if b.area = areaOf(p); b.hash != p.Hash {
		*b = backdrop{hash: p.Hash, area: b.area, loading: true}
		b.load(d, true)
	}
}

// load decodes the picture. At first it keeps no more than the screen shows, since most evenings nobody zooms in.
func (b *backdrop) load(d desk.Desk, first bool) {
	path, hash := d.Path(), b.hash
	d.Win.Background(func() func() {
		tiles, err := app.LoadPicture(path, hash)
		return func() {
			if b.hash != hash {
				return
			}
			if b.tiles, b.loading = tiles, false; err != nil {
				b.problem = "Your picture can't be shown: " + err.Error() + "."
			} else if first {
				b.tiles, b.reduced = tiles.Within(b.width)
			}
			tiles = nil
			go debug.FreeOSMemory()
		}
	})
}

// draw shows the tiles that are in sight, veiled so that the routes stand out.
func (b *backdrop) draw(d desk.Desk, s *stage, c *camera, scale float64) {
	corner, size := c.toScreen(b.area.min), b.area.size().times(c.zoom)
	if b.width = max(b.width, int(size.x*scale)); b.tiles == nil {
		return
	}
	level := b.tiles.At(int(size.x * scale))
	if b.reduced && level.Size.X < b.width {
		b.reduced = false
		b.load(d, false)
	}
	onScreen := func(p image.Point) vec {
		return corner.plus(vec{size.x * float64(p.X) / float64(level.Size.X), size.y * float64(p.Y) / float64(level.Size.Y)})
	}
	for _, tile := range level.Tiles {
		if area := (box{onScreen(tile.Part.Min), onScreen(tile.Part.Max)}); area.meets(c.screen()) {
			shown := s.tiles.take()
			shown.Translucency = 0.45
			s.image(shown, tile.Pixels, area)
		}
	}
}
