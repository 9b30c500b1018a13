package app

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"bivouac/persistence"
	"bivouac/persistence/backup"
)

// CampaignFolder is where new campaigns go: Bivouac, in the user's Documents.
// That folder may have been translated, or moved into OneDrive.
func CampaignFolder() string { return filepath.Join(xdg.UserDirs.Documents, "Bivouac") }

// NewPath makes the campaign folder, and finds a free file name in it for a campaign.
func NewPath(name string) (string, error) {
	file := strings.TrimSuffix(FileName(name, Extension[1:]), Extension)
	return backup.FreeName(filepath.Join(CampaignFolder(), file)), os.MkdirAll(CampaignFolder(), 0o777)
}

// Fold drops case and accents, as the journal's search does.
func Fold(text string) string { return persistence.Fold(text) }
