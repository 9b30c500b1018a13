//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"bivouac/app/bench"
	"bivouac/ui/bench/probe"
)

// program is a probed window's executable. Each is a binary of its own, so that
// the baseline carries none of Bivouac's start-up or size.
type program string

func build(folder, name string) program {
	path := filepath.Join(folder, name)
	compiler := exec.Command("go", "build", "-o", path, "bivouac/ui/bench/"+name)
	compiler.Stderr = os.Stderr
	bench.Check(compiler.Run())
	return program(path)
}

// run runs a script, with settings of its own in place of the user's.
func (p program) run(script string, args ...string) (all readings) {
	command := exec.Command(string(p), append([]string{script}, args...)...)
	command.Env, command.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+filepath.Dir(string(p))), os.Stderr
	for line := range bytes.Lines(bench.Must(command.Output())) {
		var r probe.Reading
		bench.Check(json.Unmarshal(line, &r))
		all = append(all, r)
	}
	return all
}

type readings []probe.Reading

// names are in the order that they were first read.
func (rs readings) names() (names []string) {
	for _, r := range rs {
		if !slices.Contains(names, r.Name) {
			names = append(names, r.Name)
		}
	}
	return names
}

func (rs readings) values(name string) (values []int64) {
	for _, r := range rs {
		if r.Name == name {
			values = append(values, r.Value)
		}
	}
	return values
}

func (rs readings) median(name string) int64 { return bench.Median(rs.values(name)) }
