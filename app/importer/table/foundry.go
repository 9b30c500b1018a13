package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"bivouac/model/tables"
)

type foundryTable struct {
	Name, Formula string
	Replacement   *bool
	Results       []foundryResult
}

// foundryResult has the keys of every version.
type foundryResult struct {
	Range              []json.Number
	Weight             json.Number
	Drawn              bool
	Type               json.RawMessage // a number, or from v12 a word
	Text               string          // to v12
	Name, Description  string          // v13
	Collection         string          // v9
	DocumentCollection string          // v10
	DocumentUUID       string          // v13
}

var (
	// JSON under a comment or a code fence is better refused than read as a list.
	startsJSON = regexp.MustCompile(`^\s*(?:(?://|\x60{3}).*\s+)?(?:\{\s*(?:["}]|$)|\[\s*[{\]])`)
	// Foundry has no d66, so people spell it out.
	foundryD66 = regexp.MustCompile(`(?i)^\(?(?:1?d6\*10|10\*1?d6)\)?\+1?d6$`)

	errNotRollTable = errors.New(`this JSON has no "results", so it isn't a Foundry roll table; in Foundry, right-click the table and choose Export Data`)
)

// readFoundry reads one table, a list of them, or a compendium's one to a line.
func readFoundry(text string) (drafts []*draft, err error) {
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		list := make([]foundryTable, 1)
		if strings.HasPrefix(strings.TrimSpace(text[decoder.InputOffset():]), "[") {
			err = decoder.Decode(&list)
		} else {
			err = decoder.Decode(&list[0])
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, explainJSON(text, err)
		}
		for _, t := range list {
			if t.Results != nil {
				drafts = append(drafts, t.draft())
			}
		}
		if len(drafts) > MaxTables {
			return nil, errTables
		}
	}
	if len(drafts) == 0 {
		return nil, errNotRollTable
	}
	return drafts, nil
}

func explainJSON(text string, err error) error {
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the JSON is damaged near line %d: %w", 1+strings.Count(text[:min(int(bad.Offset), len(text))], "\n"), err)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("this isn't a Foundry roll table: %q holds an unexpected %s", bad.Field, bad.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON stops part-way; export the table again")
	}
	return fmt.Errorf("this isn't a Foundry roll table: %w", err)
}

func (t foundryTable) draft() *draft {
	d := &draft{name: t.Name, likely: true, shorten: true}
	formula := strings.ReplaceAll(t.Formula, " ", "")
	var err error
	if foundryD66.MatchString(formula) {
		d.die = tables.D66
	} else if d.die, err = tables.ParseDie(formula); err != nil && formula != "" {
		d.note("The formula %q isn't plain dice, and was left out.", cut(t.Formula, 40))
	}
	last := 0
	for _, result := range t.Results {
		// The range decides; the weight is often stale, and only stands in for a missing one.
		row := tables.Row{From: last + 1, To: last + max(whole(result.Weight), 1)}
		if ends := result.Range; len(ends) > 0 && ends[0] != "" {
			from, to := whole(ends[0]), whole(cmp.Or(ends[len(ends)-1], ends[0]))
			row = tables.Row{From: min(from, to), To: max(from, to)}
		} else {
			d.note("Rows with no range were given the next faces, by their weights.")
		}
		row.Text, last = result.text(d), row.To
		d.rows = append(d.rows, row)
	}
	if t.Replacement != nil && !*t.Replacement {
		d.note("In Foundry a row comes up only once. Here it can come up again.")
	}
	if slices.ContainsFunc(t.Results, func(r foundryResult) bool { return r.Drawn }) {
		d.note("Rows that were already drawn have been put back.")
	}
	return d
}

// whole keeps a number small enough to add up, and to tell from an open end.
func whole(n json.Number) int {
	value, _ := n.Float64()
	return int(max(min(value, 1e6), -1e6))
}

func (r foundryResult) text(d *draft) string {
	name, detail := d.foundryText(cmp.Or(r.Text, r.Name)), d.foundryText(r.Description)
	// A row changed back to text keeps its old collection.
	isText := slices.Contains([]string{`0`, `"0"`, `"text"`}, string(r.Type))
	if !isText && name != "" && namesTable(r.Collection+r.DocumentCollection+r.DocumentUUID) {
		return d.foundryLink(name)
	}
	return within(name, detail)
}
