package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/cli"
	"bivouac/app/disk"
	"bivouac/app/houserules"
	"bivouac/app/script"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// examples are a page's fenced blocks in a language: what follows its name, and the text.
func examples(page, language string) (blocks [][2]string) {
	for _, found := range regexp.MustCompile("(?s)```"+language+" ?(\\w*)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, [2]string{found[1], found[2]})
	}
	return blocks
}

// typeIn runs a line as a shell would, with its quotes, its redirection and its
// comment, and without any parts in square brackets.
func typeIn(t *testing.T, line string) result {
	t.Helper()
	var args []string
	for _, word := range regexp.MustCompile(`'[^']*'|"[^"]*"|\[.*?\]|#.*|\S+`).FindAllString(line, -1) {
		if word[0] == '\'' || word[0] == '"' {
			args = append(args, word[1:len(word)-1])
		} else if word[0] != '[' && word[0] != '#' {
			args = append(args, word)
		}
	}
	i := slices.Index(args, ">")
	if i < 0 {
		return call("", args...)
	}
	r := call("", args[:i]...)
	write(t, args[i+1], r.out)
	return r
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// furnish makes the files that a page's command takes for granted: a campaign
// that has been played and backed up, and the page's own example of any other.
func furnish(t *testing.T, page, line string) {
	t.Helper()
	for _, found := range regexp.MustCompile(`(new |-o |> )?\b([\w-]+\.(bivouac|toml|csv))\b`).FindAllStringSubmatch(line, -1) {
		written, name, kind := found[1] != "", found[2], found[3]
		if _, err := os.Stat(name); err == nil || written {
			continue
		}
		if kind != "bivouac" {
			for _, block := range examples(page, kind) {
				write(t, name, block[1])
			}
			continue
		}
		succeed(t, "", "new "+name+" --rules murdham --sample")
		for range 2 {
			succeed(t, `{"do":"wait"}`, "do "+name)
			if err := app.BackUp(name); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// A console block must print what it shows, a jsonl block must be accepted, and
// a command in any other block must succeed.
func TestTheManualsExamplesRun(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	top, _ := filepath.Glob("../../*.md")
	ran := 0
	for _, path := range append(pages, top...) {
		page := readPage(t, path)
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Setenv(disk.BackupsVariable, t.TempDir())
			t.Chdir(t.TempDir())
			for _, block := range examples(page, "console") {
				for _, step := range strings.Split(block[1], "$ bivouac ")[1:] {
					line, want, _ := strings.Cut(step, "\n")
					furnish(t, page, line)
					if r := typeIn(t, line); r.out+r.err != want {
						t.Errorf("%s printed:\n%s%s", line, r.out, r.err)
					}
					ran++
				}
			}
			// A session's output may itself start with the program's name.
			rest := regexp.MustCompile("(?s)```console.*?```").ReplaceAllString(page, "")
			for _, found := range regexp.MustCompile(`(?m)^ *bivouac (.*)`).FindAllStringSubmatch(rest, -1) {
				furnish(t, page, found[1])
				if r := typeIn(t, found[1]); r.status != cli.Done {
					t.Errorf("%s failed: %s", found[1], r.err)
				}
				ran++
			}
			for _, block := range examples(page, "jsonl") {
				begin(t, block[0], nil)
				wantParts(t, succeed(t, block[1], "do c"), "joined the party")
			}
		})
	}
	if ran == 0 {
		t.Error("no example was found")
	}
}

func wantNamed(t *testing.T, page, name string) {
	t.Helper()
	if !strings.Contains(page, "`"+name+"`") {
		t.Errorf("the page doesn't name `%s`", name)
	}
}

func TestTheManualNamesEverySubcommandActionAndField(t *testing.T) {
	page := readPage(t, "../../docs/command-line.md")
	for _, listed := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(succeed(t, "", "--help"), -1) {
		if listed[1] != "help" {
			wantNamed(t, page, listed[1])
		}
	}
	for _, game := range app.Games {
		g := apptest.New(t, game.Key)
		for _, verb := range script.Verbs(g.Campaign()) {
			wantNamed(t, page, verb.Do)
			for _, f := range verb.New().Fields(g.Scene(apptest.Stock)) {
				wantNamed(t, page, f.Key)
			}
		}
	}
}

func TestTheHouseRulesPageHasEveryKeyWithItsDefaultAndRule(t *testing.T) {
	page := readPage(t, "../../docs/house-rules.md")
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
	g := apptest.New(t, "murdham", examples(page, "toml")[0][1])
	g.Add("Ivo", "")
	g.Watch("forage", 2)
	g.Said("Ivo found roots: 1 ration.")
}
