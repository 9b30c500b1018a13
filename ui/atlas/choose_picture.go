package atlas

import (
	"image"

	"bivouac/app/layout"
	"bivouac/app/picture"
	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func (p *page) pictureMenu() {
	if journey.PictureOf(p.Campaign()) == nil {
		p.choosePicture()
		return
	}
	p.Win.Menu(280,
		w.Item{Label: "Choose another picture…", Icon: "image", Note: "It takes this one's place and width", Do: p.choosePicture},
		w.Item{Label: "Remove the picture", Icon: "trash-2", Do: func() { p.Do(&journey.SetPicture{}) }},
	)
}

func (p *page) choosePicture() {
	p.Privately(func() {
		files.Pick(p.Win, files.Picker{Title: "Your map, as PNG or JPEG", Confirm: "Use", Extensions: []string{".png", ".jpg", ".jpeg"}, Chosen: func(path string) error {
			p.readPicture(path)
			return nil
		}})
	})
}

// readPicture saves a picture once all of it has been decoded, unless the GM has stopped waiting.
func (p *page) readPicture(path string) {
	cancelled := false
	layer := &w.Layer{Width: 380, Closed: func() { cancelled = true }}
	layer.View = func() w.Node {
		return w.Frame("Reading the picture…", "", w.Text("The players never see it.").In(theme.Muted), w.Button("", "Cancel", layer.Close))
	}
	p.Win.Dialog(layer)
	p.Win.Background(func() func() {
		file, err := picture.Read(path)
		hash := model.HashOf(file.Data)
		return func() {
			if cancelled {
				return
			}
			if layer.Close(); err != nil {
				forms.Tell(p.Win, "The picture can't be used", err.Error()+".")
				return
			}
			cover := extent(p.chart.spots).grown(imag(layout.ElbowRoom))
			from, to := cover.min.point(), cover.max.point()
			if p.SetPicture(file, image.Rect(from.X, from.Y, to.X, to.Y)) {
				p.board.backdrop = backdrop{hash: hash, tiles: file.Tiles}
				p.board.fit()
				p.show(p.tabs[mapTab])
			}
		}
	})
}
