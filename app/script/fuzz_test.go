package script_test

import (
	"bytes"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
	"bivouac/assets"
)

// FuzzAction holds that whatever the model accepts can be saved, read and undone.
func FuzzAction(f *testing.F) {
	for i, game := range app.Games {
		actions, err := assets.Samples.ReadFile("samples/" + game.Key + ".jsonl")
		if err != nil {
			f.Fatal(err)
		}
		for line := range bytes.Lines(actions) {
			f.Add(line, uint8(i))
		}
	}
	tables := apptest.Samples(f)
	f.Fuzz(func(t *testing.T, line []byte, game uint8) {
		table := tables[int(game)%len(tables)]
		request, err := script.ParseAction(table.Campaign(), line)
		if err != nil {
			return
		}
		o, err := table.Preview(request)
		if err != nil || len(o.Facts) == 0 {
			return
		}
		if _, err = table.Commit(o); err == nil {
			_, err = table.Undo()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
