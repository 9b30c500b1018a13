package roster_test

import (
	"testing"

	"bivouac/model"
	"bivouac/ui/uitest"
)

func TestTheHealthBoxAndThePurseTakeDice(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("add", `"name":"Ivo","str":12,"agi":8,"wit":7`)
	typeDice := func(control, dice, face string) {
		g.Tap(control)
		g.Type(dice)
		g.Press(uitest.Enter)
		g.Type(face)
	}
	typeDice("Ivo's Health", "d6+1", "3")
	g.Sees("Ivo's damage.")
	g.Press(uitest.Enter)
	typeDice("Ivo's Health", "+d4", "1")
	g.Press(uitest.Enter)
	g.Tap("Ivo's Health")
	g.Sees("Health 9 of 12")
	g.Press(uitest.Escape)
	typeDice("Purse", "d6x10", "4")
	g.Press(uitest.Enter)
	if got := g.Party().Stock.Coins; got != 40*model.MainCoin {
		t.Errorf("the purse has %v", got.Number())
	}
}
