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
			[]string{"Day 1: Bram, Cora and Wick split off as Delvers. Delvers travelled. Bram, Cora and Wick rejoined the main party."},
		},
		"one who stays sees them go and come": {
			"Ada",
			[]string{delvers, `"watch","party":"Delvers"`, `"watch","all":"other"`, rejoin},
			[]string{"Day 1: Bram, Cora and Wick split off as Delvers. The party saw to other matters. Bram, Cora and Wick rejoined the party."},
		},
		"a fold comes after the days that it spans, and a town is stayed in": {
			"",
			[]string{
				oakby, delvers, `"place","party":"Delvers","name":"Fen"`, `"advance","party":"Delvers","days":2`,
				`"place","party":"Delvers","name":"Moor"`, `"advance","party":"Delvers","days":2`, `"advance","days":4`, rejoin,
			},
			[]string{
				"Day 1: The party began at Oakby. Bram, Cora and Wick split off as Delvers. The party took lodgings. 4ʂ for lodging.",
				"Day 1, apart: Delvers travelled to Fen and camped. 3 rations eaten and 3 water drunk.",
				"Day 2, apart: Delvers travelled and camped. 3 rations eaten and 3 water drunk.",
				"Day 3, apart: Delvers travelled to Moor and camped. 3 rations eaten and 3 water drunk.",
				"Day 4, apart: Delvers travelled and camped. 3 rations eaten and 3 water drunk.",
				"Days 2–4, meanwhile: The party stayed in Oakby and took lodgings. 12ʂ for lodging.",
				"Day 5: Bram, Cora and Wick rejoined the party.",
			},
		},
		"leaving a town is travel": {
			"",
			[]string{oakby, `"watch","all":"travel"`, `"watch","all":"travel"`, `"place","name":"Fen"`},
			[]string{"Day 1: The party began at Oakby and travelled to Fen."},
		},
		"travel that leads nowhere from a town is a stay": {
			"",
			[]string{oakby, `"advance","days":1`, `"watch","all":"travel"`},
			[]string{"Day 1: The party began at Oakby and took lodgings. 16ʂ for lodging.", "Day 2: The party stayed in Oakby."},
		},
		"one who stands guard doesn't camp": {
			"Wick",
			[]string{`"watch"`, `"watch"`, `"watch","each":{"Ada":"other"}`},
			[]string{"Day 1: The party travelled and camped, though Ada stayed up. Ada pushed on without rest. Wick ate 1 ration and drank 1 water."},
		},
		"one who can't pay doesn't lodge": {
			"",
			[]string{oakby, `"give","who":"Wick","coins":-100,"hidden":true`, `"advance","days":1`},
			[]string{"Day 1: The party began at Oakby and took lodgings, though Wick camped. Wick couldn't pay for lodging. " +
				"1 ration eaten and 1 water drunk; 12ʂ for lodging."},
		},
		"what all suffer is told once": {
			"Wick",
			[]string{`"watch"`, `"watch"`, `"watch","all":"travel"`},
			[]string{"Day 1: The party travelled and marched on through the night. Everyone pushed on without rest. " +
				"Wick lost 1 STR, 1 health, 1 AGI and 1 WIT."},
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
		"Wick paid 4ʂ for lodging.",
		"Wick spent: 4ʂ on lodging.\nWick handed over: 10ʂ to the party's purse.\nThe party spent: 40ʂ on supplies.",
	}, []string{"30ʂ"})
}

func TestACharacterSeesTheOthersForageAndRest(t *testing.T) {
	c := company(t, `"watch","each":{"Ada":"forage"}`, oakby, `"full-rest","who":["Bram","Cora"]`)
	expect(t, c.export(c.scopeFor("Wick"), export.Text), []string{
		"FORAGING\nAda: ", "Bram and Cora began a full rest.", "stayed in Oakby, where Bram and Cora rested.", "Bram and Cora finished a full rest.",
	}, nil)
}

func TestANightOfTwoWatchesIsOneLodging(t *testing.T) {
	c := start(t, "combined", person("combined", "Ada", `,"coins":20`), `"start-session"`, oakby, `"advance","days":3`)
	want := []string{
		"Day 1: The party began at Oakby and took lodgings. 4ʂ for lodging.",
		"Days 2–3: The party stayed in Oakby and took lodgings. 8ʂ for lodging.",
	}
	if got := c.story(app.Scope{}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASecretMoveIntoATownStaysSecret(t *testing.T) {
	c := company(t, `"place","name":"Moor"`, `"watch"`, `"place","name":"Lair","settlement":true,"hidden":true`, `"advance","days":2`,
		delvers, `"watch","party":"Delvers"`)
	expect(t, c.shown()+c.export(c.scopeFor("Wick"), export.Text), []string{"for Wick", "Moor · "}, []string{"Lair"})
}
