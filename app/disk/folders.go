package disk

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
	file := strings.TrimSuffix(Name(name, persistence.Extension[1:]), persistence.Extension)
	return backup.FreeName(filepath.Join(CampaignFolder(), file)), os.MkdirAll(CampaignFolder(), 0o777)
}

// BackupsVariable names the environment variable that moves the folder of backups.
const BackupsVariable = "BIVOUAC_BACKUPS"

// BackupFolder is where every campaign's backups are kept.
func BackupFolder() (string, error) {
	if folder := os.Getenv(BackupsVariable); folder != "" {
		return filepath.Abs(folder)
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "Bivouac", "backups"), err
}

// describesBackup reports whether a path is that of the description by which a backup is listed.
func describesBackup(path string) bool {
	folder, _ := BackupFolder() // without one, a description is still known by what it holds
	return backup.Store{Folder: folder}.Describes(path)
}
