package app_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
	"bivouac/app/story"
	"bivouac/model"
)

func TestEveryGameKeepsTheInvariantsConservesGoodsAndWordsItsFacts(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *apptest.Game) {
		done, verbs := map[string]bool{}, script.Verbs(g.Campaign())
		try := func(t *rapid.T, c *model.Campaign, do string, line []byte) *model.Campaign {
			before := image(c)
			if preview, err := run(c, line, model.Previewing); err == nil {
				story.New(c.Rules).Preview(preview)
			}
			o, err := run(c, line, apptest.Pick(t, []model.Mode{model.Unattended, model.Playing}))
			if same(t, "the campaign before", image(c), before); err != nil {
				return c
			}
			if err := o.After.Check(); err != nil { // among them, that nobody is in two parties
				t.Fatal(err)
			}
			conserved(t, o)
			worded(t, o)
			othersUntouched(t, do, o)
			done[do] = true
			return o.After
		}
		tryEach := func(verbs ...model.Verb) func(*rapid.T) { // on the campaign that was set up for them
			return func(t *rapid.T) {
				for _, verb := range verbs {
					try(t, g.Campaign(), verb.Do, apptest.RandomUse(t, g.Campaign(), verb))
				}
			}
		}
		rapid.Check(t, tryEach(verbs...))
		rapid.Check(t, func(t *rapid.T) {
			c := g.Campaign()
			for range 40 {
				do, line := apptest.RandomAction(t, c)
				c = try(t, c, do, line)
			}
		})
		for _, verb := range verbs {
			if !done[verb.Do] { // some are accepted only once in a long while
				rapid.Check(t, tryEach(slices.Repeat([]model.Verb{verb}, 30)...))
			}
			if !done[verb.Do] && !t.Failed() {
				t.Errorf("no %s was ever accepted, so it went untested", verb.Do)
			}
		}
	})
}

// holdings are the coins, under no name, and each kind of item.
type holdings map[model.ItemKey]int64

func held(c *model.Campaign) holdings {
	h := holdings{}
	for _, p := range c.Parties {
		for _, holder := range p.Holders() {
			h.add(model.Fact{Kind: model.Coin, N: int64(p.Pack(holder).Coins)})
			for _, stack := range p.Pack(holder).Items {
				h.add(model.Fact{Kind: model.Goods, What: stack.Name, N: int64(stack.N)})
			}
		}
	}
	return h
}

func (h holdings) add(f model.Fact) {
	if key := model.KeyOf(f.What); f.Kind == model.Coin || f.Kind == model.Goods {
		if h[key] += f.N; h[key] == 0 {
			delete(h, key)
		}
	}
}

// worded checks that the game has described all that its facts name.
func worded(t *rapid.T, o model.Outcome) {
	spec, teller := o.After.Spec(), story.New(o.After.Rules)
	for _, f := range o.Facts {
		switch {
		case teller.Phrase(f.Kind).Kind == "", teller.Tell(&f, story.Past).Text == "", teller.Tell(&f, story.Present).Text == "":
			t.Fatalf("there are no words for %+v", f)
		case f.Kind == model.Changed && !slices.Contains(spec.Gauges, spec.Gauge(f.What)):
			t.Fatalf("the game lists no gauge %q", f.What)
		case f.Kind == model.Did && string(spec.Activity(model.Activity(f.What)).Key) != f.What:
			t.Fatalf("the game lists no activity %q", f.What)
		}
	}
}

func conserved(t *rapid.T, o model.Outcome) {
	accounted, moved := held(o.Before), holdings{}
	for _, f := range o.Facts {
		if accounted.add(f); f.Why == model.Moved || f.Why == model.Regrouping {
			moved.add(f)
		}
	}
	if now := held(o.After); !maps.Equal(accounted, now) || len(moved) > 0 {
		t.Fatalf("the facts account for %+v, and there is %+v; moving made %+v", accounted, now, moved)
	}
}

func othersUntouched(t *rapid.T, do string, o model.Outcome) {
	if slices.Contains([]string{"split", "join", "entry", "item", "house-rules", "weather"}, do) {
		return
	}
	for _, p := range o.Before.Parties {
		if p.ID != o.Party {
			same(t, "another party", partyImage(o.After.Party(p.ID)), partyImage(p))
		}
	}
}

func TestEveryGameSavesWhatWasPreviewedAndUndoesRedoesAndReopensItExactly(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *apptest.Game) {
		rapid.Check(t, func(t *rapid.T) {
			images := []string{image(g.Campaign())}
			for range 12 {
				if playRandomly(t, g) {
					images = append(images, image(g.Campaign()))
				}
			}
			reopened, err := app.Open(g.Path())
			if err != nil {
				t.Fatal(err)
			}
			same(t, "reopened", image(reopened.Campaign()), images[len(images)-1])
			if err := reopened.Close(); err != nil {
				t.Fatal(err)
			}
			step := func(what string, take func() (app.Step, error), want string) {
				if _, err := take(); err != nil {
					t.Fatal(err)
				}
				same(t, what, image(g.Campaign()), want)
			}
			for i := len(images) - 1; i > 0; i-- {
				step("undone", g.Undo, images[i-1])
				step("redone", g.Redo, images[i])
				step("undone again", g.Undo, images[i-1])
			}
			journalled := holdings{}
			for _, e := range g.Entries(model.Coin, model.Goods) {
				journalled.add(e.Fact)
			}
			same(t, "the journal's account", fmt.Sprint(journalled), fmt.Sprint(held(g.Campaign())))
		})
	})
}

// playRandomly plays an action as the window does, and reports whether it made a step of undo.
func playRandomly(t *rapid.T, g *apptest.Game) bool {
	before := g.Campaign()
	_, line := apptest.RandomAction(t, before)
	request, err := script.ParseAction(before, line)
	if err != nil {
		return false
	}
	draft := g.Draft(request.Party, request.Command)
	draft.Request.Overrule = request.Overrule
	for draft.Update(); draft.Err == nil && !draft.Outcome.Complete(); {
		blank := slices.IndexFunc(draft.Outcome.Questions, func(q model.Question) bool { return q.Blank })
		draft.Answer(model.Answer{Key: draft.Outcome.Questions[blank].Key, Rolls: 1})
	}
	if draft.Err != nil {
		return false
	}
	previewed := image(draft.Outcome.After)
	if played, err := draft.Play(); !played {
		t.Fatalf("a complete preview wasn't played: %v", err)
	}
	same(t, "the result", image(g.Campaign()), previewed)
	return g.Campaign() != before
}

// equalsItsParts checks an action against others played in turn, unless it is refused or stops early.
func equalsItsParts(t *rapid.T, c *model.Campaign, whole []byte, parts ...[]byte) {
	o, err := run(c, whole, model.Unattended)
	if err != nil || slices.ContainsFunc(o.Facts, func(f model.Fact) bool { return f.Kind == model.Stopped }) {
		t.Skip()
	}
	for _, line := range parts {
		part, err := run(c, line, model.Unattended)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		c = part.After
	}
	same(t, string(whole), image(o.After), image(c))
}

func TestEveryGameHasAnAdvanceEqualSingleDaysAndSingleWatches(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *apptest.Game) {
		rapid.Check(t, func(t *rapid.T) {
			c, days := wander(t, g.Campaign()), rapid.IntRange(1, 5).Draw(t, "days")
			whole := apptest.Line("advance", fmt.Sprint(`"days":`, days))
			equalsItsParts(t, c, whole, slices.Repeat([][]byte{apptest.Line("advance", `"days":1`)}, days)...)
			equalsItsParts(t, c, whole, slices.Repeat([][]byte{apptest.Line("watch", "")}, days*len(c.Watches()))...)
		})
	})
}

func TestLongRestsEqualTheirWatchesPlayedSingly(t *testing.T) {
	sleep := func(choice string) []byte {
		return apptest.Line("watch", `"all":{"activity":"sleep","choose":"`+choice+`"}`)
	}
	for _, rules := range []string{"fatigue", "combined"} {
		g := expedition(t, rules)
		rapid.Check(t, func(t *rapid.T) {
			c := wander(t, g.Campaign())
			// A rota splits a long rest, but not the same watches of the day slept singly (S8).
			if len(c.Parties[0].Rota) > 0 || slices.ContainsFunc(c.Parties[0].Members, func(ch *model.Character) bool { return ch.Booked > 0 }) {
				t.Skip() // they would go on with their week
			}
			equalsItsParts(t, c, apptest.Line("extended-rest", ""), sleep("hp"), sleep("fatigue"))
			equalsItsParts(t, c, apptest.Line("full-day-rest", ""), slices.Repeat([][]byte{sleep("")}, len(c.Watches()))...)
		})
	}
}

func TestEveryGameKeepsOnesDiceApartFromAnothersActivity(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *apptest.Game) {
		g.Do("go", `"name":"The wilderness"`)
		rapid.Check(t, func(t *rapid.T) {
			c := wander(t, g.Campaign())
			s := model.Scene{Campaign: c, Party: c.Parties[0]}
			faces := map[model.Key]int{}
			for range 6 {
				orders := fmt.Sprintf(`"overrule":true,"all":%q,"each":{%q:%q}`, apptest.Pick(t, s.Activities()), apptest.Pick(t, apptest.Names(s.Party)), apptest.Pick(t, s.Activities()))
				o, _ := run(c, apptest.Line("watch", orders), model.Playing)
				count := map[model.Key]int{}
				for _, f := range o.Facts {
					if f.Kind != model.Rolled {
						continue
					}
					die := model.Key{Who: f.Who.Name, What: f.What}
					count[die]++
					die.N = count[die]
					if face, seen := faces[die]; seen && die.Who != "" && face != f.Roll.Face {
						t.Fatalf("%+v showed %d, and with %s shows %d", die, face, orders, f.Roll.Face)
					}
					faces[die] = f.Roll.Face
				}
			}
		})
	})
}
