package summary_test

import (
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
)

const (
	oakby   = `"place","name":"Oakby","settlement":true`
	delvers = `"split","name":"Delvers","who":["Bram","Cora","Wick"],"share":false`
	rejoin  = `"join","party":"Delvers","to":"The party"`
)

// company is Ada, Bram, Cora and Wick in Murdham, each with money and supplies of their own.
func company(t tester, actions ...string) campaign {
	t.Helper()
	c := start(t, "murdham")
	for _, name := range []string{"Ada", "Bram", "Cora", "Wick"} {
		c.do(person("murdham", name, `,"coins":100,"items":{"ration":9,"water":9}`))
	}
	return c.do(`"start-session"`).do(actions...)
}

func TestACompanysStory(t *testing.T) {
	for name, test := range map[string]struct {
		reader        string
		actions, want []string
	}{
		"one who moves with others sees one move": {
			"Cora",
			[]string{delvers, `"watch","party":"Delvers"`, `"watch"`, rejoin},
			[]string{"14 Harvest: Bram, Cora and Wick left for Delvers. Bram, Cora and Wick left for The party."},
		},
		"one who stays sees them go and come": {
			"Ada",
			[]string{delvers, `"watch","party":"Delvers"`, `"watch","all":"other"`, rejoin},
			[]string{"14 Harvest: Bram, Cora and Wick left for Delvers. Bram, Cora and Wick came over from Delvers."},
		},
		"each party's days fold by themselves": {
			"",
			[]string{oakby, delvers, `"place","party":"Delvers","name":"Fen"`, `"advance","party":"Delvers","days":4`, `"advance","days":4`, rejoin},
			[]string{
				"14 Harvest: Began at Oakby. Bram, Cora and Wick left for Delvers.", "14 Harvest (Delvers): Reached Fen.",
				"15–17 Harvest (Delvers): Travelled.", "15–17 Harvest: Stayed in Oakby.", "18 Harvest: Bram, Cora and Wick came over from Delvers.",
			},
		},
		"one who can't pay is named": {
			"",
			[]string{oakby, `"give","who":"Wick","coins":-100,"hidden":true`, `"advance","days":1`},
			[]string{"14 Harvest: Began at Oakby. Wick couldn't pay 4ʂ for lodging."},
		},
		"what all suffer is told once": {
			"Wick",
			[]string{`"watch"`, `"watch"`, `"watch","all":"travel"`},
			[]string{"14 Harvest: Ada, Bram, Cora and Wick pushed on without rest."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, scope := company(t, test.actions...), app.Scope{}
			if test.reader != "" {
				scope.For = c.scopeFor(test.reader).For
			}
			if got := c.story(scope); !slices.Equal(got, test.want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(test.want, "\n"))
			}
		})
	}
}

func TestACharacterIsChargedOnlyWhatLeftTheirPurse(t *testing.T) {
	c := company(t, `"move","who":"Wick","coins":10`, `"move","who":"Ada","coins":30`, `"buy","item":"ration","count":10`, oakby, `"advance","days":1`)
	expect(t, c.export(c.scopeFor("Wick"), export.Text), []string{
		"- Wick spent: 4ʂ on lodging\n- Wick handed over: 10ʂ\n- The party spent: 40ʂ on supplies\n",
	}, []string{"30ʂ"})
}

func TestACharacterSeesTheOthersForageAndRest(t *testing.T) {
	c := company(t, `"watch","each":{"Ada":"forage"}`, oakby, `"full-rest","who":["Bram","Cora"]`)
	expect(t, c.export(c.scopeFor("Wick"), export.Text), []string{
		"FORAGING\n- Ada: ", "Bram and Cora began a full rest.", "Stayed in Oakby.", "Bram and Cora finished a full rest.",
	}, nil)
}

func TestASecretMoveIntoATownStaysSecret(t *testing.T) {
	c := company(t, `"place","name":"Moor"`, `"watch"`, `"place","name":"Lair","settlement":true,"hidden":true`, `"advance","days":2`,
		delvers, `"watch","party":"Delvers"`)
	expect(t, c.shown()+c.export(c.scopeFor("Wick"), export.Text), []string{"for Wick", "Place: Moor"}, []string{"Lair"})
}
