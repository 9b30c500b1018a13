package app_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/form"
)

func TestWhatIsPastALimitIsRefusedByName(t *testing.T) {
	g := apptest.New(t, "fatigue")
	for action, want := range map[string]string{
		`{"do":"add","name":"Ada","max_hp":9,"hd":"9999999d9999999"}`:              "100 dice",
		`{"do":"advance","days":1000000000}`:                                       "1 to 3660",
		`{"do":"advance","weeks":3660}`:                                            "3660 days at most",
		`{"do":"note","text":"` + strings.Repeat("x", form.MaxProse+1) + `"}`:      "the limit is 10000",
		`{"do":"place","name":"` + strings.Repeat("x", form.MaxLine+1) + `"}`:      "the limit is 120",
		`{"do":"note","text":"` + strings.Repeat("x", app.MaxAction) + `"}`:        "2 MB at most",
		`{"do":"note","text":` + strings.Repeat("[", app.MaxAction/2) + `"deep"]}`: "isn't JSON",
	} {
		err := g.DoLines(strings.NewReader(action), func([]app.Entry) error { return nil })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %.200v, want %q", action, err, want)
		}
	}
}

func TestHouseRulesThatWouldStallTheDecoderAreRefused(t *testing.T) {
	var many strings.Builder
	for i := range 12_000 {
		fmt.Fprintf(&many, "k%d=1\n", i)
	}
	for _, text := range []string{many.String(), "a" + strings.Repeat(".a", 50_000) + "=1"} {
		if _, err := app.Games[0].Config(text); err == nil || !strings.Contains(err.Error(), "keys at most") {
			t.Errorf("%.20q gave %.200v", text, err)
		}
	}
}

func TestAnAdvanceThatWouldFloodTheJournalIsRefused(t *testing.T) {
	crowd, wordy := apptest.New(t, "fatigue"), apptest.New(t, "fatigue")
	roster := "name,max_hp\n"
	for i := range 100 {
		roster += fmt.Sprintf("N%d,9\n", i)
	}
	importRosterText(t, crowd.Table, roster)
	wordy.Roll("event", `"title":"Sermon","repeat":"days","text":"`+strings.Repeat("x", form.MaxProse)+`"`)
	for _, g := range []*apptest.Game{crowd, wordy} {
		_, err := g.Try("advance", fmt.Sprintf(`"days":%d`, model.MaxDays))
		if err == nil || !strings.Contains(err.Error(), "shorter steps") || g.Campaign().Parties[0].Now != 0 {
			t.Errorf("got %v", err)
		}
	}
}
