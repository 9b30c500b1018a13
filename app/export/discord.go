package export

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"bivouac/app/view"
)

// MessageLimit is the most that Discord takes in one message.
const MessageLimit = 2000

// Messages is the text in Discord's marks, in parts that each fit one
// message. Parts end between days where they can, else at the
// end of a line, a sentence or a word.
func Messages(d view.Document) []string {
	text := discord.write(d)
	var parts []string
	for text != "" {
		end := breakIn(text)
		if part := strings.TrimSpace(text[:end]); part != "" {
			parts = append(parts, part)
		}
		text = strings.TrimLeftFunc(text[end:], unicode.IsSpace)
	}
	return parts
}

// breakIn is where the first message of a text ends.
func breakIn(text string) int {
	fits := fitting(text)
	if fits == len(text) {
		return fits
	}
	for _, gap := range []string{"\n\n", "\n", ". ", " "} {
		if i := strings.LastIndex(text[:fits], gap); i > fits/4 {
			return i + len(gap)
		}
	}
	// A backslash must stay with the mark that it escapes.
	return fits - (fits-len(strings.TrimRight(text[:fits], `\`)))%2
}

// fitting is how many bytes fit a message, counting an emoji as two, as a browser does.
func fitting(text string) int {
	units := 0
	for i, r := range text {
		if units += utf16.RuneLen(r); units > MessageLimit {
			return i
		}
	}
	return len(text)
}
