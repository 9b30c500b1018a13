// Package docs is the manual, so that Help in the window shows these very pages.
package docs

import "embed"

// Pages holds the manual's pages, as Markdown.
//
//go:embed *.md
var Pages embed.FS
