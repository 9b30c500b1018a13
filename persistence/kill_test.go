package persistence_test

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bivouac/app"
	"bivouac/app/cli"
)

// asProgram makes the test binary the command line, so that these tests need
// none of the window's packages to build.
const asProgram = "BIVOUAC_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Program{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}.Run(os.Args[1:]))
	}
	os.Exit(m.Run())
}

func self(t *testing.T, args ...string) *exec.Cmd {
	binary, err := os.Executable()
	must(t, err)
	return exec.CommandContext(t.Context(), binary, args...)
}

// kills is a few, unless BIVOUAC_KILLS asks for more.
func kills(t *testing.T) int {
	text := os.Getenv("BIVOUAC_KILLS")
	if text == "" {
		return 10
	}
	n, err := strconv.Atoi(text)
	must(t, err)
	return n
}

// runFor runs the program, and kills it if it is still running after a while.
func runFor(t *testing.T, while time.Duration, input string, args ...string) (printed string, took time.Duration, killed bool) {
	t.Helper()
	var out, complaints bytes.Buffer
	cmd := self(t, args...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = append(os.Environ(), asProgram+"=yes"), strings.NewReader(input), &out, &complaints
	must(t, cmd.Start())
	start := time.Now()
	timer := time.AfterFunc(while, func() { _ = cmd.Process.Kill() })
	err := cmd.Wait()
	if fired := !timer.Stop(); complaints.Len() > 0 || err != nil && !fired {
		t.Fatalf("the program failed by itself: %v\n%s", err, &complaints)
	}
	return out.String(), time.Since(start), err != nil
}

// reference plays actions undisturbed. For each count of them, it gives the
// campaign and how many bytes had been printed.
func reference(t *testing.T, start string, actions []string) (states []string, printed []int) {
	table := open(t, copyOf(t, start))
	states, printed = []string{dump(t, table)}, []int{0}
	var out strings.Builder
	for _, action := range actions {
		if (cli.Program{In: strings.NewReader(action), Out: &out, Err: t.Output()}).Run([]string{"do", table.Path()}) != cli.Done {
			t.Fatalf("%s was refused", action)
		}
		must(t, table.Refresh())
		states, printed = append(states, dump(t, table)), append(printed, out.Len())
	}
	return states, printed
}

func TestAKillLosesNothingShownAndHalfAppliesNothing(t *testing.T) {
	start, actions := saved(t), append(sampleScript(t, app.Games[0]), `{"do":"advance","days":3}`, longNote)
	input := strings.Join(actions, "\n")
	states, printed := reference(t, start, actions)
	_, whole, _ := runFor(t, time.Hour, input, "do", copyOf(t, start))
	var done, inWrite, unshown int
	for done < kills(t) {
		path := copyOf(t, start)
		out, took, killed := runFor(t, rand.N(whole), input, "do", path)
		if !killed {
			whole = took
			continue
		}
		if _, err := os.Stat(path + "-journal"); err == nil {
			inWrite++
		}
		shown, _ := slices.BinarySearch(printed, len(out))
		table := open(t, path)
		must(t, table.Check())
		kept := slices.Index(states, dump(t, table))
		if kept < shown || kept > 0 && printed[kept-1] > len(out) {
			t.Fatalf("%d actions were shown, and the file holds %d (-1 is no whole number of them)", shown, kept)
		}
		if unshown += kept - shown; kept > 0 {
			undo(t, table)
			wantDump(t, table, states[kept-1])
		}
		do(t, table, coin)
		must(t, errors.Join(table.Close(), os.Remove(path)))
		done++
	}
	t.Logf("%d kills: %d inside a write, %d between a commit and its printing", done, inWrite, unshown)
}

func TestAKillDuringCreateLeavesNoCampaignOrAWholeOne(t *testing.T) {
	args := func(path string) []string { return []string{"new", path, "--rules", "murdham"} }
	_, whole, _ := runFor(t, time.Hour, "", args(newPath(t))...)
	for range max(10, kills(t)/10) {
		path := newPath(t)
		runFor(t, rand.N(whole), "", args(path)...)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			must(t, create(t, path).Close())
		}
		table := open(t, path)
		must(t, errors.Join(table.Check(), table.Close()))
	}
}
