package assets

import _ "embed" // for the font files

// HeadingFont is Gentium Plus Bold, as TrueType.
//
//go:embed fonts/GentiumPlus-Bold.ttf
var HeadingFont []byte
