package widgets

import (
	"fmt"
	"math"
	"sync"

	"fyne.io/fyne/v2"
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

// litPart outlines the light: down the limb, and back up the edge of the shadow.
func litPart(turn float64) (points []byte) {
	const corners = 32
	limb := math.Copysign(11, 0.5-turn)
	for i := range corners {
		across, down := math.Sincos(2 * math.Pi * float64(i) / corners)
		if across < 0 {
			across *= -math.Cos(2 * math.Pi * turn)
		}
		points = fmt.Appendf(points, "%.2f,%.2f ", 12+limb*across, 12-11*down)
	}
	return points
}
