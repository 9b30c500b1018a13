package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// entry is a line of the picker.
type entry struct {
	name   string
	folder bool
}

// list reads the folders within a folder, and the files that have one of the extensions.
func list(folder string, extensions []string) (entries []entry, err error) {
	all, err := os.ReadDir(folder)
	for _, e := range all {
		if in := leadsToFolder(folder, e); !strings.HasPrefix(e.Name(), ".") && (in || hasExtension(e.Name(), extensions)) {
			entries = append(entries, entry{e.Name(), in})
		}
	}
	return entries, err
}

// leadsToFolder follows links, since synced folders often are ones. Go calls a Windows junction irregular.
func leadsToFolder(parent string, e fs.DirEntry) bool {
	return e.IsDir() || e.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 && isFolder(filepath.Join(parent, e.Name()))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// nearest is a folder or, if it doesn't exist, the closest one above it.
func nearest(folder string) string {
	for !isFolder(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	return folder
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// unquoted is a path as it was typed, without the quotes that Windows' "Copy as path" adds.
func unquoted(typed string) string { return strings.Trim(strings.TrimSpace(typed), `"`) }
