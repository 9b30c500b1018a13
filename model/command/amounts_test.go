package command_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestCoinsAndCountsTakeDice(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"str":9,"agi":8,"wit":7`)
	g.Do("give", `"items":"2d6 rations, rope x d4 + 1, 1 d20 charm","coins":"2d6x10"`, 1, 2, 3, 4, 2)
	g.Want(apptest.Stock, "coins=30, ration=7, rope=3, d20 charm=1")
	g.Do("give", `"coins":"-d6+1 shillings","items":{"ration":"-d4","rope":"d4-3"}`, 5, 2, 1)
	g.Want(apptest.Stock, "coins=24, ration=5, rope=3")
	g.Do("move", `"to":"Ivo","coins":"d6","items":"d4 rations"`, 6, 1)
	g.Want("Ivo", "coins=6, ration=1")
}

func TestDiceTakeNoMoreThanIsThere(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"str":9,"agi":8,"wit":7`)
	g.Do("give", `"coins":2,"items":"2 rations, 2 camping kits"`)
	g.Refuse("not 3", "give", `"items":"-3 rations"`)
	g.Do("give", `"coins":"-d6","items":"-d6 rations"`, 6, 6)
	g.Do("move", `"to":"Ivo","items":"d6 camping kits"`, 6)
	g.Want(apptest.Stock, "coins=0, ration=0, camping kit=0")
	g.Want("Ivo", "camping kit=2")
}

func TestBadDiceAreRefused(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"str":9,"agi":8,"wit":7`)
	g.Refuse("sides", "give", `"items":"d1 rope"`)
	g.Refuse("one coin", "give", `"coins":"d6 groats"`)
	g.Refuse("less than nothing", "move", `"to":"Ivo","coins":"-d6"`)
	g.Refuse("handed over", "move", `"to":"Ivo","items":"-d6 rope"`)
	g.Refuse("outside the range", "damage", `"who":"Ivo","amount":"-d6"`)
	g.Refuse("outside the range", "damage", `"who":"Ivo","amount":"100d1000"`)
	g.Refuse("whole number", "heal", `"who":"Ivo","amount":"d6 or so"`)
}

func TestAnAmountsDiceComeBeforeTheRules(t *testing.T) {
	g := apptest.New(t, "cairn")
	g.Add("Ivo", `"str":12,"dex":8,"wil":7,"max_hp":3`)
	g.Do("damage", `"who":"Ivo","amount":"d6+1"`, 4, 1)
	g.Want("Ivo", "hp=0, str=10")
	g.Do("heal", `"who":"Ivo","amount":"d4"`, 2)
	g.Want("Ivo", "hp=2")
}
