package export_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/net/html"

	"bivouac/app/export"
	"bivouac/app/view"
)

// saying is a document with the same text wherever a user's text can go.
func saying(text string) view.Document {
	passage := view.Passage{Dates: text, Aside: text, Events: []view.Event{{Text: text}, {Icon: "leaf", Text: text}}}
	sections, prose := []view.Section{{Title: text, Lines: []view.Line{{Label: text, Text: text}}}}, view.Prose{{Spans: view.Linked(text)}}
	return view.Document{
		Title: text, Subtitle: text, Whose: text, Recap: prose, Sections: sections, Sheets: sections,
		Map:   view.Map{Width: 350, Height: 64, Marks: []view.Mark{{Name: text}}},
		Story: []view.Chapter{{Title: text, Recap: prose, Passages: []view.Passage{passage}}},
		Fared: view.Fared{Gauge: "HP", Rows: []view.Fate{{Name: text, Has: text, Needs: text}}},
	}
}

func write(t *testing.T, d view.Document, o export.Options) (text string, missing []rune) {
	t.Helper()
	var out bytes.Buffer
	missing, err := export.Write(t.Context(), &out, d, o)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), missing
}

func TestTextAddsNothingToAPage(t *testing.T) {
	elements := func(text string) (names []string) {
		page, _ := write(t, saying(text), export.Options{Format: export.HTML})
		root, err := html.Parse(strings.NewReader(page))
		if err != nil {
			t.Fatal(err)
		}
		for node := range root.Descendants() {
			if node.Type == html.ElementNode {
				names = append(names, node.Data)
			}
		}
		return names
	}
	if got, want := elements(`</title></dd><script>alert(1)</script><img src="x">`), elements("plain"); !slices.Equal(got, want) {
		t.Errorf("got the elements %v, want %v", got, want)
	}
}

func TestMarkdownMarksStayText(t *testing.T) {
	for text, want := range map[string]string{
		"**a** _b_ `c` [d](e) #f": "\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\[d\\](e) \\#f",
		"<script>&amp;":           "&lt;script&gt;&amp;amp;",
		"a\n\n    - b\n1. c\n===": "a  \n\\- b  \n1\\. c  \n\\=\\=\\=",
		"[[x]] %%y%% $z$ ~~w~~ |": `\[\[x\]\] \%\%y\%\% \$z\$ \~\~w\~\~ \|`,
	} {
		got, _ := write(t, saying(text), export.Options{Format: export.Markdown})
		if !strings.Contains(got, "\n"+want+"\n") || strings.Contains(got, text) {
			t.Errorf("%q should be %q throughout:\n%s", text, want, got)
		}
	}
}

func TestNothingPastedPingsAnyone(t *testing.T) {
	d := saying("@everyone @here <@123> <@&4> @\x1beveryone https://a.example/@everyone a.example/@here")
	text, _ := write(t, d, export.Options{Format: export.Text})
	markdown, _ := write(t, d, export.Options{Format: export.Markdown})
	all := strings.Join(append(export.Messages(d), text, markdown), "\n")
	for _, ping := range []string{"@everyone", "@here", "@123", "@&", "\x1b"} {
		if strings.Contains(all, ping) {
			t.Errorf("%q came through", ping)
		}
	}
}

func TestMessagesFitAndLoseNothing(t *testing.T) {
	for _, unit := range []string{"They walked on. ", "żółć", "🐉", "*", `\`, "line\n"} {
		d := saying(strings.Repeat(unit, 1500))
		d.Title, d.Story, d.Fared, d.Sections = "", nil, view.Fared{}, nil // these are in bold
		var unescaped strings.Builder
		for _, part := range export.Messages(d) {
			if n := len(utf16.Encode([]rune(part))); n == 0 || n > export.MessageLimit || !utf8.ValidString(part) {
				t.Fatalf("%q: a part of %d characters, or a broken one", unit, n)
			}
			unescaped.WriteString(strings.NewReplacer(`\\`, `\`, `\*`, "*", "*", "unescaped").Replace(part))
		}
		text, _ := write(t, d, export.Options{Format: export.Text})
		if squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }; squeeze(unescaped.String()) != squeeze(text) {
			t.Errorf("%q: the parts don't add up to the text", unit)
		}
	}
}

func TestMessagesEndBetweenDays(t *testing.T) {
	day := view.Passage{Dates: "1 May", Events: []view.Event{{Text: strings.Repeat("They walked on. ", 20)}}}
	parts := export.Messages(view.Document{Story: []view.Chapter{{Passages: slices.Repeat([]view.Passage{day}, 20)}}})
	if len(parts) != 4 {
		t.Fatalf("got %d parts, want 4", len(parts))
	}
	for _, part := range parts[1:] {
		if !strings.HasPrefix(part, "**1 May**") {
			t.Errorf("a part starts with %.20q", part)
		}
	}
}

func TestAPDFReportsWhatItsFontLacks(t *testing.T) {
	for text, want := range map[string]string{
		"64½ʂ, Zażółć gęślą, Жанна – “so”": "",
		"龍 🐉\ufe0f 龍":                "龍🐉",
		"\u200d":                     "",
		strings.Repeat("Long", 2000): "",
	} {
		if _, missing := write(t, saying(text), export.Options{Format: export.PDF, Sheets: true}); string(missing) != want {
			t.Errorf("%.40q lacks %q, want %q", text, string(missing), want)
		}
	}
}

func TestAPDFTakesItsPaperAndSheets(t *testing.T) {
	d := view.Document{Sheets: []view.Section{{Title: "Ada"}, {Title: "Bram"}}}
	for options, wants := range map[export.Options][]string{
		{Format: export.PDF}:                             {"595.28 841.89", "/Count 1\n", "/CreationDate (D:1970"},
		{Format: export.PDF, Letter: true, Sheets: true}: {"612.00 792.00", "/Count 3\n"},
	} {
		got, _ := write(t, d, options)
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%+v lacks %q", options, want)
			}
		}
	}
}

func TestEveryFormatCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range export.Formats {
		if _, err := export.Write(ctx, io.Discard, saying("x"), export.Options{Format: format}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	var out bytes.Buffer
	row := []string{"=1+1", "+x", "-2+3", "@SUM(A1)", " =1", "\tx", "-3.5", "a=b", "two,\n\"lines\""}
	if err := export.CSV(&out, view.Table{Columns: row}); err != nil {
		t.Fatal(err)
	}
	got, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(out.String(), "\ufeff"))).Read()
	if want := []string{"'=1+1", "'+x", "'-2+3", "'@SUM(A1)", "' =1", "'\tx", "-3.5", "a=b", row[8]}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestLinksSurvive(t *testing.T) {
	const wiki, channel = "https://wiki.example/Black_Mere_(fen)#North", "youtube.com/@name"
	d := view.Document{Story: []view.Chapter{{Passages: []view.Passage{{Events: []view.Event{{Text: "See " + wiki + ", (or " + channel + ")."}}}}}}}
	for format, want := range map[export.Format]string{
		export.Text:     "See " + wiki + ", (or " + channel + ").",
		export.Markdown: "See <" + wiki + ">, (or " + channel + ").",
		export.HTML:     `, (or <a href="https://` + channel + `">` + channel + "</a>).",
		export.PDF:      "/URI (https://" + channel + ")",
	} {
		if got, _ := write(t, d, export.Options{Format: format}); !strings.Contains(got, want) {
			t.Errorf("the %s lacks %q", format, want)
		}
	}
	if got := export.Messages(d)[0]; !strings.HasSuffix(got, "See "+wiki+", (or "+channel+").") {
		t.Errorf("the message is %q", got)
	}
}

func TestARecapIsMarkdownWithoutHTML(t *testing.T) {
	d := view.Document{Title: "Fen", Recap: view.ParseProse("# Act 1\nWe *ran*, **far**.\n\n2. [wiki](https://w.example/a_b)\n3. [x](javascript:alert(1)) <script>\n\n" +
		"    Indented.\n\n> https://w.example/_a_b_/c")}
	for format, wants := range map[export.Format][]string{
		export.HTML:     {"<b>Act 1</b>", "We <i>ran</i>, <b>far</b>.", `2.</span><a href="https://w.example/a_b">wiki</a>`, "3.</span>x &lt;script&gt;", "Indented."},
		export.Markdown: {"We *ran*, **far**.", "2. [wiki](<https://w.example/a_b>)\n3. x &lt;script&gt;", "> <https://w.example/_a_b_/c>"},
		export.Text:     {"We ran, far.", "2. wiki (https://w.example/a_b)"},
	} {
		got, _ := write(t, d, export.Options{Format: format})
		for _, want := range wants {
			if !strings.Contains(got, want) || strings.Contains(got, "javascript") {
				t.Errorf("the %s lacks %q:\n%s", format, want, got[max(0, len(got)-700):])
			}
		}
	}
}
