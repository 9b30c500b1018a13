package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	w "bivouac/ui/widgets"
)

func TestAFieldTakesTheFocusAfterFyneHasDroppedItsListsRenderer(t *testing.T) {
	name := ""
	gm, win := show(t, func() w.Node { return w.Column(w.Scroll(field("Name", &name))) })
	t.Run("a minute out of sight", func(t *testing.T) {
		for _, o := range gm.Objects() {
			if _, scrolls := o.(fyne.Scrollable); scrolls {
				test.TempWidgetRenderer(t, o.(fyne.Widget)) // which is dropped as this part ends
			}
		}
	})
	win.Focus("Name")
	gm.Type("Ada")
	want(t, "what was typed", name, "Ada")
}
