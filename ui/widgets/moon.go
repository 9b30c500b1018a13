package widgets

import (
	"fmt"
	"math"
	"sync"

	"fyne.io/fyne/v2"

	"bivouac/app/view"
)

// Moon draws a moon so many pixels across. Turn runs from 0 (new) through 0.5 (full) to 1.
func Moon(turn float64, size float32) Node {
	step := int(math.Round((turn-math.Floor(turn))*moonSteps)) % moonSteps
	return picture{moonFaces()[step], size}
}

// moonSteps bounds the pictures that Fyne has to draw and keep.
const moonSteps = 32

// moonFaces keep their colours in both themes, or a full moon on paper would read as a new one.
var moonFaces = sync.OnceValue(func() (faces [moonSteps]fyne.Resource) {
	for step := range faces {
		faces[step] = fyne.NewStaticResource(fmt.Sprintf("moon-%d.svg", step), fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="11" fill="#34302b"/>`+
				`<polygon points="%s" fill="#f4e6bd"/><circle cx="12" cy="12" r="11" fill="none" stroke="#8d8679" stroke-width="1.4"/></svg>`,
			litPart(float64(step)/moonSteps)))
	}
	return faces
})

// litPart is the outline of the light, as a polygon's points.
func litPart(turn float64) (points []byte) {
	for _, p := range (view.Moon{Turn: turn}).Lit() {
		points = fmt.Appendf(points, "%.2f,%.2f ", 12+11*p.X, 12+11*p.Y)
	}
	return points
}
