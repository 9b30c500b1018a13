package persistence_test

import (
	"path/filepath"
	"testing"

	"bivouac/app"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
)

func BenchmarkCommit(b *testing.B) {
	table, err := script.CreateSample(filepath.Join(b.TempDir(), "sample.bivouac"), app.Setup{Game: app.Games[0]})
	must(b, err)
	for b.Loop() {
		_, err := table.Do(model.Request{Command: &command.Give{Coins: 1}})
		must(b, err)
	}
	must(b, table.Close())
}
