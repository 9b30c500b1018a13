package atlas

import (
	"maps"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

// routeDraft is a route as it is typed. Its line and its rows say the same, as far as each can be read.
type routeDraft struct {
	From string   `json:"from"`
	To   string   `json:"to"`
	Line string   `json:"line"`
	Rows []legRow `json:"rows"`
}

// legRow is the text of a leg's fields, by their keys.
type legRow map[string]string

func blankRow() legRow { return legRow{"path": string(journey.NoPath)} }

func rowOf(s model.Scene, leg journey.Leg) legRow {
	row, blank := legRow{}, new(journey.Leg).Fields(s)
	for i, f := range leg.Fields(s) {
		if text := f.Value.String(); text != blank[i].Value.String() {
			row[f.Key] = text
		}
	}
	return row
}

// leg reads a row, and has an error for each field that can't be read.
func (row legRow) leg(s model.Scene) (leg journey.Leg, problems []error) {
	for _, f := range leg.Fields(s) {
		if row[f.Key] == "" && !f.Required {
			continue
		}
		if err := f.Set(row[f.Key]); err != nil {
			problems = append(problems, err)
		}
	}
	return leg, problems
}

func (d routeDraft) clone() routeDraft {
	d.Rows = slices.Clone(d.Rows)
	for i := range d.Rows {
		d.Rows[i] = maps.Clone(d.Rows[i])
	}
	return d
}

// legs reads all the rows, and reports whether it could.
func (d *routeDraft) legs(s model.Scene) (legs []journey.Leg, sound bool) {
	for _, row := range d.Rows {
		leg, problems := row.leg(s)
		if len(problems) > 0 {
			return nil, false
		}
		legs = append(legs, leg)
	}
	return legs, true
}

// writeLine has the line follow the rows that can be read.
func (d *routeDraft) writeLine(s model.Scene) {
	var texts []string
	for _, row := range d.Rows {
		if leg, _ := row.leg(s); leg.Distance > 0 {
			texts = append(texts, leg.String())
		}
	}
	d.Line = strings.Join(texts, ", ")
}

// readLine has the rows follow the line. What a line can't say, such as a leg's table, is taken from earlier rows:
// the one with the same terrain or else, if there are as many legs as there were, the one in the same position.
func (d *routeDraft) readLine(s model.Scene, earlier []legRow) error {
	legs, err := journey.ParseLegs(s.Campaign.Spec(), d.Line)
	if err != nil {
		return err
	}
	spare := slices.Clone(earlier)
	d.Rows = nil
	for i, leg := range legs {
		row := rowOf(s, leg)
		match := i
		if len(legs) != len(earlier) || earlier[i]["terrain"] != row["terrain"] {
			match = slices.IndexFunc(spare, func(r legRow) bool { return r != nil && r["terrain"] == row["terrain"] })
		}
		if match < 0 && len(legs) == len(earlier) {
			match = i
		}
		if match >= 0 {
			for _, key := range []string{"adjust", "table", "odds", "night_odds"} {
				if text := spare[match][key]; text != "" {
					row[key] = text
				}
			}
			spare[match] = nil
		}
		d.Rows = append(d.Rows, row)
	}
	return nil
}

// isSwitch tells a leg's traits from its other fields.
func isSwitch(f form.Field) bool {
	_, toggle := form.Kind(f.Value).(form.Toggle)
	return toggle
}
