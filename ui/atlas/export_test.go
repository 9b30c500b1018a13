package atlas

import "bivouac/model"

// LayOut is where each place is shown, by its name.
func LayOut(c *model.Campaign) map[string]model.Point {
	points := map[string]model.Point{}
	for _, s := range newChart(c).spots {
		points[s.Name] = s.pos.point()
	}
	return points
}
