package assets

import "embed"

// Licences holds, in licences/, the terms of everything that is built into the program.
//
//go:embed licences/*.txt
var Licences embed.FS
