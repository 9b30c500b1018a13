package persistence_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
)

func TestASessionAddsLittleToAFileWithManyEventsAndItsMomentsImportBack(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ada", "")
	for n := range 300 {
		g.Do("event", fmt.Sprintf(`"title":"Fair %d","date":"1 Thaw %d"`, n, 1300+n))
	}
	attached := func() int {
		_, attachments, _ := strings.Cut(dump(t, g.Table), `"attachments"`)
		attachments, _, _ = strings.Cut(attachments, "\n]")
		return len(attachments)
	}
	g.Do("start-session", "")
	first := attached()
	for range 10 {
		g.Do("damage", `"who":"Ada","amount":1`)
		g.Do("heal", `"who":"Ada","amount":1`)
		g.Do("give", `"coins":1`)
		g.Do("start-session", "")
	}
	if each := (attached() - first) / 10; first == 0 || each > first/8 {
		t.Errorf("the first moment takes %d bytes, and each later session %d", first, each)
	}
	exported, imported := newPath(t)+".json", newPath(t)
	write(t, exported, []byte(dump(t, g.Table)))
	must(t, app.ImportJSON(imported, exported))
	wantDump(t, open(t, imported), dump(t, g.Table))
}
