package table

import "testing"

func TestMarkdown(t *testing.T) { run(t, markdownSamples) }

var markdownSamples = []sample{
	{
		"Dice Roller's dice, faces and pipes",
		"| `dice: 1d%` | Result |\n|-|-|\n| 01–12 | Cat \\| dog |\n| 13,14 | `dice: 1d4` [owls](x) |\n| 15-00 | A<br>B &amp; *C* |",
		"File / d100 / 1-12 Cat | dog / 13-14 1d4 owls / 15-100 A B & C", "",
	},
	{
		"a block id nests a table, and makes a plain one likely",
		"# Road\n|dice: d2|x|\n|-|-|\n|1|`dice: [[Note^folk]]`|\n|2|`dice: [[Far#^sea]]`|\n^road\n# Folk\n|Who|\n|-|\n|Monk|\n|Cook|\n\n^folk",
		"Road / d2 / 1 [Folk] / 2 [sea]\nFolk / d2 / 1 Monk / 2 Cook", "[sea] is a table from another file",
	},
	{
		"with no dice column a table is only offered",
		"# Shop\n|Item|Cost|\n|-|-|\n|Rope|5|\n|Lamp|9|", "?Shop / d2 / 1 Rope; 5 / 2 Lamp; 9", "equally likely",
	},
	{"levels aren't clearly faces", "|Level|Title|\n|-|-|\n|1|Page|\n|2|Squire|", "?Title / d2 / 1 Page / 2 Squire", "No die"},
	{
		"a folded table with its header in the first row",
		"---\ntitle: A\n---\n## Trades\n| | | | |\n|-|-|-|-|\n|**d4**|**Trade**| | |\n|**1**|Cook|**3**|Monk|\n|**2**|Thief|**4**|Smith|",
		"Trades / d4 / 1 Cook / 2 Thief / 3 Monk / 4 Smith", "",
	},
	{"the die may be in a heading above", "# Looks (d2)\n## Hat\n| | |\n|-|-|\n|**1**|Cap|\n|**2**|Hood|", "Hat / d2 / 1 Cap / 2 Hood", ""},
	{
		"a table may be sideways",
		"# Mood\n| | | |\n|-|-|-|\n|**2**|**3-11**|**12**|\n|Cross|Calm|Glad|", "Mood / 2d6 / 2 Cross / 3-11 Calm / 12 Glad", "No die",
	},
	{"open ends reach the die's", "|d6|Way|\n|-|-|\n|<=1|Lost|\n|2-3|Slow|\n|>=4|Quick|", "Way / d6 / 1 Lost / 2-3 Slow / 4-6 Quick", "now covers 4-6"},
	{"a row that needs a modifier is left out", "|d4|Way|\n|-|-|\n|1-4|Slow|\n|5+|Quick|", "Way / d4 / 1-4 Slow", `"Quick" was left out`},
	{
		"each season is a table, and bold is kept",
		"# Sky\n|2d6|Spring|Winter|\n|-|-|-|\n|2-6|Rain|**Snow**|\n|7-12|Sun|Frost|",
		"Sky: Spring / 2d6 / 2-6 Rain / 7-12 Sun\nSky: Winter / 2d6 / 2-6 **Snow** / 7-12 Frost", "Bold",
	},
	{
		"namesakes take their parent's heading",
		"# Hill\n## Sky\n|d2|x|\n|-|-|\n|1-2|Wind|\n# Fen\n## Sky\n|d2|x|\n|-|-|\n|1-2|Fog|",
		"Hill: Sky / d2 / 1-2 Wind\nFen: Sky / d2 / 1-2 Fog", "",
	},
	{"a bold line names a table", "# A\n**Sky**\n\n|d2|x|\n|-|-|\n|1-2|Fog|", "Sky / d2 / 1-2 Fog", ""},
	{"an empty line loses no rows", "|d66|Sky|\n|-|-|\n|11-36|Fog|\n\n|41-66|Sun|", "Sky / d66 / 11-36 Fog / 41-66 Sun", ""},
	{"a list under a die is a table", "# Hats (d2)\n1. Cap\n2. Hood\n# Steps\n1. Sit\n2. Eat", "Hats / d2 / 1 Cap / 2 Hood\n?Steps / d2 / 1 Sit / 2 Eat", "equally likely"},
	{"plain rows may follow a heading", "# Sky\nd4\n1-3 Fog\n4 Sun", "Sky / d4 / 1-3 Fog / 4 Sun", ""},
}
