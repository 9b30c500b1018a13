package summary_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/export"
	"bivouac/app/script"
	"bivouac/app/story"
	"bivouac/app/summary"
	"bivouac/model"
)

// playAtRandom draws on every verb of the game.
func (c campaign) playAtRandom(t *rapid.T, actions int, allowed func(model.Outcome) bool) {
	for range actions {
		_, line := apptest.RandomAction(t, c.Campaign())
		if rapid.IntRange(0, 5).Draw(t, "a public reason") == 0 {
			line = append([]byte(`{"reason":"by ill luck","public_reason":true,`), line[1:]...)
		}
		request, err := script.ParseAction(c.Campaign(), line)
		if err != nil {
			continue
		}
		if o, err := c.Preview(request); err == nil && allowed(o) {
			_, err = c.Commit(o)
			check(t, err)
		}
	}
}

func trio(t tester, rules string) campaign {
	const provided = `,"coins":200,"items":{"ration":6,"water":6,"torch":3}`
	return start(t, rules, person(rules, "Ada", provided), person(rules, "Bram", provided), person(rules, "Cole", provided),
		`"give","coins":300`, `"place","name":"Town","settlement":true`, `"start-session"`, `"set-out","to":"Moor","legs":"3 hills"`)
}

var wordOrNumber, repeats = regexp.MustCompile(`\pL+|\d+`), regexp.MustCompile(`\(\d+ times\)`)

// connectives are all that a line may say beyond its facts' own sentences. None of them gives a cause.
var connectives = strings.Fields("and ended began at spent on explored for were minute minutes hour hours day days")

func TestEveryGameTellsEachLineFromItsFactsAndNothingElse(t *testing.T) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				c := trio(t, game.Key)
				c.playAtRandom(t, 40, func(model.Outcome) bool { return true })
				players, err := c.Players()
				check(t, err)
				party := players.Campaign.Parties[0]
				journal, err := c.PlayersSight(players).Journal(app.Query{Parties: party.Lineage()})
				check(t, err)
				passages, err := summary.Trace(players, party)
				check(t, err)
				printed, told := c.story(app.Scope{Party: party.ID, All: true}), map[int64]bool{}
				if len(printed) != len(passages) {
					t.Fatalf("%d passages are printed, and %d traced", len(printed), len(passages))
				}
				for i, p := range passages {
					for j, line := range p.Lines {
						if !strings.Contains(printed[i], strings.TrimSuffix(line, ".")) || j > 0 && p.Sources[j][0].ID < p.Sources[j-1][0].ID {
							t.Fatalf("%q is missing from, or out of order in, %q", line, printed[i])
						}
						checkLine(t, c.Teller(), journal, line, p.First, p.Sources[j])
						for _, e := range p.Sources[j] {
							if told[e.ID] {
								t.Fatalf("entry %d is told twice", e.ID)
							}
							told[e.ID] = true
						}
					}
				}
				for _, e := range journal {
					folded := slices.ContainsFunc(passages, func(p summary.Sourced) bool { return p.First < e.At.Day() && e.At.Day() <= p.Last })
					if mustBeTold(&e) && !told[e.ID] && !folded {
						t.Fatalf("%q is left out of %q", e.Sentence, printed)
					}
				}
			})
		})
	}
}

func mustBeTold(e *model.Entry) bool {
	inTheTable := []model.FactKind{model.Changed, model.Did, model.Afflicted, "weather"}
	return e.Kind == model.Noted || e.Kind == model.Arrived || e.Tone == model.Bad && !slices.Contains(inTheTable, e.Kind)
}

// checkLine holds that a line's facts are public, of one kind and one day, all named in it, and the source of its every word.
func checkLine(t *rapid.T, teller story.Teller, journal []model.Entry, line string, day int, sources []model.Entry) {
	total := teller.Brief(&sources[0].Fact).Adds
	said := strings.Join(connectives, " ")
	for _, source := range sources {
		i := slices.IndexFunc(journal, func(e model.Entry) bool { return e.ID == source.ID })
		if i < 0 || journal[i].Fact != source.Fact || source.Kind != sources[0].Kind || source.At.Day() != day {
			t.Fatalf("%q of day %d comes from %+v", line, day, sources)
		}
		if said += " " + journal[i].Sentence + " " + source.Text + " " + source.Who.Name; i+1 < len(journal) && journal[i+1].Kind == model.Explained {
			said += " " + journal[i+1].Text
		}
		if !total && strings.HasPrefix(journal[i].Sentence, source.Who.Name) && !strings.Contains(line, source.Who.Name) {
			t.Fatalf("%q leaves out %s", line, source.Who.Name)
		}
	}
	known := wordOrNumber.FindAllString(strings.ToLower(said), -1)
	for _, word := range wordOrNumber.FindAllString(strings.ToLower(repeats.ReplaceAllString(line, "")), -1) {
		if sum := total && word[0] <= '9'; !sum && !slices.Contains(known, word) {
			t.Fatalf("%q says %q, which isn't in %q", line, word, said)
		}
	}
}

func TestEveryGameLeavesASessionAsItEnded(t *testing.T) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				c := trio(t, game.Key)
				// Later play may do anything but hide or reveal something, or edit the past.
				harmless := func(o model.Outcome) bool {
					return len(o.Amendments) == 0 && len(o.After.Secrets()) == 0 && o.After.Sessions[0].Title == "" && o.After.Sessions[0].Recap == "" &&
						!slices.ContainsFunc(o.After.Events, func(e model.Event) bool { return e.Surprise }) && o.After.Parties[0].ID == o.Before.Parties[0].ID
				}
				c.playAtRandom(t, 15, func(o model.Outcome) bool { return harmless(o) && o.After.OpenSession() == 1 })
				want := c.export(first, export.HTML)
				c.do(`"start-session"`).playAtRandom(t, 15, harmless)
				if got := c.export(first, export.HTML); got != want {
					_, want, _ = strings.Cut(want, "<header>")
					_, got, _ = strings.Cut(got, "<header>")
					t.Fatalf("it ended as\n%s\nand is now\n%s", want, got)
				}
			})
		})
	}
}
