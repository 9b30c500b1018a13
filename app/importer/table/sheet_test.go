package table

import "testing"

func TestSpreadsheets(t *testing.T) { run(t, sheetSamples) }

const sky = "Sky / d4 / 1-3 Fog; thick, wet / 4 Sun"

var sheetSamples = []sample{
	{"commas", "d4,Sky\n1-3,\"Fog; thick, wet\"\n4,Sun", sky, ""},
	{"semicolons", "sep=;\nD4;Sky\n1-3;\"Fog; thick, wet\"\n4.0;Sun", sky, ""},
	{"tabs", "d4\tSky\n1-3\tFog; thick, wet\n4\tSun", sky, ""},
	{"a title and empty cells change nothing", "My notes,,\n,,\n,d4,Sky\n,1-3,\"Fog; thick,\nwet\"\n,,\n,4,Sun", sky, ""},
	{"a header may be repeated", "d4,Sky\n1-3,\"Fog; thick, wet\"\nd4,Sky\n4,Sun", sky, ""},
	{"the die may come last", "Sky,d4\n\"Fog; thick, wet\",1-3\nSun,4", sky, ""},
	{"faces may take two columns", "Min,Max,Sky\n1,3,\"Fog; thick, wet\"\n4,4,Sun", sky, "No die"},
	{"a title stands in for a vague heading", "Sky (d2)\nRoll,Result\n1,Fog\n2,Sun", "Sky / d2 / 1 Fog / 2 Sun", ""},
	{"no header is needed", "1,2 owls\n2,A 6\" nail", `File / d2 / 1 2 owls / 2 A 6" nail`, "No die"},
	{"commas left unquoted stay in the text", "d2,Sky\n1,Fog, thick\n2,Sun", "Sky / d2 / 1 Fog, thick / 2 Sun", ""},
	{"each column is a table", "d2,Day,Night\n1,Elk,Owl\n2,Hare,Bat", "Day / d2 / 1 Elk / 2 Hare\nNight / d2 / 1 Owl / 2 Bat", ""},
	{"details stay with their column", "d2,Beast,Notes\n1,Elk,shy\n2,Hare,", "Beast / d2 / 1 Elk: shy / 2 Hare", ""},
	{"a count may come first", "d2,Number,Beast\n1,d4,Elk\n2,3,Hare", "File / d2 / 1 d4: Elk / 2 3: Hare", ""},
	{"tables may be stacked", "d2,Day\n1,Elk\n2,Hare\n\nd2,Night\n1,Owl\n2,Bat", "Day / d2 / 1 Elk / 2 Hare\nNight / d2 / 1 Owl / 2 Bat", ""},
	{"a faulty first row is no header", "d4,Sky\nn/a,Fog\n2,Sun\n3-4,Hail", "Sky / d4 / 2 Sun / 3-4 Hail", `"n/a Fog" was left out`},
	{"a row with no face is reported", "d2,Sky\n1,Fog\n2,Sun\nTotal,2", "Sky / d2 / 1 Fog / 2 Sun", `"Total 2" was left out`},
	{"empty cells round one column change nothing", "d2 Sky,,\n\"Fog, thick\",,\nSun,,", "Sky / d2 / 1 Fog, thick / 2 Sun", ""},
}
