package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"bivouac/ui/uitest"
)

func TestAnOlderCampaignIsUpgradedBehindItsProgressAndThenOpens(t *testing.T) {
	old, err := os.ReadFile("../persistence/testdata/format1/murdham.bivouac")
	path := filepath.Join(t.TempDir(), "old.bivouac")
	if err == nil {
		err = os.WriteFile(path, old, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	gm := uitest.Start(t)
	gm.Open(path)
	gm.Sees("Updating old.bivouac")
	gm.Settle()
	gm.Sees("Ada")
	gm.Misses("Updating")
}
