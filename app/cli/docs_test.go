package cli_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/houserules"
)

func docPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// examples are a page's fenced blocks in a language: what follows its name, and the text.
func examples(t *testing.T, page, language string) (blocks [][2]string) {
	t.Helper()
	for _, found := range regexp.MustCompile("(?s)```"+language+" ?(\\w*)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, [2]string{found[1], found[2]})
	}
	if len(blocks) == 0 {
		t.Fatalf("the page has no %s example", language)
	}
	return blocks
}

func TestTheManualsSessionPrintsWhatItShows(t *testing.T) {
	page := docPage(t, "command-line.md")
	t.Chdir(t.TempDir())
	for _, block := range examples(t, page, "console") {
		for _, step := range strings.Split(block[1], "$ bivouac ")[1:] {
			line, want, _ := strings.Cut(step, "\n")
			words, quoted, isQuoted := strings.Cut(strings.TrimSuffix(line, "'"), "'")
			args := strings.Fields(words)
			if isQuoted {
				args = append(args, quoted)
			}
			if r := call("", args...); r.out+r.err != want {
				t.Errorf("%s printed:\n%s%s", line, r.out, r.err)
			}
		}
	}
}

func TestTheManualsActionsAreAccepted(t *testing.T) {
	for _, block := range examples(t, docPage(t, "command-line.md"), "jsonl") {
		begin(t, block[0], nil)
		wantParts(t, succeed(t, block[1], "do c"), "joined the party")
	}
}

func wantNamed(t *testing.T, page, name string) {
	t.Helper()
	if !strings.Contains(page, "`"+name+"`") {
		t.Errorf("the page doesn't name `%s`", name)
	}
}

func TestTheManualNamesEverySubcommandActionAndField(t *testing.T) {
	page := docPage(t, "command-line.md")
	for _, listed := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(succeed(t, "", "--help"), -1) {
		if listed[1] != "help" {
			wantNamed(t, page, listed[1])
		}
	}
	for _, game := range app.Games {
		g := apptest.New(t, game.Key)
		for _, verb := range app.Verbs(g.Campaign()) {
			wantNamed(t, page, verb.Do)
			for _, f := range verb.New().Fields(g.Scene(apptest.Stock)) {
				wantNamed(t, page, f.Key)
			}
		}
	}
}

func TestTheHouseRulesPageHasEveryKeyWithItsDefaultAndRule(t *testing.T) {
	page := docPage(t, "house-rules.md")
	for _, game := range app.Games {
		config, err := game.Config()
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range houserules.Sections(config) {
			for _, s := range section.Settings {
				if wantNamed(t, page, s.Key); strings.Contains(s.Key, ".") && !strings.Contains(page, fmt.Sprintf("`%s` | %s | %s |", s.Key, s.Value, s.Rule)) {
					t.Errorf("%s should be listed as %s, from %s", s.Key, s.Value, s.Rule)
				}
			}
			for _, table := range section.Tables {
				wantNamed(t, page, table.Key)
				for _, column := range table.Columns {
					wantNamed(t, page, strings.TrimPrefix(column.Key, table.Key+"."))
				}
			}
		}
	}
	g := apptest.New(t, "murdham", examples(t, page, "toml")[0][1])
	g.Add("Ivo", "")
	g.Watch("forage", 2)
	g.Said("Ivo found roots: 1 ration.")
}
