package atlas

import (
	"image"

	"bivouac/app"
	"bivouac/app/picture"
	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// backdrop is the GM's picture, as far as it has been decoded.
type backdrop struct {
	hash    string
	area    box
	tiles   *picture.Tiles
	loading bool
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
	if b.area = areaOf(p); b.hash == p.Hash {
		return
	}
	*b = backdrop{hash: p.Hash, area: b.area, loading: true}
	path := d.Path()
	d.Win.Background(func() func() {
		tiles, err := app.LoadPicture(path, p.Hash)
		return func() {
			if b.hash != p.Hash {
				return
			}
			if b.tiles, b.loading = tiles, false; err != nil {
				b.problem = "Your picture can't be shown: " + err.Error() + "."
			}
		}
	})
}

// draw shows the tiles that are in sight, veiled so that the routes stand out.
func (b *backdrop) draw(s *stage, c *camera, scale float64) {
	if b.tiles == nil {
		return
	}
	corner, size := c.toScreen(b.area.min), b.area.size().times(c.zoom)
	level := b.tiles.At(int(size.x * scale))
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

func (v *View) pictureMenu() {
	if journey.PictureOf(v.Campaign()) == nil {
		v.choosePicture()
		return
	}
	v.Win.Menu(280,
		w.Item{Label: "Choose another picture…", Icon: "image", Note: "It takes this one's place and width", Do: v.choosePicture},
		w.Item{Label: "Remove the picture", Icon: "trash-2", Do: func() { v.Do(&journey.SetPicture{}) }},
	)
}

func (v *View) choosePicture() {
	v.Privately(func() {
		files.Pick(v.Win, files.Picker{Title: "Your map, as PNG or JPEG", Confirm: "Use", Extensions: []string{".png", ".jpg", ".jpeg"}, Chosen: func(path string) error {
			v.readPicture(path)
			return nil
		}})
	})
}

// readPicture saves a picture once all of it has been decoded, unless the GM has stopped waiting.
func (v *View) readPicture(path string) {
	cancelled := false
	layer := &w.Layer{Width: 380, Closed: func() { cancelled = true }}
	layer.View = func() w.Node {
		return w.Frame("Reading the picture…", "", w.Text("The players never see it.").In(theme.Muted), w.Button("", "Cancel", layer.Close))
	}
	v.Win.Dialog(layer)
	v.Win.Background(func() func() {
		file, err := picture.Read(path)
		hash := model.HashOf(file.Data)
		return func() {
			if cancelled {
				return
			}
			if layer.Close(); err != nil {
				forms.Tell(v.Win, "The picture can't be used", err.Error()+".")
				return
			}
			cover := extent(v.chart.spots).grown(elbowRoom.y)
			from, to := cover.min.point(), cover.max.point()
			if v.SetPicture(file, image.Rect(from.X, from.Y, to.X, to.Y)) {
				v.board.backdrop = backdrop{hash: hash, tiles: file.Tiles}
				v.board.fit()
				v.show(v.tabs[mapTab])
			}
		}
	})
}
