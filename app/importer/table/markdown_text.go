package table

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

var (
	// Dice Roller's `dice: 1d4|nodice`, in any of its spellings.
	diceCode = regexp.MustCompile(`(?i)^\s*dice(?:[+-]|-mod)?: *(.*?)(?:\\?\|[^\]]*)?\s*$`)
	// Obsidian's [[Note^id]], [[Note#Heading]] and [[Note|label]].
	wikiLink = regexp.MustCompile(`\[\[([^\[\]^|#]*)(?:#?\^([\w-]+)|#([^\[\]|]*))?(?:\\?\|([^\[\]]*))?\]\]`)
)

// cell gives the words inside a node, without their markup.
func (p *page) cell(node ast.Node) cell {
	var words strings.Builder
	p.writeWords(&words, node)
	strong, ok := node.FirstChild().(*ast.Emphasis)
	text := words.String()
	if strings.Contains(text, "[[") {
		text = wikiLink.ReplaceAllStringFunc(text, linkWords)
	}
	text = tidy(text)
	return cell{text: text, bold: ok && strong.Level == 2 && node.ChildCount() == 1 && text != ""}
}

func (p *page) writeWords(words *strings.Builder, node ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		switch child := child.(type) {
		case *ast.Text:
			words.Write(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(child.Value(p.source)))))
			if child.SoftLineBreak() || child.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *ast.CodeSpan:
			var code strings.Builder
			p.writeWords(&code, child)
			// In a header, "dice:" is what marks the table as Dice Roller's.
			if _, inHeader := node.Parent().(*gfm.TableHeader); inHeader {
				words.WriteString(code.String())
			} else {
				words.WriteString(diceCode.ReplaceAllString(code.String(), "$1"))
			}
		case *ast.AutoLink:
			words.Write(child.Label(p.source))
		case *ast.RawHTML:
			words.WriteString(withoutHTML(string(child.Segments.Value(p.source))))
		default:
			if child.Type() == ast.TypeBlock {
				words.WriteByte(' ')
			}
			p.writeWords(words, child)
		}
	}
}

// linkWords leaves a link to a block for linkBlocks, and any other as its words.
func linkWords(link string) string {
	part := wikiLink.FindStringSubmatch(link)
	if part[2] != "" {
		return "[^^" + part[2] + "]"
	}
	return cmp.Or(part[4], part[3], part[1])
}
