// Bivouac is a campaign tracker for tabletop game masters.
package main

import (
	"os"

	"bivouac/app/cli"
)

func main() {
	os.Exit(cli.Program{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}.Run(os.Args[1:]))
}
