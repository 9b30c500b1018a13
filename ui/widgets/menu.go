package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/ui/theme"
)

// Item is a line of a menu. One without an action is a heading or, without a label too, a divider.
type Item struct {
	Label, Icon string
	Note        string // under the label: what it does, or why it can't be done
	Key         string // its shortcut
	Checked     bool
	Dim         bool
	Do          func()
}

// Node draws the item.
func (item Item) Node(chosen bool, do func()) Node {
	if item.Label == "" {
		return Column(Rule()).Pad(4, 0)
	}
	ink, fill := theme.Ink, theme.None
	if item.Dim {
		ink = theme.Muted
	}
	if chosen {
		fill = theme.Raised
	}
	var icon Node
	if item.Icon != "" {
		icon = Icon(item.Icon, 16, theme.Muted)
	}
	return Row(
		icon, Column(Text(item.Label).In(ink).Wrap(), If(item.Note != "", Small(item.Note).Wrap())).Grow(),
		If(item.Key != "", Small(item.Key)), If(item.Checked, Icon("check", 16, theme.AccentInk)),
	).Pad(5, 10).Round(6).Fill(fill).Tap(do)
}

// Menu opens a list of actions beside the control that was last pressed. A letter
// goes to the next action that starts with it.
func (w *Window) Menu(width float32, items ...Item) {
	layer, at := &Layer{Width: width}, slices.IndexFunc(items, func(item Item) bool { return item.Checked })
	if at >= 0 && w.byKey {
		layer.Focus = items[at].Label
	}
	layer.Key = func(key fyne.KeyName) bool {
		for range items {
			if at = (at + 1) % len(items); len(key) == 1 && items[at].Do != nil && strings.HasPrefix(strings.ToUpper(items[at].Label), string(key)) {
				w.Focus(items[at].Label)
				return true
			}
		}
		return false
	}
	layer.View = func() Node {
		return Column(Scroll(Column(Each(items, func(item Item) Node {
			if item.Do == nil && item.Label != "" {
				return Row(Small(item.Label).Wrap()).Pad(4, 10)
			}
			return item.Node(false, func() {
				layer.Close()
				w.anchor = *layer.anchor
				item.Do()
			})
		})...))).Inset(6, 10, 6, 6).Grow()
	}
	w.Popover(layer)
}
