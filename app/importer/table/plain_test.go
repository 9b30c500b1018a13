package table

import "testing"

func TestPlainText(t *testing.T) { run(t, plainSamples) }

var plainSamples = []sample{
	{"a die and rows are a table", "d6\n1-4 Boar\n5-6 2d4 wolves", "File / d6 / 1-4 Boar / 5-6 2d4 wolves", ""},
	{"one row is enough", "d6\n1-6 Boar", "File / d6 / 1-6 Boar", ""},
	{"separators may be mixed", "D4\n1 \tFog\n2 | Rain\n3. Hail\n4) Sun", "File / d4 / 1 Fog / 2 Rain / 3 Hail / 4 Sun", ""},
	{"commas belong to the text", "d2\n1 Fog, thick, 3\n2 Rain, thin, 4", "File / d2 / 1 Fog, thick, 3 / 2 Rain, thin, 4", ""},
	{"a pair of faces is no CSV", "d4\n1,2 Fog\n3,4 Rain", "File / d4 / 1-2 Fog / 3-4 Rain", ""},
	{"faces may have their own lines", "Crypt\n1-2\n3 bats\n3\nDust\non all\n4\n5 ghouls", "Crypt / d4 / 1-2 3 bats / 3 Dust on all / 4 5 ghouls", "No die"},
	{"the die may be on a second line", "Attic\nd2 Find\n1 Hat\n2 Doll", "Attic / d2 / 1 Hat / 2 Doll", ""},
	{"the die may run into the title", "Attic findsd2\n1 Hat\n2 Doll", "Attic finds / d2 / 1 Hat / 2 Doll", ""},
	{"a title may start with a number", "20 attic finds (1d2)\n1 Hat\n2 Doll", "20 attic finds / d2 / 1 Hat / 2 Doll", ""},
	{"a wrapped number starts no row", "d4\n1 A pit\n3 yards deep\n2 Mud\n3-4 A wall\n40 feet high", "File / d4 / 1 A pit 3 yards deep / 2 Mud / 3-4 A wall 40 feet high", "joined"},
	{"nor does a wrapped next face", "d2\n1 A cart and\n2 oxen\n2 Mud", "File / d2 / 1 A cart and 2 oxen / 2 Mud", "joined"},
	{"nor a wrapped 1", "d4\n1 Fog\n2 Rain for\n1 hour\n3-4 Sun", "File / d4 / 1 Fog / 2 Rain for 1 hour / 3-4 Sun", "joined"},
	{"gaps stay, and 00 is 100", "01–60 Mud\n71–00 Ice", "File / d100 / 1-60 Mud / 71-100 Ice", "no row for 61-70"},
	{"a typed die is never shortened", "d8\n1 Mud\n4 Ice", "File / d8 / 1 Mud / 4 Ice", "2-3 and 5-8"},
	{"rows may overlap", "d6\n1-4 Mud\n3-4 Ice\n5-6 Sun", "File / d6 / 1-4 Mud / 3-4 Ice / 5-6 Sun", "overlap at 3-4"},
	{"rows may be out of order", "d4\n1 Mud\n4 Ice\n2-3 Sun", "File / d4 / 1 Mud / 2-3 Sun / 4 Ice", ""},
	{"00 may come first", "00 gold\n01-50 mud\n51-99 ice", "File / d100 / 1-50 mud / 51-99 ice / 100 gold", "No die"},
	{"a dash may be the separator", "d4\n1 - 3 - Mud\n4 - 2 cats", "File / d4 / 1-3 Mud / 4 2 cats", ""},
	{"an empty row is a gap", "d4\n1-2 Mud\n3\n4 Ice", "File / d4 / 1-2 Mud / 4 Ice", "no row for 3"},
	{"two printed columns are unfolded", "d6\n1 A 4 D\n2 B 5 E\n3 C 6 F", "File / d6 / 1 A / 2 B / 3 C / 4 D / 5 E / 6 F", ""},
	{"a row past the die widens it", "d2\n1 Mud\n2 Ice\n3 Sun", "File / d3 / 1 Mud / 2 Ice / 3 Sun", "now d3"},
	{"0 is the top of a d10", "d10\n1-9 Mud\n0 Ice", "File / d10 / 1-9 Mud / 10 Ice", "read as 10"},
	{"two digits are a d66", "11-36 Mud\n41-66 Ice", "File / d66 / 11-36 Mud / 41-66 Ice", "d66"},
	{"2 to 12 is 2d6", "2-6 Mud\n7-12 Ice", "File / 2d6 / 2-6 Mud / 7-12 Ice", "2d6"},
	{"lost characters are pointed out", "d4\n1\uFFFD2 A \uFFFDre\n3-4 Ash \uFFFD", "File / d4 / 1-2 A \uFFFDre / 3-4 Ash", "lost in copying"},
	{"a list may be unnumbered", "d4 Pockets\n3 pins\n- String\n10 pence\nd6 nuts", "Pockets / d4 / 1 3 pins / 2 String / 3 10 pence / 4 d6 nuts", ""},
	{"a list's length beats its die", "d6 Pockets\nPins\nString", "Pockets / d2 / 1 Pins / 2 String", "there are 2 rows"},
	{"bare lines are only offered", "Pins\nString", "?File / d2 / 1 Pins / 2 String", "equally likely"},
	{
		"a paste may hold several tables",
		"d2 Hats\nCap\nHood\n\nSky\nd2\n1 Fog\n2 Sun\nd2 Sea\n1 Calm\n2 Rough\n\nSea\nd2\n1 Ebb\n2 Flow",
		"Hats / d2 / 1 Cap / 2 Hood\nSky / d2 / 1 Fog / 2 Sun\nSea / d2 / 1 Calm / 2 Rough\nSea 2 / d2 / 1 Ebb / 2 Flow", "",
	},
}
