package summary_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
	importer "bivouac/app/importer/calendar"
	"bivouac/model"
	"bivouac/model/calendar"
)

// shown is everything that the players are given.
func (c campaign) shown() string {
	return c.export(app.Scope{All: true}, export.Text) + fmt.Sprint(c.summary(app.Scope{}), c.screen())
}

func expect(t *testing.T, text string, has, lacks []string) {
	t.Helper()
	for _, want := range has {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
	for _, secret := range lacks {
		if strings.Contains(strings.ToLower(text), strings.ToLower(secret)) {
			t.Errorf("%q shows in:\n%s", secret, text)
		}
	}
}

func only(kind model.FactKind) app.Query { return app.Query{Kinds: []model.FactKind{kind}} }

func TestASecretsEffectShowsWithoutItsCause(t *testing.T) {
	c := pair(t, `"ability","who":"Ada","str":-2,"cause":"vampire","hidden":true`, `"ability","who":"Bram","agi":-1,"cause":"wight"`,
		`"event","title":"Blackmail","cost":30`, `"advance","days":2`, `"die","who":"Bram","cause":"poison","hidden":true`)
	expect(t, c.shown(), []string{"STR 10 of 12", "Needs: A full rest: 64ʂ.", "70ʂ", "Fallen: Bram"},
		[]string{"vampire", "wight", "blackmail", "30ʂ", "poison", "Ada lost"})
}

func TestAnEntryHiddenLaterTakesItsEchoesWithIt(t *testing.T) {
	c := pair(t, `"event","title":"Tribute","cost":30,"secret":false`, `"advance","days":2`).hideLast(only(model.Occurred))
	c.do(`"place","name":"Moor"`, `"place","name":"Lair"`, `"watch","all":"forage"`).hideLast(only(model.Arrived))
	expect(t, c.shown(), []string{"70ʂ", "Place: Moor"}, []string{"Tribute", "30ʂ", "Lair"})
}

func TestAnEventMadeSecretLeavesThePastToo(t *testing.T) {
	c := pair(t, `"event","title":"Coven","secret":false`, `"advance","days":2`)
	expect(t, c.shown(), []string{"Coven"}, nil)
	expect(t, c.do(`"event","number":1,"secret":true`).shown(), nil, []string{"Coven"})
}

func TestAPlaceShowsOnlyItsName(t *testing.T) {
	c := pair(t, `"place","name":"Moor","terrain":"cursed heath","desolate":true`, `"watch","all":"forage"`)
	expect(t, c.shown(), []string{"Moor"}, []string{"heath", "desolate"})
}

func TestARevealedCharacterBringsNoPast(t *testing.T) {
	c := pair(t, person("murdham", "Zed", `,"secret":true`), `"damage","who":"Zed","amount":2`, `"advance","days":1`)
	if _, err := c.Summary(t.Context(), c.scopeFor("Zed"), nil); err == nil {
		t.Error("a secret character got a summary")
	}
	expect(t, c.shown(), []string{"for 2 mouths"}, []string{"Zed"})
	expect(t, c.do(`"edit","who":"Zed","secret":false`).shown(), []string{"Zed", "Used up: 2 rations"}, []string{"10 at the lowest", "Zed joined"})
}

func TestASecretMoonStaysDark(t *testing.T) {
	cal := importer.Presets()[0]
	def := cal.Calendar.Definition()
	def.Moons = append([]calendar.Moon{{Name: "Nemesis", Cycle: 13, Secret: true}}, def.Moons...)
	var err error
	cal.Calendar, err = calendar.New(def)
	check(t, err)
	c := startWith(t, app.Setup{Name: "Test", Game: app.Games[0], Calendar: &cal})
	c.do(`"event","title":"Spring tide","repeat":"moon 1 phase 1","secret":false`)
	expect(t, c.shown(), []string{"Spring tide", def.Moons[1].Name}, []string{"Nemesis"})
}

func TestOnePartySeesNothingOfAnothersEvening(t *testing.T) {
	c := pair(t, `"start-session","title":"Together"`, `"split","name":"Scouts","who":["Bram"]`, `"advance","days":1`,
		`"start-session","title":"The heist"`, `"place","party":"Scouts","name":"Vault"`, `"watch","party":"Scouts"`,
		`"end-session","recap":"They took the crown."`)
	lacks := []string{"heist", "crown", "Vault"}
	expect(t, c.shown()+c.export(app.Scope{Session: 2}, export.Text), nil, lacks)
	if got := c.summary(app.Scope{}).Title; got != "Together" {
		t.Errorf("the latest session of their own is %q", got)
	}
	expect(t, c.export(app.Scope{Party: c.Campaign().Parties[1].ID}, export.Text), lacks, []string{"Ada"})
}

func TestASessionOfSecretsLooksLikeAnEmptyOne(t *testing.T) {
	empty := pair(t, `"advance","days":1`, `"start-session"`).export(app.Scope{}, export.HTML)
	if sly := pair(t, `"advance","days":1`, `"start-session"`, `"note","text":"Plots"`).export(app.Scope{}, export.HTML); sly != empty {
		t.Errorf("they differ:\n%s", sly)
	}
}

func TestTheScreenShowsTheLastPublicLines(t *testing.T) {
	c := pair(t, `"advance","days":9`, `"condition","who":"Ada","name":"Sick"`, `"note","text":"Plots"`)
	var got []string
	for _, line := range c.screen().Recent {
		got = append(got, line.Label+": "+line.Text)
	}
	if want := []string{"21–22 Harvest: Travelled.", "23 Harvest: Ada: Sick."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRenamingASettlementLeavesItsPastDaysAsTheyWereTold(t *testing.T) {
	c := pair(t, `"place","name":"Twon","settlement":true`, `"place","name":"Town","renames":"Twon"`, `"advance","days":2`)
	want := c.story(app.Scope{})
	c.do(`"place","name":"Ashes","renames":"Town","settlement":false`)
	if got := c.story(app.Scope{}); !slices.Equal(got, want) || !strings.Contains(got[1], "Stayed in Town") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASecretCompanionChangesNoPurchaseShareOrPast(t *testing.T) {
	play := func(spy ...string) string {
		return pair(t, `"place","name":"Town","settlement":true`, `"give","coins":900`).do(spy...).do(`"stock-up","days":30`,
			`"split","name":"Scouts","who":["Bram"]`, `"note","party":"Scouts","text":"Bram found a cave","secret":false`).
			do(`"join","party":"Scouts","to":"The party","who":["Bram"]`).story(app.Scope{})[0]
	}
	if open, sly := play(), play(person("murdham", "Spy", `,"secret":true,"owner":"Bram"`)); open != sly {
		t.Errorf("without a spy: %s\nwith one: %s", open, sly)
	}
	c := pair(t, `"split","name":"Scouts","who":["Bram"]`, `"note","party":"Scouts","text":"Bram found a cave","secret":false`,
		person("murdham", "Spy", `,"secret":true,"party":"Scouts"`), `"join","party":"Scouts","to":"The party","who":["Bram"]`)
	expect(t, c.shown(), []string{"found a cave", "40 rations"}, []string{"Spy"})
}

func TestAnActionThatThePlayersWouldSeeAnywayRefusesToBeHidden(t *testing.T) {
	c := pair(t, `"place","name":"Town"`, `"start-session"`, person("murdham", "Spy", `,"hidden":true`))
	for _, action := range []string{`"edit","who":"Ada","role":"Ghoul"`, `"place","name":"Nest","renames":"Town"`, `"end-session","recap":"Woe"`, `"retire","who":"Ada"`} {
		if err := c.try(action + `,"hidden":true`); err == nil || !strings.Contains(err.Error(), "can't be kept from the players") {
			t.Errorf("%s: %v", action, err)
		}
	}
	expect(t, c.do(`"edit","who":"Spy","role":"Ghoul","hidden":true`).shown(), nil, []string{"Spy", "Ghoul"})
}

func TestOnlyADeliberateRevealLiftsASecret(t *testing.T) {
	c := pair(t, `"condition","who":"Ada","name":"Cursed","secret":true,"days":2`, `"condition","who":"Ada","name":"Cursed","days":5`)
	expect(t, c.shown(), nil, []string{"Cursed"})
	expect(t, c.do(`"condition","who":"Ada","name":"Cursed","secret":false`).shown(), []string{"Cursed (5 days)"}, nil)
}

func TestAPublicReasonGoesWithWhatItExplains(t *testing.T) {
	const told = `,"public_reason":true,"reason":`
	c := pair(t, `"damage","who":"Ada","amount":1`+told+`"a wasp"`, `"condition","who":"Bram","name":"Cursed"`+told+`"the witch"`,
		`"give","coins":5,"hidden":true`+told+`"a bribe"`)
	expect(t, c.shown(), []string{"a wasp", "the witch"}, []string{"bribe"})
	c.hideLast(only(model.Changed)).do(`"condition","who":"Bram","name":"Cursed","secret":true`)
	expect(t, c.shown(), nil, []string{"wasp", "witch"})
}

func TestANoteForOnePlayerIsInTheirFileAlone(t *testing.T) {
	c := pair(t, `"start-session"`, `"give","who":"Ada","items":{"lute":1}`, `"note","for":"Ada","text":"You are the heir."`, `"end-session"`,
		`"note","for":"Ada","text":"You dream of it."`, `"start-session"`, `"note","for":"Ada","text":"A letter comes."`)
	own := app.Scope{For: c.scopeFor("Ada").For, Session: 1}
	expect(t, c.export(own, export.Text), []string{"FOR ADA ALONE", "the heir", "dream", "ADA'S SHEET\n- Health: 12 of 12", "Pack: 1 lute"}, []string{"letter"})
	own.Overlooked = true
	expect(t, c.shown()+c.export(c.scopeFor("Bram"), export.Text)+c.export(own, export.Text), nil, []string{"heir", "dream", "letter", "alone"})
	if err := c.try(`"note","for":"Ada","text":"Hello","secret":false`); err == nil {
		t.Error("a public note was taken as one player's alone")
	}
}
