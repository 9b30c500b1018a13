package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"bivouac/app/cli"
)

const addIvo = `{"do":"add","name":"Ivo","str":9,"agi":8,"wit":7,"coins":1.25,"items":{"ration":1,"dubious ration":2}}`

type result struct {
	status   int
	out, err string
}

func call(in string, args ...string) result {
	var out, err strings.Builder
	noWindow := func(string) error { return nil }
	status := cli.Program{In: strings.NewReader(in), Out: &out, Err: &err, Window: noWindow}.Run(args)
	return result{status, out.String(), err.String()}
}

func succeed(t *testing.T, in, args string) string {
	t.Helper()
	r := call(in, strings.Fields(args)...)
	if r.status != cli.Done {
		t.Fatalf("%s: %+v", args, r)
	}
	return r.out
}

// begin works in an empty folder, with a campaign c and any other files.
func begin(t *testing.T, rules string, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	succeed(t, "", "new c --rules "+rules)
	for name, text := range files {
		write(t, name, text)
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in:\n%s", part, text)
		}
	}
}

func TestWrongUsageIsTwoAndARefusalIsOne(t *testing.T) {
	begin(t, "murdham", map[string]string{"bad.toml": "\nlodging.night = -1", "letter": "Dear all"})
	for args, want := range map[string]result{
		"new d":                 {status: cli.WrongUsage, err: "rules"},
		"new d --rules chess":   {status: cli.WrongUsage, err: "murdham, fatigue, combined"},
		"show":                  {status: cli.WrongUsage, err: "--help"},
		"show c --colour":       {status: cli.WrongUsage, err: "--colour"},
		"date c --plus soon":    {status: cli.WrongUsage, err: "soon"},
		"shew c":                {status: cli.WrongUsage, err: "--help"},
		"shew":                  {status: cli.WrongUsage, err: "neither a subcommand nor a file"},
		"new c --rules fatigue": {status: cli.Refused, err: "can't make c"},
		"show d":                {status: cli.Refused, err: "can't open d"},
		"check letter":          {status: cli.Refused, err: "can't open letter"},
		"show c --party Others": {status: cli.Refused, err: "no party is called"},
		"do c missing.jsonl":    {status: cli.Refused, err: "missing.jsonl"},
		"journal c --who Eve":   {status: cli.Refused, err: "nobody is called"},
		"undo c":                {status: cli.Refused, err: "nothing"},
		"redo c":                {status: cli.Refused, err: "nothing"},

		"rules c --import bad.toml":                    {status: cli.Refused, err: "bad.toml: line 2"},
		"new d --rules murdham --house-rules bad.toml": {status: cli.Refused, err: "line 2"},
	} {
		if got := call("", strings.Fields(args)...); got.status != want.status || got.out != "" || !strings.Contains(got.err, want.err) {
			t.Errorf("%s: got %+v, want %+v", args, got, want)
		}
	}
	if _, err := os.Stat("d"); err == nil {
		t.Error("a refused campaign was made")
	}
}

func TestDoStopsAtTheFirstRefusalAndKeepsWhatCameBefore(t *testing.T) {
	begin(t, "murdham", nil)
	r := call(addIvo+"\n\n"+`{"do":"heal","who":"Eve","amount":1}`+"\n"+`{"do":"watch"}`, "do", "c", "-")
	if r.status != cli.Refused {
		t.Errorf("%+v", r)
	}
	wantParts(t, r.out, "Ivo joined the party.")
	wantParts(t, r.err, "line 3: who: nobody is called")
	wantParts(t, succeed(t, "", "show c"), "Day 1, morning", "Ivo: Health 9 of 9, STR 9", "Carries: 1¼ʂ, 1 ration, 2 dubious rations")
}

func TestEachLineOfAFileSavedOnWindowsIsAStepOfUndo(t *testing.T) {
	begin(t, "murdham", map[string]string{"actions": "\ufeff" + addIvo + "\r\n" + `{"do":"watch"}` + "\r\n"})
	succeed(t, "", "do c actions")
	wantParts(t, succeed(t, "", "undo c")+succeed(t, "", "undo c")+succeed(t, "", "redo c")+succeed(t, "", "check c"),
		"Undid travel.\nUndid adding Ivo.\nRedid adding Ivo.\nc is sound.")
}

func TestShowAsJSONHasEachRuleSetsFields(t *testing.T) {
	compact := func(args string) string { return strings.Join(strings.Fields(succeed(t, "", args)), "") }
	begin(t, "murdham", nil)
	wantParts(t, compact("show c --json"), `"day":1,"watch":1`, `"coins":0,"items":{},"characters":[]`)
	succeed(t, addIvo+"\n"+`{"do":"die","who":"Ivo"}`, "do c")
	wantParts(t, compact("show c --json"), `"name":"Ivo"`, `"alive":false`, `"coins":1.25,"items":{"ration":3},"conditions":[]`,
		`"str":9,"agi":8,"wit":7,"health":0,"max_health":9,"omens":2`)
	succeed(t, "", "new f --rules fatigue")
	succeed(t, `{"do":"add","name":"Pim","max_hp":9}`+"\n"+`{"do":"wound","who":"Pim","severity":"minor"}`, "do f")
	wantParts(t, compact("show f --json"), `"hp":7,"max_hp":7,"fatigue":0,"strain":0`, `"wounds":["minor"]`)
}

func TestASeedReproducesAGame(t *testing.T) {
	begin(t, "murdham", nil)
	play := func(file, seed string) string {
		succeed(t, "", "new "+file+" --rules murdham --seed "+seed)
		return succeed(t, addIvo+strings.Repeat("\n"+`{"do":"watch","all":"forage"}`, 7), "do "+file)
	}
	if first := play("x", "0"); first != play("y", "0") || first == play("z", "1") {
		t.Errorf("the seed doesn't decide the game:\n%s", first)
	}
}

func TestDateAndCalendar(t *testing.T) {
	begin(t, "fatigue", nil)
	succeed(t, "", "calendar c --import gregorian")
	var date struct {
		Year, Day      int
		Month, Weekday string
	}
	err := json.Unmarshal([]byte(succeed(t, "", "date c --plus 59 --json")), &date)
	if err != nil || date.Year != 2000 || date.Month != "February" || date.Day != 29 || date.Weekday != "Tuesday" {
		t.Errorf("%+v, %v", date, err)
	}
	succeed(t, `{"do":"event","title":"Fair","date":"3 May 2000"}`, "do c")
	wantParts(t, succeed(t, "", "calendar c"), "1. Fair: ", "3 May 2000, morning")
}

func TestExportedHouseRulesStartAnotherCampaign(t *testing.T) {
	begin(t, "combined", map[string]string{"ours.toml": "check.target = 12"})
	wantParts(t, succeed(t, "", "rules c --import ours.toml"), "The target of a check: 12, was 10.")
	exported := succeed(t, "", "rules c")
	if err := os.WriteFile("all.toml", []byte(exported), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, "", "new d --rules combined --house-rules all.toml")
	if again := succeed(t, "", "rules d"); again != exported {
		t.Errorf("got:\n%s", again)
	}
}

func TestTheJournalIsFilteredByCharacterDayAndWords(t *testing.T) {
	begin(t, "murdham", nil)
	succeed(t, addIvo+"\n"+`{"do":"wait","minutes":1440}`+"\n"+`{"do":"note","who":"Ivo","text":"Rêve"}`+"\n"+`{"do":"note","text":"Rain"}`, "do c")
	for _, flags := range []string{"--who ivo --from 2", "--search reve"} {
		if out := succeed(t, "", "journal c "+flags); strings.Count(out, "\n") != 1 || !strings.HasSuffix(out, "Day 2, morning: Rêve [secret]\n") {
			t.Errorf("%s:\n%s", flags, out)
		}
	}
	if out := succeed(t, "", "journal c --to 1"); strings.Contains(out, "Day 2") {
		t.Errorf("up to day 1:\n%s", out)
	}
}
