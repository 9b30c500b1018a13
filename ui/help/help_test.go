package help_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/docs"
	"bivouac/ui/help"
	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

var f1, pageDown = w.Bare(fyne.KeyF1), w.Bare(fyne.KeyPageDown)

// readThrough pages to the end, and returns all the text that went by.
func readThrough(gm *uitest.GM) string {
	var all strings.Builder
	for last := ""; gm.Text() != last; gm.Press(pageDown) {
		last = gm.Text()
		all.WriteString(last)
	}
	return all.String()
}

func TestF1OpensTheManualOnEveryScreenAndEscapeClosesIt(t *testing.T) {
	gm := uitest.Start(t)
	gm.Press(f1)
	gm.Sees("Ctrl+Enter")
	gm.Press(uitest.Escape)
	gm.Tap("Murdham sample")
	gm.Press(f1)
	gm.Tap("Rules that every campaign shares")
	gm.Sees("S1 Days and watches")
}

func TestALinkLeadsToItsPageAndBackReturns(t *testing.T) {
	gm := uitest.Start(t)
	gm.Press(f1)
	gm.Tap("Rules that every campaign shares")
	gm.Misses("Back")
	gm.Tap("Fatigue & Wounds or Combined")
	gm.Sees("F1 Time")
	gm.Tap("Back")
	gm.Sees("S1 Days and watches")
}

func TestEveryPageIsListedAndShownWholeWithoutItsMarkup(t *testing.T) {
	letters := func(text string) string {
		return regexp.MustCompile(`[^\pL]`).ReplaceAllString(strings.ToLower(text), "")
	}
	unseen := regexp.MustCompile("\\]\\(.*?\\)|^```.*|^!\\[.*")
	gm := uitest.Start(t)
	gm.Press(f1)
	files, _ := filepath.Glob("../../docs/*.md")
	if len(files) == 0 {
		t.Fatal("the manual wasn't found")
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		heading, _, _ := strings.Cut(string(source), "\n")
		gm.Tap(strings.TrimSpace(strings.TrimPrefix(heading, "# ")))
		shown := readThrough(gm)
		if markup := regexp.MustCompile("\\*\\*|`|\\]\\(|\\|--|##").FindString(shown); markup != "" {
			t.Errorf("%s shows %q", file, markup)
		}
		shown = letters(shown)
		for line := range strings.Lines(string(source)) {
			if !strings.Contains(shown, letters(unseen.ReplaceAllString(line, ""))) {
				t.Errorf("%s doesn't show: %s", file, line)
			}
		}
	}
}

func TestTheManualLinksOnlyToPagesThatItHas(t *testing.T) {
	files, _ := fs.Glob(docs.Pages, "*.md")
	for _, file := range files {
		source, _ := docs.Pages.ReadFile(file)
		for _, link := range regexp.MustCompile(`\]\(([\w-]+\.md)`).FindAllStringSubmatch(string(source), -1) {
			if _, err := fs.Stat(docs.Pages, link[1]); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

func TestAboutHasTheVersionCreditsAndLicences(t *testing.T) {
	gm := uitest.Start(t)
	gm.Tap("Menu", "About")
	gm.Sees("Azure Orangutan", "not affiliated", "MIT licence")
	gm.Tap("Gentium Plus")
	gm.Sees("SIL")
	gm.Tap("Lucide")
	gm.Sees("ISC License")
	gm.Tap("Libraries")
	gm.Sees("go-pdf/fpdf")
	gm.Press(uitest.Escape)

	gm.Window().Act(func() { help.About(gm.Window(), "4.5.6") })
	gm.Sees("Version 4.5.6")
}
