package script_test

import (
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
	"bivouac/model/form"
)

func TestBadActionsAreRefusedWithTheirCause(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":2`)
	for _, c := range [][3]string{
		{`no action "fly"`, "fly", ""},
		{"colour: there is no such field", "note", `"text":"x","colour":"red"`},
		{"text: this is given twice", "note", `"text":"x","text":"y"`},
		{"amount: this is needed", "heal", `"who":"Ivo"`},
		{"isn't a whole number", "heal", `"who":"Ivo","amount":1.5`},
		{"not a list", "heal", `"who":"Ivo","amount":[1]`},
		{`nobody is called "Eve"; the roster has Ivo`, "heal", `"who":"Eve","amount":1`},
		{`no party is called "Others"`, "watch", `"party":"Others"`},
		{"already someone called Ivo", "add", `"name":" ivo ","str":1,"agi":1,"wit":1`},
		{"name: this can't be empty", "add", `"name":"","str":1,"agi":1,"wit":1`},
		{"wit: this can't be empty", "add", `"name":"Eve","str":1,"agi":1`},
		{"outside the range 0 to 5", "add", `"name":"Eve","str":5,"agi":1,"wit":1,"health":6`},
		{"less than nothing", "add", `"name":"Eve","str":5,"agi":1,"wit":1,"coins":-1`},
		{"Ivo has 2ʂ, not 2¼ʂ", "give", `"who":"Ivo","coins":-2.25`},
		{"counted to ¼ʂ", "give", `"coins":0.1`},
		{"has 0 water, not 1", "give", `"items":{"water":-1}`},
		{`no activity "sleep"`, "watch", `"all":"sleep"`},
		{"choose: there is no such field", "watch", `"all":{"activity":"rest","choose":"hp"}`},
		{"lodeg: there is no such field", "watch", `"all":{"activity":"rest","lodeg":false},"each":{"Ivo":"rest"}`},
		{`nobody is called "Eve"`, "watch", `"each":{"Eve":"rest"}`},
		{"ivo: this is given twice", "watch", `"each":{"Ivo":"rest","ivo":"travel"}`},
		{"too few dice", "watch", `"all":"forage","dice":[]`},
		{"too many dice", "watch", `"all":"travel","dice":[1]`},
		{"a d8 can't show 9", "watch", `"all":"forage","dice":[9]`},
		{"no die shows 0", "watch", `"all":"forage","dice":[0]`},
		{"takes a list", "watch", `"all":"forage","dice":3`},
	} {
		g.Refuse(c[0], c[1], c[2])
	}
	for line, cause := range map[string]string{`{"do":`: "isn't JSON", `["watch"]`: "JSON object", `{}`: "do: this is needed"} {
		if _, err := script.ParseAction(g.Campaign(), []byte(line)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", line, err, cause)
		}
	}
}

func TestAnActionThatChangesNothingIsStillAStepOfUndo(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Do("give", `"who":"Ivo","coins":5`)
	g.Do("heal", `"who":"Ivo","amount":3`)
	g.Back()
	g.Want("Ivo", "coins=5")
}

func TestNumbersAreReadInAnyOfJSONsForms(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Do("Give", `"coins":1.2005E+03,"items":{"ration":1e1}`)
	g.Do("give", `"coins":2.250`)
	g.Want(apptest.Stock, "coins=1202¾, ration=10")
}

func TestNullDiceLeaveTheRollingToBivouac(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Roll("watch", `"all":"forage","dice":null`)
	g.Want("Ivo", "watch=2")
}

func TestEverySampleCampaignPlaysAndIsSound(t *testing.T) {
	for _, game := range app.Games {
		table, err := script.CreateSample(t.TempDir()+"/sample"+app.Extension, app.Setup{Game: game})
		if err != nil {
			t.Fatalf("%s: %v", game.Key, err)
		}
		if err := table.Check(); err != nil {
			t.Errorf("%s: %v", game.Key, err)
		}
		if err := table.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatIsPastALimitIsRefusedByName(t *testing.T) {
	g := apptest.New(t, "fatigue")
	for action, want := range map[string]string{
		`{"do":"add","name":"Ada","max_hp":9,"hd":"9999999d9999999"}`:                 "100 dice",
		`{"do":"advance","days":1000000000}`:                                          "1 to 3660",
		`{"do":"advance","weeks":3660}`:                                               "3660 days at most",
		`{"do":"note","text":"` + strings.Repeat("x", form.MaxProse+1) + `"}`:         "the limit is 10000",
		`{"do":"place","name":"` + strings.Repeat("x", form.MaxLine+1) + `"}`:         "the limit is 120",
		`{"do":"note","text":"` + strings.Repeat("x", script.MaxAction) + `"}`:        "2 MB at most",
		`{"do":"note","text":` + strings.Repeat("[", script.MaxAction/2) + `"deep"]}`: "isn't JSON",
	} {
		err := script.Run(g.Table, strings.NewReader(action), func([]app.Entry) error { return nil })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %.200v, want %q", action, err, want)
		}
	}
}
