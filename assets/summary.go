package assets

import _ "embed" // for the summary's font and template

// TextFont is Gentium Plus, as TrueType.
//
//go:embed fonts/GentiumPlus-Regular.ttf
var TextFont []byte

// SummaryHTML is the html/template of the players' summary.
//
//go:embed templates/summary.html
var SummaryHTML string
