// Bivouac is a campaign tracker for tabletop game masters.
package main

import (
	_ "embed"
	"log"
	"os"

	"fyne.io/fyne/v2"
	"github.com/pelletier/go-toml/v2"

	"bivouac/app/cli"
	"bivouac/ui"
)

// A binary from `go install` has no name or version unless the code sets them.
//
//go:embed FyneApp.toml
var manifest []byte

// handed carries the campaigns that macOS asks a program to open. Other systems
// pass them as arguments.
var handed = make(chan string, 1)

// alert shows why the window failed, on a system where nobody would see it printed.
var alert = func(error) {}

func main() {
	var about struct {
		Details    struct{ Name, ID, Version string }
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(manifest, &about); err != nil {
		log.Fatal(err)
	}
	meta := fyne.AppMetadata{Name: about.Details.Name, ID: about.Details.ID, Version: about.Details.Version, Migrations: about.Migrations}
	os.Exit(cli.Program{
		Version: meta.Version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Window: func(path string) error {
			err := ui.Run(meta, path, handed)
			if err != nil {
				alert(err)
			}
			return err
		},
	}.Run(os.Args[1:]))
}
