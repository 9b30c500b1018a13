package cli_test

import (
	"testing"

	"bivouac/app/cli"
)

func TestAForecastPrintsItsOddsAndLeavesTheCampaignAlone(t *testing.T) {
	begin(t, "murdham", nil)
	succeed(t, `{"do":"add","name":"Ivo","str":2,"agi":8,"wit":7}`, "do c")
	before := succeed(t, "", "show c --json")
	wantParts(t, succeed(t, "", "forecast c --days 2 --runs 50 --plan travel,travel,rest --json"),
		`"runs": 50`, `"p_any_death": 1,`, `"p_any_hunger": 1,`, `"mean_rations_foraged": 0,`, `"mean_coins_spent": 0,`)
	wantParts(t, succeed(t, "", "forecast c --days 1"), "Ivo: hunger 100%", "buy 1 ration and 1 water, for 5ʂ", "Until the survivors recover: 7 days, 64ʂ.")
	if after := succeed(t, "", "show c --json"); after != before {
		t.Errorf("the party became %s", after)
	}
	if r := call("", "forecast", "c"); r.status != cli.WrongUsage {
		t.Errorf("without --days: %+v", r)
	}
	if r := call("", "forecast", "c", "--days", "1", "--plan", "travel,,rest"); r.status != cli.Refused {
		t.Errorf("with a gap in the plan: %+v", r)
	}
}
