package summary_test

import (
	"fmt"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/export"
)

func TestMain(m *testing.M) {
	apptest.Seed(20)
	os.Exit(m.Run())
}

var publicActions = []string{
	`"watch"`, `"watch","all":"rest"`, `"watch","each":{"Ada":"forage"}`, `"advance","days":1`, `"advance","days":3`,
	`"damage","who":"Bram","amount":3`, `"condition","who":"Ada","name":"Soaked","watches":2`,
	`"note","text":"A crow follows.","secret":false`, `"give","coins":7`, `"buy","item":"ration","count":2`,
	`"place","name":"Oakby","settlement":true`, `"place","name":"Fen","drinkable":true,"fishing":true`,
	`"event","title":"Fair","repeat":"days","every":2,"cost":1,"secret":false`,
	`"start-session","title":"Onward"`, `"end-session","recap":"They lived."`,
	`"set-out","to":"Tower","legs":"2 hills by road"`, `"set-out","to":"Oakby","legs":"1 forest"`, `"travel-on"`, `"note","for":"Ada","text":"You dream."`,
	`"move","who":"Ada","coins":3`, `"watch","each":{"Bram":"other"}`,
	`"split","name":"Scouts","who":["Ada"],"share":false`, `"watch","party":"Scouts"`, `"join","party":"Scouts","to":"The party"`,
}

// secret is something that the GM does without touching a public value. It may be
// refused, as when there is nobody to remove, and then it does nothing.
type secret func(c campaign) error

func attempt(actions ...string) secret {
	return func(c campaign) error {
		for _, action := range actions {
			if err := c.try(action); err != nil {
				return err
			}
		}
		return nil
	}
}

func secrets(rules string, n int) []secret {
	spy := fmt.Sprint("Spy ", n)
	const provided = `,"coins":900,"items":{"ration":200,"water":200}`
	return []secret{
		attempt(`"note","text":"The widow lies."`),
		attempt(`"note","who":"Ada","text":"Ada is the heir."`),
		attempt(`"note","for":"Bram","text":"You are the heir."`),
		attempt(`"place","name":"Cave `+spy+`","visit":false`, `"route","from":"The wilderness","to":"Cave `+spy+`","legs":"90 by trail"`,
			`"route","from":"Oakby","to":"Cave `+spy+`","legs":"70"`),
		attempt(`"event","title":"Ambush","repeat":"days"`),
		attempt(`"event","title":"Fair","repeat":"days","every":2`),
		attempt(`"condition","who":"Bram","name":"Hobbled","secret":true`),
		attempt(`"condition","who":"Ada","name":"Cursed","watches":2,"secret":true`),
		attempt(`"condition","who":"Ada","name":"Marked"`, `"condition","who":"Ada","name":"Marked","secret":true,"permanent":true`),
		attempt(`"place","name":"Lair ` + spy + `","visit":false,"notes":"Bones"`),
		attempt(`"event","title":"Eclipse","surprise":true,"secret":false,"date":"1 Thaw 1300"`),
		attempt(`"give","who":"Bram","items":{"relic":1},"hidden":true`, `"move","who":"Bram","to":"Ada","items":{"relic":1}`),
		attempt(`"end-condition","who":"Bram","name":"Hobbled"`),
		attempt(`"give","who":"Ada","items":{"idol":1},"hidden":true`, `"give","who":"Ada","items":{"idol":-1},"hidden":true`),
		attempt(`"ability","who":"Ada","wit":-1,"hidden":true`, `"ability","who":"Ada","wit":1,"hidden":true`),
		attempt(person(rules, spy, provided+`,"secret":true`)),
		attempt(person(rules, spy, provided), `"edit","who":"`+spy+`","secret":true`),
		attempt(person(rules, spy, provided), `"edit","who":"`+spy+`","secret":true`, `"remove","who":"`+spy+`"`),
		attempt(person(rules, spy, `,"secret":true`), `"die","who":"`+spy+`"`),
		attempt(person(rules, spy, provided+`,"secret":true`), `"split","name":"Cabal","who":["`+spy+`"],"share":false`,
			`"note","party":"Cabal","text":"They plot.","secret":false`, `"join","party":"Cabal","to":"The party"`),
		attempt(person(rules, spy, provided+`,"secret":true`), `"split","name":"Cell `+spy+`","who":["`+spy+`"],"share":false`,
			`"watch","party":"Cell `+spy+`"`),
		func(c campaign) error {
			c.do(`"note","text":"Said too soon.","secret":false`).hideLast(app.Query{})
			return nil
		},
		func(c campaign) error {
			_, err := c.do(`"note","text":"Taken back.","secret":false`).Undo()
			return err
		},
	}
}

func TestSecretsChangeNoByteOfWhatPlayersGet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(app.Games).Draw(t, "game").Key
		const provided = `,"coins":400,"items":{"ration":100,"water":100}`
		setup := []string{`"party","shares":false`, person(rules, "Ada", provided), person(rules, "Bram", provided), `"give","coins":50`}
		open, sly := start(t, rules, setup...), start(t, rules, setup...)
		for i, action := range rapid.SliceOfN(rapid.SampledFrom(publicActions), 6, 16).Draw(t, "actions") {
			if (open.try(action) == nil) != (sly.try(action+`,"reason":"for my eyes"`) == nil) {
				t.Fatalf("only one campaign took %s", action)
			}
			choices := secrets(rules, i)
			_ = choices[rapid.Uint().Draw(t, "secret")%uint(len(choices))](sly)
		}
		for _, scope := range []app.Scope{{}, {All: true}, {Session: min(1, len(open.Campaign().Sessions))}, open.scopeFor("Ada"), {From: 500, To: 5000}} {
			if want, got := open.summary(scope), sly.summary(scope); !reflect.DeepEqual(want, got) {
				t.Fatalf("without secrets:\n%+v\nwith them:\n%+v", want, got)
			}
		}
		for _, format := range export.Formats {
			if open.export(app.Scope{All: true}, format) != sly.export(app.Scope{All: true}, format) {
				t.Fatalf("the %s files differ", format)
			}
		}
		if want, got := open.screen(), sly.screen(); !reflect.DeepEqual(want, got) {
			t.Fatalf("the screen without secrets:\n%+v\nwith them:\n%+v", want, got)
		}
	})
}

// The property proves nothing of a secret that is always refused.
func TestEverySecretIsCarriedOut(t *testing.T) {
	c := pair(t, `"place","name":"Oakby"`)
	for i := range secrets("murdham", 0) {
		if err := secrets("murdham", i)[i](c); err != nil {
			t.Errorf("secret %d: %v", i, err)
		}
	}
}
