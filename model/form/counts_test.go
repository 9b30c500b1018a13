package form_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/model/form"
)

func TestACountIsToldFromAMeasure(t *testing.T) {
	for text, want := range map[string]string{
		"10 foot pole, 50 ft rope; 10' chain":        "1|10 foot pole 1|50 ft rope 1|10' chain",
		"torches (6), rations x4, oil X2, darts×3":   "6|torches 4|rations 2|oil 3|darts",
		"2 50 ft. ropes, 10 foot pole (2), 3 maps":   "2|50 ft. ropes 2|10 foot pole 3|maps",
		"sword (d8, bulky), rope, 50 ft, rope (25m)": "1|sword (d8, bulky) 1|rope, 50 ft 1|rope (25m)",
		"1,000 nails, oil x2,100 pins,,":             "1000|nails 2|oil 100|pins",
		"bag (torn, 2 rations":                       "1|bag (torn 2|rations",
	} {
		var counts []form.Count
		err := (&form.Counts{To: &counts}).Set(text)
		var got []string
		for _, c := range counts {
			got = append(got, fmt.Sprint(c.N, "|", c.Name))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s gave %q (%v)", text, got, err)
		}
	}
}
