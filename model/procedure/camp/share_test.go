package camp_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

func TestS2RestsComeBeforeForagingWhateverTheRosterOrder(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Add("Nell", `"items":{"dubious ration":1}`)
	g.Do("watch", `"each":{"Ivo":"forage","Nell":"rest"}`, 4, 1)
	g.Want("Ivo", "fresh ration=1")
	g.Want("Nell", "str=10, ration=0")
}

func TestS2EveryoneIsServedBeforeAnyoneSuffers(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"wit":1,"items":{"ration":2,"water":2}`)
	g.Add("Nell", `"items":{"camping kit":1}`)
	g.Watch("rest")
	g.Want("Ivo", "alive=false, ration=0")
	g.Want("Nell", "str=10, agi=10")
}

func TestS4ACostComesFromOwnPurseThenOwnersThenThePartysOrNotAtAll(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", `"coins":1.25`)
	g.Add("Nell", `"coins":99`)
	g.Add("Page", `"kind":"follower","owner":"Ivo","coins":0.5`)
	g.Do("give", `"coins":2`)
	g.Town()
	g.Do("watch", `"all":"other","each":{"Page":"rest"}`)
	g.Want("Page", "coins=½, str=9")
	g.Want("Ivo", "coins=1¼")
	g.Do("give", `"coins":1`)
	g.Do("watch", `"all":"other","each":{"Page":"rest"}`)
	g.Want("Page", "coins=0, str=9")
	g.Want("Ivo", "coins=0")
	g.Want(stock, "coins=¾")
	g.Want("Nell", "coins=99")
}

func TestS5TheOrderInWhichFoodIsEaten(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", `"items":{"ration":1}`)
	g.Add("Ox", `"kind":"unliving","awake":0,"items":{"ration":1,"fresh ration":1,"dubious ration":1}`)
	g.Do("give", `"items":{"ration":1}`)
	g.Do("house-rules", `"toml":"rest.free_watches = 9"`)
	const ivoRests = `"all":"other","each":{"Ivo":"rest"}`
	for _, want := range []string{
		"Ivo ate 1 fresh ration, from Ox.", "Ivo ate 1 ration.", "Ivo ate 1 ration, from the stock.", "Ivo ate 1 ration, from Ox.",
	} {
		if said := apptest.Sentences(g.Do("watch", ivoRests)); !slices.Contains(said, want) {
			t.Fatalf("got %q, want %q", said, want)
		}
	}
	g.Do("watch", ivoRests, 3)
	g.Said("Ivo ate 1 dubious ration, from Ox.")
}

func TestS5NobodysLastWaterOrOwnKitIsTaken(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Add("Pim", `"items":{"water":2,"camping kit":1}`)
	g.Watch("rest")
	g.Want("Ivo", "agi=10, wit=9")
	g.Want("Nell", "agi=9, wit=9")
	g.Want("Pim", "agi=10, wit=10, water=0, camping kit=1")
}

func TestS5APartyThatDoesntShareStillHasItsStock(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Add("Nell", `"items":{"ration":5}`)
	g.Do("party", `"shares":false`)
	g.Watch("rest")
	g.Want("Ivo", "str=9, agi=10")
	g.Want("Nell", "ration=4")
}

func TestS5TheWindowAsksWhoGoesShortAndWhoRisksTheMushrooms(t *testing.T) {
	g := fed(t)
	for _, name := range []string{"Ivo", "Nell", "Pim"} {
		g.Add(name, "")
	}
	g.Do("give", `"items":{"ration":1,"dubious ration":1}`)
	draft := g.Preview("watch", `"all":"rest"`)
	short := draft.Outcome.Questions[0]
	if short.Choice.Title != "2 rations for 3 mouths." || !slices.Equal(short.Answer.Picks, []string{"Pim"}) {
		t.Fatalf("asked %+v", short.Choice)
	}
	draft.Answer(model.Answer{Key: short.Key, Picks: []string{"Ivo"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[1].Key, Picks: []string{"Nell"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[2].Key, Face: 1})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Want("Ivo", "str=9, agi=10")
	g.Want("Nell", "str=9, agi=9")
	g.Want("Pim", "str=10")
}

func TestS7ANeedSettledEarlyCountsForTheNextRestOnly(t *testing.T) {
	for how, want := range map[string]string{"now": "ration=2, str=10", "met": "ration=3, str=10", "refused": "ration=3, str=9"} {
		t.Run(how, func(t *testing.T) {
			g := fed(t)
			g.Add("Ivo", `"items":{"ration":3}`)
			g.Do("need", `"who":"Ivo","need":"food","how":"`+how+`"`)
			g.Watch("travel")
			g.Watch("rest")
			g.Want("Ivo", want)
			before := g.Scene("Ivo").Who.Pack.Held("ration")
			g.Watch("rest")
			if now := g.Scene("Ivo").Who.Pack.Held("ration"); now != before-1 {
				t.Errorf("the rest after that went from %d rations to %d", before, now)
			}
		})
	}
}

func TestS7EatingEarlyNeedsFoodAndHappensOnce(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Refuse("no ration within Ivo's reach", "need", `"who":"Ivo"`)
	g.Refuse("sleep takes a rest", "need", `"who":"Ivo","need":"sleep"`)
	g.Watch("forage", 2)
	g.Do("need", `"who":"Ivo"`, 1)
	g.Want("Ivo", "str=9, ration=0")
	g.Refuse("already met", "need", `"who":"Ivo"`)
}

func TestStockingUpBuysOnlyWhatIsLackingAndIgnoresPerishables(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"items":{"ration":2,"fresh ration":3,"water":1}`)
	g.Add("Nell", "")
	g.Do("give", `"coins":30`)
	g.Do("stock-up", `"days":3`)
	g.Want(stock, "ration=4, water=5, coins=9")
	g.Refuse("already has enough", "stock-up", `"days":3`)
	g.Refuse("with only 9ʂ", "stock-up", `"days":5`)
}

const stock = apptest.Stock

// fed is a campaign in which only food can run short.
func fed(t *testing.T) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "murdham")
	g.Do("give", `"items":{"water":50,"camping kit":9}`)
	return g
}
