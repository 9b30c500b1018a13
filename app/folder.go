package app

import (
	"os"
	"path/filepath"
	"strings"

	"bivouac/persistence"
	"bivouac/persistence/backup"
)

// CampaignFolder is where new campaigns go: Bivouac, in the user's Documents.
func CampaignFolder() string {
	home, _ := os.UserHomeDir() // without one, the folder is under the working directory
	return filepath.Join(home, "Documents", "Bivouac")
}

// NewPath makes the campaign folder, and finds a free file name in it for a campaign.
func NewPath(name string) (string, error) {
	file := strings.TrimSuffix(FileName(name, Extension[1:]), Extension)
	return backup.FreeName(filepath.Join(CampaignFolder(), file)), os.MkdirAll(CampaignFolder(), 0o777)
}

// Fold drops case and accents, as the journal's search does.
func Fold(text string) string { return persistence.Fold(text) }
