package camp_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestChippingInSharesWhatIsLackingAndSpreadsWhatThePoorCantFind(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ada", `"coins":100`)
	g.Add("Bram", `"coins":2`)
	g.Add("Cole", `"coins":100`)
	g.Add("Odo", `"kind":"follower","coins":50`)
	g.Do("give", `"coins":8`)
	g.Do("stock-up", `"days":2,"chip_in":true`) // 8 rations and 8 water: 40ʂ, of which 32ʂ are lacking
	g.Want("Ada", "coins=85")
	g.Want("Bram", "coins=0")
	g.Want("Cole", "coins=85")
	g.Want("Odo", "coins=50")
	g.Want(apptest.Stock, "coins=0, ration=8, water=8")
}
