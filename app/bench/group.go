package bench

import (
	"os"
	"slices"

	"bivouac/app/disk"
)

// Groups are the parts of a benchmark. Each is run in a scratch folder, which also takes its backups.
type Groups []struct {
	Name string
	Run  func(folder string)
}

// Run runs the groups that are named or, if none is, all of them.
func (groups Groups) Run(names []string) {
	for _, group := range groups {
		if len(names) == 0 || slices.Contains(names, group.Name) {
			inScratch(group.Run)
		}
	}
}

func inScratch(run func(folder string)) {
	folder := Must(os.MkdirTemp("", "bivouac-bench"))
	defer func() { Check(os.RemoveAll(folder)) }()
	Check(os.Setenv(disk.BackupsVariable, folder))
	run(folder)
}
