package script

import (
	"bytes"
	"cmp"
	"errors"
	"os"

	"bivouac/app"
	"bivouac/assets"
	"bivouac/model/form"
)

// CreateSample makes a game's sample campaign, by playing its actions.
func CreateSample(path string, s app.Setup) (*app.Table, error) {
	actions, err := assets.Samples.ReadFile("samples/" + s.Game.Key + ".jsonl")
	if err != nil {
		return nil, err
	}
	s.Name, s.Seed = cmp.Or(s.Name, s.Game.SampleName()), form.Some(s.Seed.Or(1))
	t, err := app.Create(path, s)
	if err != nil {
		return nil, err
	}
	if err := Run(t, bytes.NewReader(actions), func([]app.Entry) error { return nil }); err != nil {
		return nil, errors.Join(err, t.Close(), os.Remove(path))
	}
	return t, nil
}
