package app_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app"
)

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
