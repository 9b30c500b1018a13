package ui

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// crashed logs a bug in a view or an export, and tells the GM once. The campaign
// is untouched: only a finished action ever reaches its file.
func (p *Program) crashed(win *w.Window, problem any, stack []byte) {
	what := fmt.Sprint(problem)
	if p.bugs[what] {
		return
	}
	p.bugs[what] = true
	report := fmt.Sprintf("%s: %s\n%s\n", time.Now().Format(time.RFC3339), what, stack)
	log.Print(report)
	where := "The details are in " + p.logPath() + "."
	if err := appendTo(p.logPath(), report); err != nil {
		where = "The details couldn't be logged: " + err.Error() + "."
	}
	if p.shell != nil {
		p.shell.Retreat()
	}
	forms.Tell(win, "Something went wrong in Bivouac", "Your campaign is safe, and you can play on. The fault was: "+what+". "+where)
}

func (p *Program) logPath() string {
	return filepath.Join(p.fyne.Storage().RootURI().Path(), "bivouac.log")
}

func appendTo(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
