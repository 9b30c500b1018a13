package forms_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
)

func TestAMistypedVerbIsABugThatNamesItself(t *testing.T) {
	d := desk.Desk{State: desk.NewState(apptest.New(t, "murdham").Table)}
	defer func() {
		if problem := fmt.Sprint(recover()); !strings.Contains(problem, `"stok-up"`) {
			t.Errorf("got %s", problem)
		}
	}()
	forms.For(d, "stok-up", nil)
}

func TestEveryVerbThatAViewNamesExists(t *testing.T) {
	d := desk.Desk{State: desk.NewState(apptest.New(t, "murdham").Table)}
	named := regexp.MustCompile(`\b(?:For\([\w.]+, |offer\(|send\()"([^"]*)"`)
	paths, _ := filepath.Glob("../*/*.go")
	found := 0
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, match := range named.FindAllSubmatch(source, -1) {
			forms.For(d, string(match[1]), nil)
			found++
		}
	}
	if found == 0 {
		t.Error("no view names a verb in the way that this test looks for")
	}
}
