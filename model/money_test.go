package model_test

import (
	"strings"
	"testing"

	"bivouac/model"
)

func TestMoneyIsReadAsPeopleTypeIt(t *testing.T) {
	for text, quarters := range map[string]model.Money{
		"12": 48, "12ʂ": 48, "12 S": 48, "1 shilling": 4, "1,5": 6, "1.50": 6, ".25": 1, "3.0": 12, "¾": 3, "2 ½": 10,
		"1/2": 2, "1 3/4": 7, "-3": -12, "− 0.25": -1, "+2": 8,
	} {
		if got, err := model.ParseMoney(text); got != quarters || err != nil {
			t.Errorf("%q is %d quarters (%v), want %d", text, got, err, quarters)
		}
	}
}

func TestMoneyThatIsUnclearOrInexactIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"": "isn't an amount", "ʂ": "isn't an amount", "4 gp": "isn't an amount", "11/2": "isn't an amount",
		"1,000": "thousands", "1.250": "thousands", "0.3": "quarter", "99999999999999999999": "at most",
	} {
		if _, err := model.ParseMoney(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestMoneyReadsBackWhatItWrites(t *testing.T) {
	for amount := model.Money(-9); amount <= 9; amount++ {
		if got, err := model.ParseMoney(amount.String()); got != amount {
			t.Errorf("%s reads as %s (%v)", amount, got, err)
		}
	}
}
