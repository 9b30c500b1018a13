package widgets

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Chord is a key with its modifiers.
type Chord struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Key is a key pressed with Ctrl, or with Cmd on macOS.
func Key(name fyne.KeyName) Chord { return Chord{name, fyne.KeyModifierShortcutDefault} }

// Bare is a key pressed alone. Unless it is a function key, it doesn't act while text is being typed.
func Bare(name fyne.KeyName) Chord { return Chord{Name: name} }

var onMac = runtime.GOOS == "darwin"

// Shifted adds Shift to a Key. To a digit on macOS it adds Option, since Cmd+Shift+3 to 5 take screenshots.
func (c Chord) Shifted() Chord {
	if onMac && c.Name >= fyne.Key0 && c.Name <= fyne.Key9 {
		c.Modifier |= fyne.KeyModifierAlt
	} else {
		c.Modifier |= fyne.KeyModifierShift
	}
	return c
}

// withoutFn is the chord that does the same as a function key, which on many laptops needs Fn.
func (c Chord) withoutFn() Chord {
	if letter, has := functionLetters[c]; has {
		return Key(letter).Shifted()
	}
	return c
}

var functionLetters = map[Chord]fyne.KeyName{
	Bare(fyne.KeyF1): fyne.KeyK, Bare(fyne.KeyF2): fyne.KeyH, Bare(fyne.KeyF3): fyne.KeyP, Bare(fyne.KeyF11): fyne.KeyF,
}

func (c Chord) String() string {
	if onMac {
		c = c.withoutFn()
	}
	text := strings.Replace(string(c.Name), string(fyne.KeyReturn), "Enter", 1)
	if c.Modifier&fyne.KeyModifierShift != 0 {
		text = "Shift+" + text
	}
	if c.Modifier&fyne.KeyModifierAlt != 0 {
		text = "Option+" + text
	}
	switch {
	case c.Modifier&fyne.KeyModifierSuper != 0:
		return "Cmd+" + text
	case c.Modifier&fyne.KeyModifierControl != 0:
		return "Ctrl+" + text
	}
	return text
}

// Shortcut is the chord as Fyne reports it.
func (c Chord) Shortcut() fyne.Shortcut {
	switch c {
	case Key(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	case Key(fyne.KeyY):
		return &fyne.ShortcutRedo{}
	case Key(fyne.KeyA):
		return &fyne.ShortcutSelectAll{}
	}
	return &desktop.CustomShortcut{KeyName: c.Name, Modifier: c.Modifier}
}

// is reports whether a shortcut is this chord. The keypad's Enter counts as the other one.
func (c Chord) is(s fyne.Shortcut) bool {
	return c.Shortcut().ShortcutName() == s.ShortcutName() || c.Name == fyne.KeyReturn && Chord{fyne.KeyEnter, c.Modifier}.is(s)
}

// allShortcuts is every chord that a Binding may have. Fyne wants them in advance.
func allShortcuts() (all []fyne.Shortcut) {
	names := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789", ""), string(fyne.KeyReturn), string(fyne.KeyEnter))
	for _, name := range names {
		all = append(all, Key(fyne.KeyName(name)).Shortcut(), Key(fyne.KeyName(name)).Shifted().Shortcut())
	}
	return append(all, &fyne.ShortcutPaste{})
}
