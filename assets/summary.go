package assets

import "embed"

// TextFont is Gentium Plus, as TrueType.
//
//go:embed fonts/GentiumPlus-Regular.ttf
var TextFont []byte

// Templates are the html/templates of the players' summary and calendar.
//
//go:embed templates
var Templates embed.FS
