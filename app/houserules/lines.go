package houserules

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lines gives the line on which each key of a TOML text first stands. A table's
// rows are numbered from 1: "foraging.row.3.to".
type lines map[string]int

// keyLines reads as far as the text is well formed; decoding reports the rest.
func keyLines(text string) lines {
	r := lineReader{found: lines{}, text: text, line: 1}
	rows, table := map[string]int{}, ""
	r.parser.Reset([]byte(text))
	for r.parser.NextExpression() {
		switch node := r.parser.Expression(); node.Kind {
		case unstable.Table:
			table = r.key("", node) + "."
		case unstable.ArrayTable:
			name := r.key("", node)
			rows[name]++
			table = name + "." + strconv.Itoa(rows[name])
			r.found[table] = r.line
			table += "."
		case unstable.KeyValue:
			r.value(r.key(table, node), node.Value())
		}
	}
	return r.found
}

type lineReader struct {
	parser       unstable.Parser
	found        lines
	text         string
	offset, line int
}

func (r *lineReader) key(prefix string, node *unstable.Node) string {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts = append(parts, strings.ToLower(string(it.Node().Data)))
		if at := int(it.Node().Raw.Offset); at > r.offset {
			r.line += strings.Count(r.text[r.offset:at], "\n")
			r.offset = at
		}
	}
	key := prefix + strings.Join(parts, ".")
	if r.found[key] == 0 {
		r.found[key] = r.line
	}
	return key
}

func (r *lineReader) value(key string, node *unstable.Node) {
	n := 0
	for it := node.Children(); it.Next(); {
		if child := it.Node(); child.Kind == unstable.KeyValue {
			r.value(r.key(key+".", child), child.Value())
		} else if child.Kind == unstable.InlineTable {
			n++
			r.value(key+"."+strconv.Itoa(n), child)
		}
	}
}

// nearest is the line of a key or, if the text leaves it out, of what holds it.
func (l lines) nearest(key string) int {
	for l[key] == 0 && strings.Contains(key, ".") {
		key = key[:strings.LastIndex(key, ".")]
	}
	return l[key]
}
