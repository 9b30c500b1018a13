package view

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Prose is the GM's Markdown, read once for every format.
type Prose []Paragraph

// Paragraph is a block of it. A heading is one in bold.
type Paragraph struct {
	Marker string // of an item in a list: "•", "2."
	Depth  int    // how many lists it is within
	Quoted bool
	Spans  []Span
}

// Span is a stretch of text in one style.
type Span struct {
	Text         string
	Bold, Italic bool
	Link         string // an http, https or mailto address, if the text is a link
}

// Bare reports whether the span is an address that stands for itself.
func (s Span) Bare() bool { return s.Link == s.Text || s.Link == "https://"+s.Text }

// address is a link as people paste it, with or without its scheme. It has none of the marks
// that could end it early in Markdown or a chat, and leaves a sentence its last stop.
var address = regexp.MustCompile(`\b(?:(?i:https?)://|(?:[a-z0-9-]+\.)+[a-z]{2,}/)(?:[^\s\pC<>"\x60\\|*()\[\]]|\([\w%-]*\))*(?:[\pL\pN/=#_-]|\([\w%-]*\))`)

// Linked finds the links in plain text.
func Linked(plain string) []Span { return linked(Span{Text: plain}) }

func linked(s Span) (spans []Span) {
	plain, done := s.Text, 0
	add := func(end int, link string) {
		if end > done {
			s.Text, s.Link = plain[done:end], link
			spans, done = append(spans, s), end
		}
	}
	for _, at := range address.FindAllStringIndex(plain, -1) {
		link := plain[at[0]:at[1]]
		if !safeLink.MatchString(link) {
			link = "https://" + link
		}
		add(at[0], "")
		add(at[1], link)
	}
	add(len(plain), "")
	return spans
}

var safeLink = regexp.MustCompile(`^(?i:https?://|mailto:)[^\s\pC<>]+$`)

// markdown has no HTML and no code, so that those stay as they were typed. It knows
// a pasted address, so that one keeps its underscores.
var markdown = goldmark.New(goldmark.WithParser(parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewThematicBreakParser(), 1), util.Prioritized(parser.NewListParser(), 2), util.Prioritized(parser.NewListItemParser(), 3),
		util.Prioritized(parser.NewATXHeadingParser(), 4), util.Prioritized(parser.NewBlockquoteParser(), 5), util.Prioritized(indented{parser.NewParagraphParser()}, 6),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewLinkParser(), 1), util.Prioritized(parser.NewAutoLinkParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3),
		util.Prioritized(extension.NewLinkifyParser(), 4),
	),
))).Parser()

// indented lets a paragraph begin with spaces, which would otherwise make it code.
type indented struct{ parser.BlockParser }

func (indented) CanAcceptIndentedLine() bool { return true }

// ParseProse reads paragraphs, headings, lists, quotations, emphasis and links. A line ends where it was ended.
func ParseProse(source string) Prose {
	r := reader{source: []byte(source)}
	r.blocks(markdown.Parse(text.NewReader(r.source)), Paragraph{})
	return r.prose
}

type reader struct {
	source []byte
	prose  Prose
}

func (r *reader) blocks(parent ast.Node, within Paragraph) {
	number := 0
	for n := parent.FirstChild(); n != nil; n, within.Marker = n.NextSibling(), "" {
		p := within
		switch n.Kind() {
		case ast.KindParagraph, ast.KindTextBlock, ast.KindHeading:
			for _, s := range r.spans(nil, n, Span{Bold: n.Kind() == ast.KindHeading}) {
				if s.Link == "" {
					p.Spans = append(p.Spans, linked(s)...)
				} else {
					p.Spans = append(p.Spans, s)
				}
			}
			r.prose = append(r.prose, p)
			continue
		case ast.KindBlockquote:
			p.Quoted = true
		case ast.KindListItem:
			p.Marker, p.Depth = "•", min(p.Depth+1, 4)
			if list, ok := parent.(*ast.List); ok && list.IsOrdered() {
				p.Marker, number = strconv.Itoa(list.Start+number)+".", number+1
			}
		}
		r.blocks(n, p)
	}
}

func (r *reader) spans(all []Span, parent ast.Node, style Span) []Span {
	var run strings.Builder
	flush := func() {
		if s := style; run.Len() > 0 {
			s.Text = string(util.UnescapePunctuations([]byte(run.String())))
			all = append(all, s)
			run.Reset()
		}
	}
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		s := style
		switch n := n.(type) {
		case *ast.Text:
			if run.Write(n.Value(r.source)); n.SoftLineBreak() || n.HardLineBreak() {
				run.WriteByte('\n')
			}
			continue
		case *ast.AutoLink:
			run.Write(n.Label(r.source))
			continue
		case *ast.Emphasis:
			s.Bold, s.Italic = s.Bold || n.Level == 2, s.Italic || n.Level == 1
		case *ast.Link:
			s.Link = safeLink.FindString(string(n.Destination))
		case *ast.Image:
			s.Link = safeLink.FindString(string(n.Destination))
		}
		flush()
		all = r.spans(all, n, s)
	}
	flush()
	return all
}

// Spelt is the spans for where there are no links to press: each address follows its text.
func Spelt(spans []Span) (spelt []Span) {
	for _, s := range spans {
		if s.Link == "" || s.Bare() {
			spelt = append(spelt, s)
		} else {
			spelt = append(spelt, Span{Text: s.Text, Bold: s.Bold, Italic: s.Italic}, Span{Text: " ("}, Span{Text: s.Link, Link: s.Link}, Span{Text: ")"})
		}
	}
	return spelt
}
