// Package assets holds the files that are built into the program.
package assets

import "embed"

// Rules holds the default house rules, in rules/. A rule set overlays one or more of the files.
//
//go:embed rules/*.toml
var Rules embed.FS
