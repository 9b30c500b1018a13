package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAMacIsOfferedNoScreenshotKeyAndNoneThatNeedsFn(t *testing.T) {
	defer func(was bool) { onMac = was }(onMac)
	onMac = true
	cmd := func(name fyne.KeyName) Chord { return Chord{name, fyne.KeyModifierSuper} }
	for chord, want := range map[Chord]string{
		cmd(fyne.Key3).Shifted(): "Cmd+Option+3", cmd(fyne.KeyReturn).Shifted(): "Cmd+Shift+Enter", Bare(fyne.KeyF2): Key(fyne.KeyH).Shifted().String(),
	} {
		if got := chord.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
