package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"bivouac/model/tables"
)

var (
	markdown    = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	ruleOrTitle = regexp.MustCompile(`(?m)^(?:#{1,6} |[ \t>]*(?:\|[ \t]*:?-|:?-+:?[ \t]*\|)[-:| \t]*$)`)
	frontMatter = regexp.MustCompile(`^\s*---\n(?:\w.*:.*\n)(?:.*\n)*?---\n`)
	blockID     = regexp.MustCompile(`(?:^| )\^([\w-]+)$`)
)

// heading is one that a table comes under. A bold line is a heading of level 7.
type heading struct {
	level int
	name  string
	die   tables.Die
}

// page is what has been read of some Markdown.
type page struct {
	source   []byte
	headings []heading // outermost first
	drafts   []*draft
}

// readMarkdown gives nothing for text with neither a table nor a list under a heading.
func readMarkdown(source string) ([]*draft, error) {
	if !ruleOrTitle.MatchString(source) {
		return nil, nil
	}
	for line := range strings.Lines(source) {
		if strings.Count(line, "|") > MaxColumns+1 {
			return nil, errColumns
		}
		if utf8.RuneCountInString(line) > MaxMarkdownLine {
			return nil, fmt.Errorf("the line that starts %q is too long; Markdown's can have %d characters", cut(line, 40), MaxMarkdownLine)
		}
	}
	// An empty line would end a table, and silently lose the rows below it.
	p := page{source: []byte(closeGaps(frontMatter.ReplaceAllString(source, "")))}
	err := ast.Walk(markdown.Parse(text.NewReader(p.source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if len(p.drafts) > MaxTables {
			return ast.WalkStop, errTables
		}
		if entering && p.read(node) {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return p.drafts, err
}

// closeGaps drops empty lines between the rows of one table.
func closeGaps(source string) string {
	lines := strings.Split(source, "\n")
	var filled []int
	for i, line := range lines {
		if strings.TrimSpace(line) != "" {
			filled = append(filled, i)
		}
	}
	var kept []string
	isRow := func(i int) bool { return strings.HasPrefix(lines[filled[i]], "|") }
	for i, at := range filled {
		startsTable := i+1 < len(filled) && isRow(i+1) && ruleOrTitle.MatchString(lines[filled[i+1]])
		if i > 0 && filled[i-1] < at-1 && (!isRow(i-1) || !isRow(i) || startsTable) {
			kept = append(kept, "")
		}
		kept = append(kept, lines[at])
	}
	return strings.Join(kept, "\n")
}

// read reports whether it has dealt with all that is inside the node.
func (p *page) read(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Heading:
		p.enter(node.Level, p.cell(node).text)
	case *ast.Paragraph:
		if _, ok := node.NextSibling().(*gfm.Table); ok {
			if caption := p.cell(node); caption.bold {
				p.enter(7, caption.text)
			}
		}
	case *gfm.Table:
		p.table(node)
	case *ast.List:
		return p.list(node)
	default:
		return false
	}
	return true
}

func (p *page) enter(level int, title string) {
	name, die := splitDie(title)
	p.headings = slices.DeleteFunc(p.headings, func(h heading) bool { return h.level >= level })
	p.headings = append(p.headings, heading{level, name, die})
}

// heading gives the nearest heading, or with up the ones above it.
func (p *page) heading(up int) heading {
	if up >= len(p.headings) {
		return heading{}
	}
	return p.headings[len(p.headings)-1-up]
}
