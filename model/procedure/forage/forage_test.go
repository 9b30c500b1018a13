package forage_test

import (
	"fmt"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

const (
	stock    = apptest.Stock
	equipped = `"ranged":"d4","items":{"fishing kit":1,"trapping kit":1}`
	lake     = `"name":"Lake","fishing":true`
)

// fed is a campaign in which only food can run short.
func fed(t *testing.T) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "murdham")
	g.Do("give", `"items":{"water":50,"camping kit":9}`)
	return g
}

func TestM9TheTable(t *testing.T) {
	for _, c := range []struct {
		who, place string
		dice       []int
		rations    int
		why        string
	}{
		{equipped, lake, []int{1}, 1, ""},
		{equipped, lake, []int{2}, 1, ""},
		{equipped, lake, []int{3}, 1, ""},
		{equipped, lake, []int{6}, 1, ""},
		{equipped, lake, []int{7, 10, 4, 1}, 4, ""},
		{equipped, lake, []int{7, 3, 4, 4, 2}, 4, ""},
		{equipped, lake, []int{7, 10, 3}, 0, "the shot was too weak"},
		{equipped, lake, []int{7, 11}, 0, "the trail was lost"},
		{equipped, lake, []int{8}, 0, ""},
		{equipped, `"name":"Well","drinkable":true`, []int{4}, 0, "there is no water to fish"},
		{equipped, lake + `,"desolate":true`, []int{1}, 0, "the land is desolate"},
		{equipped, lake + `,"desolate":true`, []int{2}, 0, "the land is desolate"},
		{equipped, lake + `,"desolate":true`, []int{4}, 1, ""},
		{equipped, lake + `,"desolate":true`, []int{5}, 0, "the land is desolate"},
		{equipped, lake + `,"desolate":true`, []int{7}, 0, "the land is desolate"},
		{"", lake, []int{4}, 0, "no fishing kit to hand"},
		{"", lake, []int{5}, 0, "no trapping kit to hand"},
		{"", lake, []int{7}, 0, "no ranged weapon"},
	} {
		t.Run(fmt.Sprint(c.dice, c.why), func(t *testing.T) {
			g := apptest.New(t, "murdham")
			g.Add("Ivo", c.who)
			g.Do("place", c.place)
			g.Watch("forage", c.dice...)
			g.Want("Ivo", fmt.Sprint("ration=", c.rations))
			if why := g.Entries(model.Gathered)[0].Why; why != c.why {
				t.Errorf("the log says %q, want %q", why, c.why)
			}
		})
	}
}

func TestM9ForagingInASettlementTakesARuling(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Town()
	g.Refuse("no foraging in a settlement", "watch", `"all":"forage"`)
	g.Do("watch", `"all":"forage","overrule":true`, 1)
	g.Said("Ruling for Ivo: went ahead although there is no foraging in a settlement.")
}

func TestM9AKitIsLentToOneForagerIfItsOwnerStaysBehind(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Add("Pim", equipped)
	g.Do("watch", `"all":"forage","each":{"Pim":"other"}`, 5, 5)
	g.Want("Ivo", "ration=1")
	g.Want("Nell", "ration=0")
	g.Back()
	g.Watch("forage", 5, 8, 5)
	g.Want("Ivo", "ration=0")
	g.Want("Pim", "ration=1")
}

func TestM9TheGMCanSetAResultOrAYield(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Do("watch", `"all":{"activity":"forage","result":"mushrooms"}`)
	g.Want("Ivo", "dubious ration=1")
	g.Do("watch", `"all":{"activity":"forage","yield":3}`, 5)
	g.Want("Ivo", "fresh ration=3")
}

func TestM10FoodPerishesAtItsFindersRestWhoeverCarriesIt(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", equipped)
	g.Add("Nell", "")
	g.Do("watch", `"all":"other","each":{"Ivo":"forage"}`, 7, 1, 4, 1)
	g.Do("move", `"who":"Ivo","to":"Nell","items":{"ration":4}`)
	g.Do("watch", `"all":"other","each":{"Nell":"rest"}`)
	g.Want("Nell", "ration=3")
	g.Do("watch", `"all":"other","each":{"Ivo":"rest"}`)
	g.Want("Nell", "ration=0")
	g.Want("Ivo", "str=10")
}

func TestM10FoodPerishesOnADeadCarrierToo(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Add("Nell", `"items":{"ration":2}`)
	g.Do("watch", `"all":"other","each":{"Ivo":"forage"}`, 1)
	g.Do("move", `"who":"Ivo","to":"Nell","items":{"ration":1}`)
	g.Do("die", `"who":"Nell"`)
	g.Watch("rest")
	g.Want("Nell", "ration=2, fresh ration=0")
}

func TestM10WithoutItsFinderFoodPerishesAtTheCarriersRestOrForTheStockAnyones(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", equipped)
	g.Add("Nell", "")
	g.Add("Pim", "")
	g.Do("watch", `"all":"other","each":{"Ivo":"forage"}`, 7, 1, 4, 1)
	g.Do("move", `"who":"Ivo","to":"Nell","items":{"ration":2}`)
	g.Do("move", `"who":"Ivo","items":{"ration":2}`)
	g.Do("die", `"who":"Ivo"`)
	g.Do("watch", `"all":"other","each":{"Pim":"rest"}`)
	g.Want(stock, "ration=0")
	g.Want("Nell", "ration=2")
	g.Watch("rest")
	g.Want("Nell", "ration=0")
}

func TestM10FoodPerishesInLodgingsToo(t *testing.T) {
	for do, fields := range map[string]string{"watch": `"all":"rest"`, "full-rest": ""} {
		g := fed(t)
		g.Add("Ivo", `"coins":64`)
		g.Watch("forage", 1)
		g.Town()
		g.Do(do, fields)
		g.Want("Ivo", "ration=0")
		g.Said("Ivo lost 1 fresh ration to spoiling.")
	}
}

func TestM11ADubiousRationFeedsEvenWhenItSickens(t *testing.T) {
	for face, want := range map[int]string{1: "str=9, agi=9, wit=9, health=9, conditions=", 4: "str=10, health=10"} {
		g := fed(t)
		g.Add("Ivo", `"health":3`)
		g.Watch("forage", 2)
		g.Watch("rest", face)
		g.Want("Ivo", want)
	}
}

func TestM15ForagingSkillsAndGear(t *testing.T) {
	for _, c := range []struct {
		who  string
		dice []int
		want string
	}{
		{`"skills":["bushcraft"]`, []int{1, 2}, "fresh ration=1, dubious ration=1"},
		{`"skills":["bushcraft"],` + equipped, []int{7, 2, 4, 2, 3}, "ration=5"},
		{`"skills":["hunting"]`, []int{6}, "ration=1"},
		{`"skills":["hunting"],` + equipped, []int{6}, "ration=2"},
		{`"skills":["hunting"],` + equipped, []int{3}, "ration=1"},
		{`"skills":["boatmanship"]`, []int{3}, "ration=1"},
		{`"skills":["boatmanship"],` + equipped, []int{3}, "ration=2"},
		{`"items":{"field kitchen":1}`, []int{1}, "ration=2, fresh ration=0"},
		{`"items":{"field kitchen":1}`, []int{2}, "dubious ration=2"},
	} {
		t.Run(c.who, func(t *testing.T) {
			g := apptest.New(t, "murdham")
			g.Add("Ivo", c.who)
			g.Do("place", lake)
			g.Watch("forage", c.dice...)
			g.Want("Ivo", c.want)
		})
	}
}

func TestM15BushcraftSleepsWithoutAKit(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"skills":["bushcraft"],"health":1,"items":{"ration":1,"water":1}`)
	g.Watch("rest")
	g.Want("Ivo", "health=10, wit=10")
}

func TestM15AHuntingAnimalAddsOneRationForItsOwner(t *testing.T) {
	g := fed(t)
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Add("Hawk", `"kind":"animal","skills":["hunting"],"owner":"Nell"`)
	g.Do("watch", `"all":"forage","each":{"Hawk":"other"}`, 8, 8)
	g.Want("Ivo", "ration=0")
	g.Want("Nell", "ration=1")
}
