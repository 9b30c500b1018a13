package houserules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The decoder's work grows with the square of each of these.
const (
	maxKeys      = 5000
	maxKeyLength = 200
)

// lines gives the line on which each key of a TOML text first stands. A table's
// rows are numbered from 1: "foraging.row.3.to".
type lines map[string]int

// value is one value of the text, as it is written.
type value struct {
	key, text string
	line      int
}

// scan reads as far as the text is well formed; decoding reports the rest.
func scan(text string) (lines, []value, error) {
	r := lineReader{found: lines{}, text: text, line: 1}
	rows, table := map[string]int{}, ""
	r.parser.Reset([]byte(text))
	for r.err == nil && r.parser.NextExpression() {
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
	return r.found, r.values, r.err
}

type lineReader struct {
	parser       unstable.Parser
	found        lines
	values       []value
	text         string
	offset, line int
	keys         int
	err          error
}

func (r *lineReader) key(prefix string, node *unstable.Node) (key string) {
	var parts []string
	for it := node.Key(); r.err == nil && it.Next(); {
		parts = append(parts, strings.ToLower(string(it.Node().Data)))
		if at := int(it.Node().Raw.Offset); at > r.offset {
			r.line += strings.Count(r.text[r.offset:at], "\n")
			r.offset = at
		}
		if key = prefix + strings.Join(parts, "."); r.found[key] == 0 {
			r.found[key] = r.line
		}
		if r.keys++; r.keys > maxKeys || len(key) > maxKeyLength {
			r.err = fmt.Errorf("line %d: house rules have %d keys at most, of up to %d characters", r.line, maxKeys, maxKeyLength)
		}
	}
	return key
}

func (r *lineReader) value(key string, node *unstable.Node) {
	text := string(node.Data)
	if node.Kind == unstable.Array || node.Kind == unstable.InlineTable {
		text = "[…]"
	}
	r.values = append(r.values, value{key: key, text: text, line: r.line})
	n := 0
	for it := node.Children(); r.err == nil && it.Next(); {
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
