package table

import "testing"

func TestFoundry(t *testing.T) { run(t, foundrySamples) }

func export(formula, results string) string {
	return `{"name":"Fen","formula":"` + formula + `","results":[` + results + `]}`
}

var foundrySamples = []sample{
	{"a die that overshoots is shortened", export("1d101", `{"range":[1,100],"weight":1,"text":"Mud"}`), "Fen / d100 / 1-100 Mud", "shortened to d100"},
	{"a die that falls short is widened", export("1d4", `{"range":[1,6],"text":"Mud"}`), "Fen / d6 / 1-6 Mud", "now d6"},
	{"an empty formula is worked out", export("", `{"range":[1,4],"text":"Mud"},{"range":[4,4],"text":"Eel"}`), "Fen / d4 / 1-4 Mud / 4 Eel", "overlap at 4"},
	{"a d66 is spelt out", export("1d6*10 + 1d6", `{"range":[11,66],"text":"Mud"}`), "Fen / d66 / 11-66 Mud", ""},
	{"66 sides are no d66", export("1d66", `{"range":[1,66],"text":"Mud"}`), "Fen / d67 / 1-66 Mud", "no row for 67"},
	{"a lone row always comes up", export("1d1", `{"range":[1,1],"text":"Mud"}`), "Fen / d2 / 1-2 Mud", "d2"},
	{"weights stand in for ranges", export("d4", `{"weight":3,"text":"Mud"},{"text":"Eel"}`), "Fen / d4 / 1-3 Mud / 4 Eel", "weights"},
	{
		"v13 has a name and HTML",
		export("d2", `{"range":[1,1],"type":"text","name":"","description":"<p>Mud</p><p>&amp; <b>ice</b></p>"},{"range":[2,2],"name":"Eel","description":"Fat"}`),
		"Fen / d2 / 1 Mud & ice / 2 Eel: Fat", "",
	},
	{
		"labels and plain dice are kept",
		export("d2", `{"range":[1,2],"text":"[[/r 1d6 + 2 # eels]] @UUID[Actor.a]{eels}, [[/save dex dc=9]] or [[/damage 2d4 cold]]{a chill} and &amp;Reference[prone]"}`),
		"Fen / d2 / 1-2 1d6+2 eels, DC 9 dex or a chill and prone", "",
	},
	{
		"tables nest by name in every version",
		export("d6", `{"range":[1,1],"type":1,"collection":"RollTable","text":"A"},{"range":[2,2],"type":2,"documentCollection":"world.tables","text":"B"},`+
			`{"range":[3,3],"type":"document","documentUuid":"RollTable.c","name":"C"},{"range":[4,4],"text":"@UUID[RollTable.d]{D}"},`+
			`{"range":[5,5],"type":1,"collection":"Actor","text":"Eel"},{"range":[6,6],"type":2,"collection":"world.vegetables","text":"Leek"}`),
		"Fen / d6 / 1 [A] / 2 [B] / 3 [C] / 4 [D] / 5 Eel / 6 Leek", "draws from [A]",
	},
	{"a deck is put back together", `[{"formula":"d2","replacement":false,"results":[{"range":[1,2],"drawn":true,"text":"Ace"}]}]`, "File / d2 / 1-2 Ace", "put back"},
}
