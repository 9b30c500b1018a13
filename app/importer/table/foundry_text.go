package table

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bivouac/model/tables"
)

var (
	// [[/r 5d4]], [[1d6[fire]]] and [[/damage 5d6 poison]]{label}
	inlineRoll = regexp.MustCompile(`\[\[(?:/(\w+) *)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^}]*)\})?`)
	// @UUID[target]{label} and &Reference[poisoned]
	reference    = regexp.MustCompile(`([@&]\w+)\[([^\]]*)\](?:\{([^}]*)\})?`)
	tableAddress = regexp.MustCompile(`(?i)rolltable|(?:\b|_)tables?(?:\b|_)`)
	flavour      = regexp.MustCompile(`#.*|\[[^\]]*\]`)
)

// foundryText gives the words of a row, without its HTML or Foundry's own markup.
func (d *draft) foundryText(markup string) string {
	text := withoutHTML(markup)
	text = inlineRoll.ReplaceAllStringFunc(text, func(match string) string {
		part := inlineRoll.FindStringSubmatch(match)
		return cmp.Or(part[3], rollWords(part[2]))
	})
	return tidy(reference.ReplaceAllStringFunc(text, func(match string) string {
		part := reference.FindStringSubmatch(match)
		kind, target, label := part[1], part[2], part[3]
		switch {
		case label != "" && namesTable(kind+"."+target):
			return d.foundryLink(label)
		case label == "" && kind == "@RollTable":
			return d.foundryLink(target)
		case label == "" && kind == "@UUID":
			d.note("A link with no label was left as its address.")
		}
		return cmp.Or(label, rollWords(target))
	}))
}

// rollWords makes "1d6 + 6" plain dice, and "constitution dc=15" "DC 15 constitution".
func rollWords(command string) string {
	command = flavour.ReplaceAllString(command, "")
	if _, err := tables.ParseDie(command); err == nil {
		return strings.ReplaceAll(command, " ", "")
	}
	var dc string
	var words []string
	for word := range strings.FieldsSeq(command) {
		switch key, value, isOption := strings.Cut(word, "="); {
		case !isOption:
			words = append(words, word)
		case strings.EqualFold(key, "dc"):
			dc = "DC " + value + " "
		case value != "true" && value != "false" && key != "format":
			words = append(words, value)
		}
	}
	return dc + strings.Join(words, " ")
}

// namesTable reports whether an address is a RollTable's, or in a compendium of tables.
func namesTable(address string) bool {
	return tableAddress.MatchString(address) && !strings.Contains(address, ".Item.") && !strings.Contains(address, ".Actor.")
}

// foundryLink goes by name, since a table loses its id when it is exported.
func (d *draft) foundryLink(name string) string {
	if name = tidyName(name); !strings.EqualFold(name, tidyName(d.name)) {
		d.note("This draws from [%s], which stays as text until you have a table of that name.", name)
	}
	return "[" + name + "]"
}

func withoutHTML(markup string) string {
	if !strings.ContainsAny(markup, "<&") {
		return markup
	}
	var text strings.Builder
	inCode := false
	for tokens := html.NewTokenizer(strings.NewReader(markup)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.DataAtom {
		case atom.Script, atom.Style:
			inCode = token.Type == html.StartTagToken
		case atom.P, atom.Br, atom.Div, atom.Li, atom.Td, atom.Th, atom.Hr, atom.Section,
			atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			text.WriteByte(' ')
		default:
			if token.Type == html.TextToken && !inCode {
				text.WriteString(token.Data)
			}
		}
	}
	return text.String()
}
