package summary_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app"
)

func TestSettingTheDateLeavesTheStoryItsDatesAndSpoilsNoSurprise(t *testing.T) {
	c := start(t, "murdham", person("murdham", "Ada", `,"items":{"ration":20,"water":20,"camping kit":1}`),
		`"event","title":"Toll","secret":false`,
		`"event","title":"Eclipse","secret":false,"surprise":true,"date":"20 Harvest 1204"`,
		`"advance","days":2`, `"set-date","date":"1 Thaw 1205"`, `"advance","days":1`)
	if told := fmt.Sprint(c.summary(app.Scope{All: true})); !strings.Contains(told, "14 Harvest") || !strings.Contains(told, "1 Thaw") || strings.Contains(told, "Eclipse") {
		t.Errorf("the summary is %s", told)
	}
	c.do(`"set-date","date":"15 Harvest 1204"`)
	if screen := fmt.Sprint(c.screen()); strings.Contains(screen, "Toll (") {
		t.Errorf("an event that has come is still coming: %s", screen)
	}
}
