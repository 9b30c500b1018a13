package disk

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"bivouac/persistence"
)

var (
	unsafeInName = regexp.MustCompile(`[\s/\\:*?"<>|\p{Cc}\p{Cf}]+`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// Name makes any text into the name of a file that Linux, macOS and Windows all take.
func Name(text, extension string) string {
	const longest = 150 // bytes, of the 255 that file systems allow
	name := strings.TrimLeft(unsafeInName.ReplaceAllString(text, " "), " .-")
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), longest)], ""), " .")
	if deviceName.MatchString(name) {
		name = "_" + name
	}
	return cmp.Or(name, "Untitled") + "." + extension
}

// Names are those handed out so far, folded as some file systems fold them.
type Names map[string]bool

// Fresh is Name, with a number if that one is taken.
func (taken Names) Fresh(text, extension string) string {
	first := Name(text, extension)
	name := first
	for n := 2; taken[persistence.Fold(name)]; n++ {
		name = fmt.Sprintf("%s (%d).%s", strings.TrimSuffix(first, "."+extension), n, extension)
	}
	taken[persistence.Fold(name)] = true
	return name
}
