package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/app/houserules"
)

// Preset is some ready-made house rules, which a new campaign can start from.
type Preset struct {
	Key, Name, About string
	toml             string
}

// WithPresets is the game's house rules, as TOML, with the presets of these keys or names read on top.
func (g Game) WithPresets(keys ...string) (string, error) {
	var texts []string
	for _, key := range keys {
		i := slices.IndexFunc(g.Presets, func(p Preset) bool { return strings.EqualFold(p.Key, key) || strings.EqualFold(p.Name, key) })
		if i < 0 {
			return "", fmt.Errorf("%s has no preset %.40q; it has %s", g.Name, key, cmp.Or(strings.Join(g.PresetKeys(), ", "), "none"))
		}
		texts = append(texts, g.Presets[i].toml)
	}
	config, err := g.Config(texts...)
	if err != nil {
		return "", err
	}
	return houserules.Write(config)
}

// PresetKeys lists the game's presets as the command line takes them.
func (g Game) PresetKeys() (keys []string) {
	for _, p := range g.Presets {
		keys = append(keys, p.Key)
	}
	return keys
}
