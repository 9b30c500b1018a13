package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

func barItem(t *testing.T, gm *uitest.GM, title, label string) *fyne.MenuItem {
	t.Helper()
	for _, menu := range gm.Window().MainMenu().Items {
		for _, item := range menu.Items {
			if menu.Label == title && item.Label == label {
				return item
			}
		}
	}
	t.Fatalf("the %s menu has no %q", title, label)
	return nil
}

func TestTheMenuBarFollowsTheScreen(t *testing.T) {
	gm := uitest.Start(t)
	gm.UseMenuBar()
	barItem(t, gm, "View", "Light theme").Action()
	barItem(t, gm, "View", "Dark theme").Action()
	gm.Tap("Murdham sample")
	barItem(t, gm, "File", "New or recent campaign").Action()
	gm.Sees("New campaign")
}

func TestTheMenuBarNeverActsBehindADialogOrOverTyping(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.UseMenuBar()
	gm.Given("wait", `"minutes":10`)
	before, undo := gm.Table().Campaign(), barItem(t, gm, "Edit", "Undo").Action

	barItem(t, gm, "Help", "Help").Action()
	undo()
	barItem(t, gm, "Campaign", "Start or end the game session").Action()
	gm.Press(uitest.Escape, w.Key(fyne.KeyJ))
	gm.Type("a typo")
	undo()
	gm.Misses("a typo")
	if gm.Table().Campaign() != before {
		t.Fatal("the menu bar changed the campaign")
	}
	gm.Press(uitest.Escape)
	undo()
	gm.Sees("Undid")
}

func TestTheMenuBarLeavesKeysAloneWhileAnotherWindowIsOpen(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.UseMenuBar()
	if barItem(t, gm, "Edit", "Undo").Shortcut == nil {
		t.Error("Undo should show its key")
	}
	barItem(t, gm, "Campaign", "Pop this view out").Action()
	if barItem(t, gm, "Edit", "Undo").Shortcut != nil {
		t.Error("the bar would take Undo from the other window's text fields")
	}
}
