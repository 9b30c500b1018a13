package app

import (
	"bytes"
	"cmp"
	"errors"
	"os"

	"bivouac/assets"
	"bivouac/model/form"
)

// SampleName is what a game's sample campaign is called.
func (g Game) SampleName() string { return g.Name + " sample" }

// CreateSample makes a game's sample campaign, by playing its actions.
func CreateSample(path string, s Setup) (*Table, error) {
	actions, err := assets.Samples.ReadFile("samples/" + s.Game.Key + ".jsonl")
	if err != nil {
		return nil, err
	}
	s.Name, s.Seed = cmp.Or(s.Name, s.Game.SampleName()), form.Some(s.Seed.Or(1))
	t, err := Create(path, s)
	if err != nil {
		return nil, err
	}
	if err := t.DoLines(bytes.NewReader(actions), func([]Entry) error { return nil }); err != nil {
		return nil, errors.Join(err, t.Close(), os.Remove(path))
	}
	return t, nil
}
