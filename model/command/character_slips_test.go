package command_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestAnOwnerMustBeOnTheRosterEvenIfCalledLikeTheEmptyChoice(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Refuse(`"Nobody" isn't one of`, "add", `"name":"Mule","str":9,"agi":9,"wit":9,"owner":"Nobody"`)
	g.Add("Nobody", "")
	g.Add("Mule", `"owner":"Nobody"`)
	if g.Scene("Mule").Who.Owner != g.Scene("Nobody").Who.ID {
		t.Error("the mule isn't Nobody's")
	}
}

func TestAMisspeltSkillIsPointedOut(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"skills":["bushcarft","music"]`)
	g.Said("Ivo's skill bushcarft is only recorded: no rule here uses it.")
	if entries := g.Do("edit", `"who":"Ivo","role":"Bard"`); len(entries) != 1 {
		t.Errorf("a later edit says %q", apptest.Sentences(entries))
	}
}
