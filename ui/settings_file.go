package ui

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"

	"github.com/natefinch/atomic"
)

// settingsFile is where Fyne keeps the preferences. It would only say so after loading them.
func settingsFile(id string) string {
	root, _ := os.UserConfigDir() // Fyne too makes do with an empty one
	home, _ := os.UserHomeDir()
	switch runtime.GOOS {
	case "darwin":
		root = filepath.Join(home, "Library", "Preferences")
	case "windows":
		root = filepath.Join(home, "AppData", "Roaming")
	}
	return filepath.Join(root, "fyne", id, "preferences.json")
}

// mendSettings drops the settings that Fyne can't load: it panics at a list of mixed
// types, and gives up on every list at one number out of range. Junk it only logs.
func mendSettings(path string) {
	data, err := os.ReadFile(path)
	var settings map[string]json.RawMessage
	// Like Fyne, this reads the first value and ignores whatever follows.
	if err != nil || json.NewDecoder(bytes.NewReader(data)).Decode(&settings) != nil {
		return
	}
	had := len(settings)
	maps.DeleteFunc(settings, func(_ string, raw json.RawMessage) bool {
		var value any
		err := json.Unmarshal(raw, &value)
		list, _ := value.([]any)
		return err != nil || slices.ContainsFunc(list, func(item any) bool { return reflect.TypeOf(item) != reflect.TypeOf(list[0]) })
	})
	if data, err = json.Marshal(settings); err == nil && len(settings) < had {
		_ = atomic.WriteFile(path, bytes.NewReader(data)) // there is no window yet to say so in
	}
}
