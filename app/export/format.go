// Package export draws a players' summary in each format. It sees only app/view,
// and reads no clock, so the same document always gives the same bytes.
package export

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"bivouac/app/view"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	HTML     Format = "html"
	PDF      Format = "pdf"
	Markdown Format = "md"
	Text     Format = "txt"
)

// Formats lists them all.
var Formats = []Format{HTML, PDF, Markdown, Text}

// Options say how to write a document.
type Options struct {
	Format Format
	Letter bool // a PDF's paper is US Letter, not A4
	Sheets bool // a PDF ends with a page for each character
}

// Write writes the document. For a PDF it returns the characters that the font
// lacks, each of which is printed as a question mark.
func Write(ctx context.Context, w io.Writer, d view.Document, o Options) (missing []rune, err error) {
	w = cancellable{ctx, w}
	switch o.Format {
	case HTML:
		err = writeHTML(w, "summary.html", d)
	case PDF:
		return writePDF(ctx, w, d, o)
	case Markdown:
		_, err = io.WriteString(w, markdown.write(d)+"\n")
	case Text:
		_, err = io.WriteString(w, plainText.write(d)+"\n")
	default:
		err = fmt.Errorf("there is no format %q", o.Format)
	}
	return nil, err
}

// WriteCalendar is Write for a calendar, which is HTML or PDF.
func WriteCalendar(ctx context.Context, w io.Writer, c view.Calendar, o Options) (missing []rune, err error) {
	switch w = (cancellable{ctx, w}); o.Format {
	case HTML:
		return nil, writeHTML(w, "calendar.html", c)
	case PDF:
		return calendarPDF(w, c, o)
	}
	return nil, fmt.Errorf("a calendar is html or pdf, not %q", o.Format)
}

type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(p)
}

// printable drops what would steer a terminal, or turn the rest of a line around.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r), r == '\u202d', r == '\u202e':
			return -1
		}
		return r
	}, text)
}

// joined puts a separator between the parts that aren't empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
