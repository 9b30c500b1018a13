package form

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital starts the text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Plural writes a count of one of our own nouns: "1 watch", "2 watches".
func Plural(n int, noun string) string {
	switch {
	case n == 1 || n == -1:
	case strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// And joins words as a sentence would: "Ada, Bram and Odo".
func And(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
