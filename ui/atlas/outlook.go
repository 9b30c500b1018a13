package atlas

import (
	"bivouac/model"
	w "bivouac/ui/widgets"
)

// outlook is what stands to the right of a place's card, if anything does.
func outlook(model.Place) w.Node { return nil }
