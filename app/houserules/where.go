package houserules

import (
	"fmt"
	"strings"
)

// Where words a key as the screen shows it: "item.4.name" is "Other items, row 4, Name".
// It is empty for a key that the config lacks.
func Where(config Config, key string) string {
	for _, section := range Sections(config) {
		for _, setting := range section.Settings {
			if setting.Key == key {
				return setting.Label
			}
		}
		for _, table := range section.Tables {
			if where := table.where(key); where != "" {
				return where
			}
		}
	}
	return ""
}

func (t Table) where(key string) string {
	for i, row := range t.Rows {
		for _, cell := range row {
			if cell.Key == key {
				return fmt.Sprintf("%s, row %d, %s", t.Label, i+1, cell.Label)
			}
		}
		if key == fmt.Sprintf("%s.%d", t.Key, i+1) {
			return fmt.Sprintf("%s, row %d", t.Label, i+1)
		}
	}
	if key == t.Key || strings.HasPrefix(key, t.Key+".") {
		return t.Label
	}
	return ""
}
