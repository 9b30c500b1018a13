package form_test

import (
	"strings"
	"testing"

	"bivouac/model/form"
)

// reads checks what each text sets a field to. A want that starts with "!" is part of a refusal.
func reads(t *testing.T, f form.Field, wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		err := f.Set(text)
		if cause, refused := strings.CutPrefix(want, "!"); refused {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.40q: got %v, want %q", text, err, cause)
			}
		} else if got := f.Value.String(); got != want || err != nil {
			t.Errorf("%q reads as %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestWholeNumbers(t *testing.T) {
	reads(t, form.Field{Value: form.Int(new(int), -5, 2000)}, map[string]string{
		" 7 ": "7", "+ 3": "3", "−2": "-2", "12.0": "12", "12,00": "12",
		"": "!give a number", "1.5": "!whole number", "1,000": "!whole number", "2001": "!-5 to 2000", "99999999999999999999": "!outside",
	})
}

func TestYesOrNo(t *testing.T) {
	reads(t, form.Field{Value: form.Bool(new(bool))}, map[string]string{"YES": "true", "x": "true", "": "false", "0": "false", "maybe": "!yes or no"})
}

func TestNamesAreTidied(t *testing.T) {
	reads(t, form.Field{Value: form.Line(new(string)), Required: true}, map[string]string{
		" Old\u00a0 Tam\n": "Old Tam", "E\u0301owyn": "Éowyn",
		" ": "!can't be empty", "a\x00": "!aren't text", "\xff": "!aren't text", strings.Repeat("é", 121): "!limit is 120",
	})
}

func TestOptionsMatchByValueOrLabel(t *testing.T) {
	reads(t, form.Field{Value: form.Line(new(string)), Options: []form.Option{{Value: "hp", Label: "Hit points"}}}, map[string]string{
		"HP": "hp", "hit points": "hp", "mana": "!isn't one of: hp",
	})
}

func TestListsAndCounts(t *testing.T) {
	reads(t, form.Field{Value: &form.List{To: new([]string), Lower: true}}, map[string]string{"Hills; fen,, hills": "hills, fen"})
	reads(t, form.Field{Value: &form.Counts{To: new([]form.Count)}}, map[string]string{
		"2 ration, rope; water x3": "2 ration, 1 rope, 3 water", "3 x torch, oil: 2, -1 box": "3 torch, 2 oil, -1 box",
		"2000000 ration": "!outside the range",
	})
}

func TestApplyGoesInTheFieldsOrderAndRefusesUnknownKeys(t *testing.T) {
	var most, now int
	fields := []form.Field{
		{Key: "most", Value: form.Int(&most, 0, 9)},
		{Key: "now", Value: form.Level(func() int { return now }, 0, func() int { return most }, func(n int) { now = n })},
	}
	if err := form.Apply(fields, []form.Setting{{Key: "now", Text: "4"}, {Key: "most", Text: "5"}}); err != nil || now != 4 {
		t.Errorf("now is %d: %v", now, err)
	}
	if err := form.Apply(fields, []form.Setting{{Key: "least"}}); err == nil || !strings.Contains(err.Error(), "the fields are most, now") {
		t.Errorf("got %v", err)
	}
}
