package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bivouac/model/calendar"
)

var (
	// Foundry writes a link as @UUID[target]{label}.
	foundryLink = regexp.MustCompile(`@\w+\[[^\]]*\]\{([^}]*)\}`)
	blankLines  = regexp.MustCompile(`\n{3,}`)
)

// splitSecrets takes Foundry's secret blocks out of some HTML, and returns both parts as
// plain text. A block that the GM has revealed stays where it is.
func splitSecrets(markup string) (open, secret string) {
	var parts [2]strings.Builder
	var block string // the element that began the secret
	depth := 0
	for tokens := html.NewTokenizer(strings.NewReader(markup)); tokens.Next() != html.ErrorToken; {
		raw := string(tokens.Raw()) // Token changes these bytes
		token := tokens.Token()
		if token.Type == html.StartTagToken && (depth > 0 && token.Data == block || depth == 0 && isSecret(token)) {
			block, depth = token.Data, depth+1
		}
		parts[min(depth, 1)].WriteString(raw)
		if token.Type == html.EndTagToken && depth > 0 && token.Data == block {
			depth--
			if depth == 0 {
				parts[1].WriteString("<br>")
			}
		}
	}
	return plainText(parts[0].String()), plainText(parts[1].String())
}

func isSecret(tag html.Token) bool {
	return slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool {
		classes := strings.Fields(strings.ToLower(a.Val))
		return a.Key == "class" && slices.Contains(classes, "secret") && !slices.Contains(classes, "revealed")
	})
}

// plainText keeps the words and the line breaks of some HTML.
func plainText(markup string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for inCode := false; tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		opens := token.Type != html.EndTagToken
		switch tag := token.DataAtom; {
		case token.Type == html.TextToken && !inCode:
			text.WriteString(strings.ReplaceAll(token.Data, "\n", " "))
		case tag == atom.Script || tag == atom.Style:
			inCode = opens
		default:
			text.WriteString(breakFor(tag, opens))
		}
	}
	return tidyLines(foundryLink.ReplaceAllString(text.String(), "$1"))
}

func breakFor(tag atom.Atom, opens bool) string {
	switch tag {
	case atom.P, atom.Ul, atom.Ol, atom.Blockquote, atom.Table, atom.Hr,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return "\n\n"
	case atom.Br, atom.Div:
		return "\n"
	case atom.Td, atom.Th:
		return " "
	case atom.Tr:
		if opens {
			return "\n"
		}
	case atom.Li:
		if opens {
			return "\n- "
		}
	}
	return ""
}

func tidyLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.TrimSpace(blankLines.ReplaceAllString(strings.Join(lines, "\n"), "\n\n"))
}

// printable drops control characters, and closes up runs of spaces.
func printable(line string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, line)), " ")
}

// oneLine makes text fit to be a name.
func oneLine(text string) string {
	runes := []rune(printable(text))
	if len(runes) > calendar.MaxNameLength {
		runes = append(runes[:calendar.MaxNameLength-1], '…')
	}
	return string(runes)
}

// name reads a name, in which old exports leave HTML entities.
func (s scalar) name() string { return oneLine(html.UnescapeString(string(s))) }

// nameOr falls back on a name such as "Month 3".
func (s scalar) nameOr(kind string, index int) string {
	if name := s.name(); name != "" {
		return name
	}
	return fmt.Sprintf("%s %d", kind, index+1)
}

func weekdayNames(names []scalar) []string {
	var week []string
	for i, name := range names {
		week = append(week, name.nameOr("Weekday", i))
	}
	return week
}
