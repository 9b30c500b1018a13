package export

import (
	"regexp"
	"strings"

	"bivouac/app/view"
)

// dialect is one way of writing text: plain, Markdown or Discord's.
type dialect struct {
	escape       func(string) string // keeps users' text from being read as marks
	bold, italic string
	heading      func(level int, text string) string
	link         func(text, address string) string // nil where a link is spelt out
	newline      string
	tables       bool
}

var (
	// marks are CommonMark's, and Obsidian's for maths, highlights, comments and tags.
	marks = regexp.MustCompile("[\\\\`*_\\[\\]#|~$=%^{}]")
	// listMark is what would start a list or a rule at the beginning of a line.
	listMark = regexp.MustCompile(`(?m)^ *(?:(\d+)([.)])( |$)|([-+]))`)
	indent   = regexp.MustCompile(`\s*\n\s*`)
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	// chatMarks are what Discord would read as formatting.
	chatMarks = regexp.MustCompile("(?m)[\\\\`*_~|\\[<>#]|^ *-")
	// mention is what pings people when it is pasted into a chat. In a link only these two do, and there @ can be encoded.
	mention  = regexp.MustCompile(`@([\pL\pN&!])`)
	everyone = strings.NewReplacer("@everyone", "%40everyone", "@here", "%40here")
)

var plainText = dialect{
	escape: func(text string) string { return text }, newline: "\n",
	heading: func(level int, text string) string {
		if level == 2 {
			return strings.ToUpper(text)
		}
		return text
	},
}

var markdown = dialect{
	escape: func(text string) string {
		text = entities.Replace(marks.ReplaceAllString(indent.ReplaceAllString(text, "\n"), `\$0`))
		return listMark.ReplaceAllString(text, `$1\$2$3$4`)
	},
	bold: "**", italic: "*", newline: "  \n", tables: true,
	heading: func(level int, text string) string { return strings.Repeat("#", level) + " " + text },
	link: func(text, address string) string {
		if text == "" {
			return "<" + address + ">"
		}
		return "[" + text + "](<" + address + ">)"
	},
}

var discord = dialect{
	escape: func(text string) string {
		return chatMarks.ReplaceAllStringFunc(text, func(mark string) string { return mark[:len(mark)-1] + `\` + mark[len(mark)-1:] })
	},
	bold: "**", italic: "*", newline: "\n",
	heading: func(_ int, text string) string { return "**" + text + "**" },
}

// text writes users' plain text.
func (d dialect) text(text string) string {
	return d.spans(view.Linked(strings.TrimSpace(printable(text))))
}

// strong writes it in bold.
func (d dialect) strong(text string) string { return within(d.bold, d.text(text)) }

func (d dialect) spans(spans []view.Span) string {
	if d.link == nil {
		spans = view.Spelt(spans)
	}
	var out strings.Builder
	for _, s := range spans {
		// A space of no width breaks each mention.
		text, address := d.escape(mention.ReplaceAllString(printable(s.Text), "@\u200b$1")), everyone.Replace(s.Link)
		switch {
		case s.Link == "":
		case s.Link == s.Text && d.link == nil:
			text = address
		case s.Link == s.Text:
			text = d.link("", address)
		case s.Bare(): // without its scheme, it is only text to the reader's program
			text = d.escape(everyone.Replace(s.Text))
		default:
			text = d.link(text, address)
		}
		if s.Italic {
			text = within(d.italic, text)
		}
		if s.Bold {
			text = within(d.bold, text)
		}
		out.WriteString(text)
	}
	return strings.ReplaceAll(out.String(), "\n", d.newline)
}

// within puts marks around some text, inside any spaces at its ends.
func within(mark, text string) string {
	if trimmed := strings.TrimSpace(text); trimmed != "" {
		return strings.Replace(text, trimmed, mark+trimmed+mark, 1)
	}
	return text
}
