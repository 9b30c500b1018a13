package tables

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func die(text string) Die {
	d, err := ParseDie(text)
	if err != nil {
		panic(err)
	}
	return d
}

func TestADieKnowsItsSpellingAndItsFaces(t *testing.T) {
	for _, c := range []struct {
		typed, want string
		low, high   int
	}{
		{"1D6", "d6", 1, 6},
		{"2d6", "2d6", 2, 12},
		{"1d66", "d66", 11, 66},
		{"d%", "d100", 1, 100},
		{" 1d20 + 2", "d20+2", 3, 22},
		{"d4-2", "d4-2", -1, 2},
	} {
		if d := die(c.typed); d.String() != c.want || d.Low() != c.low || d.High() != c.high {
			t.Errorf("%q is %s, %d to %d", c.typed, d, d.Low(), d.High())
		}
	}
}

func TestWhatCannotBeRolledIsNoDie(t *testing.T) {
	for _, text := range []string{"", "7", "d1", "d1001", "2d66", "d66+1", "boar"} {
		if d, err := ParseDie(text); err == nil {
			t.Errorf("%q read as %s", text, d)
		}
	}
}

func TestATableIsSavedAsJSONAndEditedAsText(t *testing.T) {
	table := Table{"Wood", die("d6"), []Row{{1, 5, "Boar"}, {6, 6, "Elk"}}}
	const want = `{"name":"Wood","die":"d6","rows":[{"from":1,"to":5,"text":"Boar"},{"from":6,"to":6,"text":"Elk"}]}`
	if data, _ := json.Marshal(table); string(data) != want {
		t.Errorf("saved as %s", data)
	}
	var back Table
	if err := json.Unmarshal([]byte(want), &back); err != nil || !reflect.DeepEqual(back, table) {
		t.Errorf("read back as %v, %v", back, err)
	}
	if got := table.Text(); got != "Wood\nd6\n1-5\tBoar\n6\tElk\n" {
		t.Errorf("written as %q", got)
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	d6, rows := die("d6"), []Row{{1, 6, "Boar"}}
	for want, table := range map[string]Table{
		"name: this is empty":           {"", d6, rows},
		"square brackets":               {"A [b]", d6, rows},
		"needs a die":                   {"A", Die{}, rows},
		"at least one row":              {"A", d6, nil},
		"2001 rows":                     {"A", d6, make([]Row, MaxRows+1)},
		"lower face first":              {"A", d6, []Row{{3, 2, "x"}}},
		"for 5-7: d6 only gives 1 to 6": {"A", d6, []Row{{5, 7, "x"}}},
		"digits of a d66":               {"A", D66, []Row{{11, 17, "x"}}},
		"on one line":                   {"A", d6, []Row{{1, 1, "x\ny"}}},
		"aren't text":                   {"A", d6, []Row{{1, 1, "x\x00"}}},
		"the limit is 4000":             {"A", d6, []Row{{1, 1, strings.Repeat("é", MaxText+1)}}},
	} {
		if err := table.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
