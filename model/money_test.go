package model_test

import (
	"strings"
	"testing"

	"bivouac/model"
)

var (
	shillings = model.Currency{{Sign: "ʂ", Name: "shilling", Worth: 4}}
	metals    = model.Currency{
		{Sign: "gp", Name: "gold piece", Worth: 100},
		{Sign: "sp", Name: "silver piece", Worth: 10},
		{Sign: "cp", Name: "copper piece", Worth: 1},
		{Sign: "pp", Name: "platinum piece", Worth: 1000, Rare: true},
	}
)

func TestMoneyIsReadAsPeopleTypeIt(t *testing.T) {
	for text, quarters := range map[string]model.Money{
		"12": 48, "12ʂ": 48, "12 S": 48, "1 shilling": 4, "1,5": 6, "1.50": 6, ".25": 1, "3.0": 12, "¾": 3, "2 ½": 10,
		"1/2": 2, "1 3/4": 7, "-3": -12, "− 0.25": -1, "+2": 8,
	} {
		if got, err := shillings.Parse(text); got != quarters*shillings.Smallest() || err != nil {
			t.Errorf("%q is %s (%v), want %d quarters", text, shillings.Format(got), err, quarters)
		}
	}
}

func TestMoneyOfSeveralCoinsIsTypedInAnyAndPrintedInTheUsualOnes(t *testing.T) {
	for text, want := range map[string]string{
		"3 gp 5 sp": "3 gp 5 sp", "3gp, 5SP": "3 gp 5 sp", "35 silver pieces": "3 gp 5 sp", "3.5": "3 gp 5 sp", "0.03": "3 cp",
		"2 pp 1 copper": "20 gp 1 cp", "-1 gp 2 cp": "-1 gp 2 cp", "0": "0 gp",
	} {
		if got, err := metals.Parse(text); metals.Format(got) != want || err != nil {
			t.Errorf("%q is %s (%v), want %s", text, metals.Format(got), err, want)
		}
	}
}

func TestMoneyThatIsUnclearOrInexactIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"": "isn't an amount", "ʂ": "isn't an amount", "4 gp": "isn't an amount", "11/2": "isn't an amount",
		"1,000": "thousands", "1.250": "thousands", "0.3": "counted to ¼ʂ", "99999999999999999999": "at most",
	} {
		if _, err := shillings.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
	for text, cause := range map[string]string{"3 gp 5": "isn't an amount", "½ cp": "counted to 1 cp", "3 ep": "isn't an amount"} {
		if _, err := metals.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestMoneyReadsBackWhatItWrites(t *testing.T) {
	for _, coins := range []model.Currency{shillings, metals} {
		for n := model.Money(-9); n <= 1111; n++ {
			amount := n * coins.Smallest()
			if got, err := coins.Parse(coins.Format(amount)); got != amount {
				t.Errorf("%s reads as %s (%v)", coins.Format(amount), coins.Format(got), err)
			}
		}
	}
}
