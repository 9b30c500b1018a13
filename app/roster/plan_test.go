package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/roster"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// values words some of a character's fields, as "str=9 coins=3 gp".
func values(s model.Scene, ch *model.Character, keys string) string {
	var words []string
	for key := range strings.FieldsSeq(keys) {
		text := fmt.Sprint(ch.Pack.Items)
		if f, err := form.Find(new(command.Edit).Fields(s.With(ch)), key); err == nil {
			text = f.Value.String()
		} else if key == "coins" {
			text = s.Campaign.Money(ch.Pack.Coins)
		}
		words = append(words, text)
	}
	return strings.Join(words, "|")
}

func TestHeadingsAndCellsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ game, text, keys, want string }{
		{"murdham", "Character,Strength,Agility,Wits,Rations,Gear\nOda,12,9,10,5,\"10 foot pole, torches (6)\"", "name str agi wit items", "Oda|12|9|10|[1 × 10 foot pole 6 torches 5 rations]"},
		{"murdham", "Name,STR,INT,WIS,DEX,HP,Type\nOda,12 (+1),3,4,5,40,Fighter", "str agi wit health notes", "12|5|4|12|INT: 3\nHP: 40\nType: Fighter"},
		{"fatigue", "Name,HP\nOda,12", "hp max_hp", "12|12"},
		{"fatigue", "Name,Hit Points\nOda,7 / 12", "hp max_hp", "7|12"},
		{"fatigue", "Name,HP (max),Current HP\nOda,12,7", "hp max_hp", "7|12"},
		{"fatigue", "Name,HP,CON,Will\nOda,9,14,7\nBo,9,7,9", "con wil", "2|-2"},
		{"fatigue", "Name,HP,CON,WIL\nOda,9,8,7\nBo,9,+1,3", "con wil", "8|7"},
		{"fatigue", "Name,HP,Constitution\nOda,9,14 (+2)", "con", "2"},
		{"fatigue", "Name,Character,Race,Class,HP,Eyes,Notes\nSam,Oda,Elf,Thief,9,grey,Owes Bo", "name player role notes", "Oda|Sam|Elf Thief|Owes Bo\nEyes: grey"},
		{"fatigue", ",,HP,Conditions\n1,Oda,9,Sick", "name notes", "Oda|"},
		{"fatigue", "Name,HP,Gold,Coins (groats),Item 1,Item 2\nOda,9,3,7,rope,3 days of rations", "coins items notes", "3ʂ|[1 rope 3 rations]|Coins (groats): 7"},
		{"fatigue", "Name;HP;Coins\nOda;1.2E+01;1.200,5", "hp coins", "12|1200½ʂ"},
		{"fatigue", "Name;HP;Coins\nOda;１２;1,200,000", "hp coins", "12|1200000ʂ"},
		{"fatigue", "Name,HP,Owner\nOda,11 (2d8 + 2),Sam\nBo,4,Kim", "max_hp notes", "11|Owner: Sam"},
		{"fatigue", "Name,HP,Money\nOda,9,plenty", "coins notes", "0ʂ|Money: plenty"},
		{"cairn", "Name,STR,DEX,WIL,HP,Armor\nOda,8/12,9,9,4,mail\nBo,9,9,9,4,hide", "str str_now armor notes", "12|8|0|Armor: mail"},
	} {
		plan, s, err := planFor(apptest.New(t, c.game).Table, c.text)
		if err != nil {
			t.Fatal(err)
		}
		if read := plan.Read(s); read.Problem != nil {
			t.Errorf("%q: %v", c.text, read.Problem)
		} else if got := values(s, read.Characters()[0], c.keys); got != c.want {
			t.Errorf("%q gave %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAPlanCanBeChangedAndFilledIn(t *testing.T) {
	plan, s, err := planFor(apptest.New(t, "murdham").Table, "Name,Might,AGI,Darts\nOda,12,nine,4\nHirelings\nBo,7,8,")
	if err != nil {
		t.Fatal(err)
	}
	if read := plan.Read(s); read.Command != nil || !strings.Contains(read.Problem.Error(), "str, wit") {
		t.Fatalf("got %v", read.Problem)
	}
	if err := plan.Set("might", "Strength"); err != nil {
		t.Fatal(err)
	}
	plan.Assign(3, roster.Target{Key: "items", Of: "dart"})
	plan.Mend(0, 2, "9")
	plan.Fill, plan.Edits[4], plan.LeftOut[3] = form.With(nil, "wit", "10"), form.With(nil, "wit", "6"), true
	read := plan.Read(s)
	if read.Problem != nil {
		t.Fatal(read.Problem)
	}
	const keys = "str agi wit items"
	if got := values(s, read.Characters()[0], keys) + " " + values(s, read.Characters()[1], keys); got != "12|9|10|[4 darts] 7|8|6|[]" {
		t.Errorf("got %s", got)
	}
}
