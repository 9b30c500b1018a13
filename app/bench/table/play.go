package main

import (
	"os"
	"path/filepath"
	"time"

	"bivouac/app"
	"bivouac/app/bench"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/persistence"
)

// play times what is done all evening, in a new campaign and in an old one.
func play(folder string) {
	const rounds = 301
	fresh, old := seat(bench.New, folder), seat(bench.Decade, folder)
	db := bench.Must(persistence.Connect(bareFile(folder)))
	bench.Must(db.Exec("CREATE TABLE row (id INTEGER PRIMARY KEY, text TEXT)"))
	insert := bench.Must(db.Prepare("INSERT INTO row (text) VALUES (?1), (?1), (?1)"))
	bare := func() time.Duration { return bench.Time(func() { bench.Must(insert.Exec("Ada ate 1 ration.")) }) }

	watches := bench.Race(rounds, bare, fresh.watch, old.watch)
	undos := bench.Race(rounds, fresh.undo, old.undo)
	opens := bench.Race(rounds/5, fresh.open, old.open)
	bench.Heading("Against a bare three-row commit")
	bench.Row("a watch for six, previewed and saved", watches[1], watches[0], 3)
	bench.Row("the same in the ten-year campaign", watches[2], watches[0], 3)
	bench.Heading("Ten-year campaign against a new one")
	bench.Row("opening", opens[1], opens[0], bench.NoTarget)
	bench.Row("a watch", watches[2], watches[1], 1.2)
	bench.Row("an undo", undos[1], undos[0], 1.2)
	for _, closer := range []func() error{insert.Close, db.Close, fresh.Close, old.Close} {
		bench.Check(closer())
	}
}

func bareFile(folder string) string {
	path := filepath.Join(folder, "bare.db")
	bench.Check(os.WriteFile(path, nil, 0o600))
	return path
}

// seated is a campaign whose first party has supplies enough.
type seated struct{ *app.Table }

func seat(size bench.Size, folder string) seated {
	table := bench.Must(app.Open(bench.Must(size.CopyInto(folder))))
	bench.Check(bench.Do(table, bench.Provision))
	return seated{table}
}

// watch plays as the window does: again, if the dice raise a choice.
func (s seated) watch() time.Duration {
	return bench.Time(func() {
		draft := s.Draft(model.ID{}, &command.Watch{})
		for draft.Update(); !bench.Must(draft.Play()); {
		}
	})
}

func (s seated) undo() time.Duration { return bench.Time(func() { bench.Must(s.Undo()) }) }

func (s seated) open() time.Duration {
	return bench.Time(func() { bench.Check(bench.Must(app.Open(s.Path())).Close()) })
}
