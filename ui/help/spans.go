package help

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// span is a stretch of a paragraph in one style.
type span struct {
	text       string
	bold, code bool
	follow     func() // for a link
}

type spans []span

func (p page) spans(parent ast.Node) spans { return p.styled(parent, span{}) }

func (p page) styled(parent ast.Node, style span) (all spans) {
	for _, n := range children(parent) {
		s := style
		switch n := n.(type) {
		case *ast.Text:
			if s.text = string(n.Value(p.source)); !s.code {
				s.text = string(util.ResolveEntityNames(util.UnescapePunctuations([]byte(s.text))))
			}
			if s.text = strings.ReplaceAll(s.text, "\n", " "); n.SoftLineBreak() || n.HardLineBreak() {
				s.text += " "
			}
			all = append(all, s)
		case *ast.AutoLink:
			s.text = string(n.Label(p.source))
			all = append(all, s)
		case *ast.Emphasis:
			s.bold = true
		case *ast.CodeSpan:
			s.code = true
		case *ast.Link:
			file, _, _ := strings.Cut(string(n.Destination), "#")
			s.text, s.follow = p.spans(n).String(), p.link(file)
			all = append(all, s)
			continue
		case *ast.Image: // the pictures are of the window that the reader is looking at
			continue
		}
		all = append(all, p.styled(n, s)...)
	}
	return all
}

func (all spans) String() string {
	var text strings.Builder
	for _, s := range all {
		text.WriteString(s.text)
	}
	return text.String()
}

// draw sets the spans word by word, since a label has only one style. Spans
// that touch, such as a link and its full stop, stay on one line.
func (all spans) draw() w.Node {
	flow := w.Flow().Gaps(3, 0)
	var word *w.Box
	for _, s := range all {
		pieces := strings.Split(s.text, " ")
		if s.follow != nil {
			pieces = []string{s.text} // one control, for Tab to stop at once
		}
		for i, piece := range pieces {
			if i > 0 {
				word = nil
			}
			if piece == "" {
				continue
			}
			if word == nil {
				word = w.Row().Gap(0)
				flow.Add(word)
			}
			word.Add(s.draw(piece))
		}
	}
	return flow
}

func (s span) draw(text string) w.Node {
	label := w.Text(text).Wrap()
	if s.bold {
		label = label.Bold()
	}
	switch {
	case s.follow != nil:
		return w.Column(label.In(theme.AccentInk)).Round(3).Tap(s.follow)
	case s.code:
		return label.In(theme.CoolInk)
	}
	return label
}
