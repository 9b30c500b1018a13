package table

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"bivouac/model/tables"
)

// sample is some input, its tables as summary writes them, and words from what was mended.
type sample struct{ rule, text, want, mended string }

// summary writes each table on a line. A ? marks one that isn't Likely.
func summary(found []Found) string {
	var lines []string
	for _, f := range found {
		line := strings.NewReplacer("\n", " / ", "\t", " ").Replace(strings.TrimSpace(f.Table.Text()))
		if !f.Likely {
			line = "?" + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// run reads each sample as it is, and as Windows saves it with empty lines round it.
func run(t *testing.T, samples []sample) {
	for _, s := range samples {
		t.Run(s.rule, func(t *testing.T) {
			for _, text := range []string{s.text, strings.ReplaceAll("\n"+s.text+"\n\n", "\n", "\r\n")} {
				found, err := Read(strings.NewReader(text), "File")
				if got := summary(found); err != nil || got != s.want {
					t.Fatalf("got %v\n%s\nwant\n%s", err, got, s.want)
				}
				var mended string
				for _, f := range found {
					mended += strings.Join(f.Mended, " ")
				}
				if !strings.Contains(mended, s.mended) || s.mended == "" && mended != "" {
					t.Fatalf("mended %q, want %q", mended, s.mended)
				}
			}
		})
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{" \n", "no table was found"},
		{"d6", "no table was found"},
		{"d6\n1 W\xf6lfe", "line 2 isn't Unicode"},
		{`{"name":"A"}`, `no "results"`},
		{`{"name":"A","results":[]}`, "A: this table has no rows"},
		{`{"name":"A","results":[`, "stops part-way"},
		{"{\"name\":\"A\",\n\"results\":[,]}", "near line 2"},
		{`{"results":3}`, `"Results" holds an unexpected number`},
		{"d4,Result\n1,Fog\n2,\"Rain\n3,Hail\n4,Sun", "line 3: a cell starts with"},
		{"d6,Result\n02-Jan,Fog\n04-Mar,Rain\n5,Hail\n6,Sun", `"02-Jan" is a date`},
		{"1-2000 Fog\n2001-4000 Rain", "no die has the faces 1 to 4000"},
		{strings.Repeat("1\tFog\n", tables.MaxRows+1), "2001 rows"},
		{"```json\n{\"results\":[]}\n```", "near line 1"},
		{"# A\n" + strings.Repeat("[", MaxMarkdownLine+1), "is too long"},
		{strings.Repeat("x", MaxBytes+1), "4 MB at most"},
		{strings.Repeat("x\n", MaxLines+1), "20000 lines at most"},
		{strings.Repeat("1"+strings.Repeat(",x", MaxColumns)+"\n", 2), "100 columns at most"},
		{strings.Repeat("d2\n1 Fog\n2 Sun\n\n", MaxTables+1), "500 tables at most"},
	} {
		if _, err := Read(strings.NewReader(c.text), "File"); err == nil || !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(c.want)) {
			t.Errorf("%.40q gave %v, want %q", c.text, err, c.want)
		}
	}
}

func readsBack(t *testing.T, table tables.Table) {
	t.Helper()
	if err := table.Check(); err != nil {
		t.Fatal(err)
	}
	back, err := Read(strings.NewReader(table.Text()), "Other")
	if err != nil || len(back) != 1 || !reflect.DeepEqual(back[0].Table, table) {
		t.Fatalf("%q read back as %+v, %v", table.Text(), back, err)
	}
}

func TestATablesTextReadsBackWhateverItLooksLike(t *testing.T) {
	die, _ := tables.ParseDie("d8-3")
	for _, name := range []string{"d6", "1 Loot (d4)", `{"a"`, "# A", "a,b", "---"} {
		readsBack(t, tables.Table{Name: name, Die: die, Rows: []tables.Row{
			{From: 3, To: 3, Text: `| "a`}, {From: -2, To: -1, Text: "2, 3"}, {From: -2, To: 0, Text: "[^^x] \uFFFD"},
		}})
	}
}

func FuzzRead(f *testing.F) {
	for _, samples := range [][]sample{plainSamples, sheetSamples, markdownSamples, foundrySamples} {
		for _, s := range samples {
			f.Add(s.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, err := Read(strings.NewReader(text), "File")
		if (err == nil) == (len(found) == 0) {
			t.Fatalf("%d tables, and the error %v", len(found), err)
		}
		names := map[string]bool{}
		for _, one := range found {
			readsBack(t, one.Table)
			names[strings.ToLower(one.Table.Name)] = true
		}
		if len(names) != len(found) {
			t.Fatalf("a name is repeated in\n%s", summary(found))
		}
	})
}

// BenchmarkRead reads 150 tables of 100 rows, about 1 MB, in each format.
func BenchmarkRead(b *testing.B) {
	const text = "2d4 pedlars with a lame mule, who ask the way to the nearest ford"
	for _, format := range []struct{ name, head, row, foot string }{
		{"plain", "Road\nd100\n", "%d %s\n", "\n"},
		{"csv", "d100;Road\n", "%d;%s\n", "\n"},
		{"markdown", "## Road\n| d100 | Result |\n|-|-|\n", "| %d | %s |\n", "\n"},
		{"foundry", `{"name":"Road","formula":"1d100","results":[`, `{"range":[%d,%[1]d],"text":"<p>%s</p>"},`, "{}]}\n"},
	} {
		one := format.head
		for face := range 100 {
			one += fmt.Sprintf(format.row, face+1, text)
		}
		input := strings.Repeat(one+format.foot, 150)
		b.Run(format.name, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				if found, err := Read(strings.NewReader(input), "File"); len(found) != 150 {
					b.Fatal(len(found), err)
				}
			}
		})
	}
}
