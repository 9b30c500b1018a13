package camp_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestS10AnItemIsOneThingHoweverAndWheneverItIsNamed(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"items":{"Torches":6}`)
	g.Do("house-rules", `"toml":"item = [{name = 'torch', price = 1, bulk = 0.5}]"`)
	g.Do("give", `"who":"Ivo","items":{"torch":-1}`)
	g.Do("give", `"who":"Ivo","items":{"TORCH":3}`)
	if g.Want("Ivo", "torch=8, bulk=4"); len(g.Scene("Ivo").Who.Pack.Items) != 1 {
		t.Errorf("the pack has %v", g.Scene("Ivo").Who.Pack.Items)
	}
}

func TestS10WhateverServesIsEatenDrunkAndSleptInByAppetite(t *testing.T) {
	g := apptest.New(t, "murdham", `item = [{name = "ale", price = 3, bulk = 1, uses = 4, serves = "water"}, {name = "hammock", serves = "bed"}]`)
	g.Add("Ogre", `"appetite":3,"coins":6,"items":{"iron rations":7,"hammock":1,"decoration":1}`)
	g.Do("buy", `"who":"Ogre","item":"ale","count":5`)
	g.Watch("rest")
	g.Want("Ogre", "str=10, agi=10, wit=10, iron ration=4, ale=5, coins=0, decoration=1, bulk=7")
	if food := g.Scene(apptest.Stock).Overview().Stores[0]; food.Lasts() != "1 day" {
		t.Errorf("the food lasts %s", food.Lasts())
	}
}

func TestS10PartOfAMealIsLeftForThoseItCanFeed(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ogre", `"appetite":3`)
	g.Add("Ivo", "")
	g.Do("give", `"items":{"ration":2}`)
	g.Watch("rest")
	g.Want("Ogre", "str=9")
	g.Want("Ivo", "str=10")
	g.Want(apptest.Stock, "ration=1")
}

func TestLodgingRuledInTheWildIsChargedAndARulingWithNoEffectIsRefused(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":10`)
	g.Do("watch", `"all":{"activity":"rest","price":3}`)
	g.Want("Ivo", "coins=7, str=10, agi=10, wit=10")
	g.Refuse("takes no lodging", "watch", `"all":{"activity":"travel","price":3}`)
	g.Refuse("isn't foraging", "watch", `"all":{"activity":"travel","yield":3}`)
}
