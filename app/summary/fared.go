package summary

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bivouac/app/audience"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// courses are how each character's numbers went.
type courses map[gauge]course

type gauge struct {
	who  model.ID
	name string // in lower case
}

type course struct{ start, lowest int }

// died stands for a gauge, to note a death within the scope.
const died = ""

func (all courses) add(f *model.Fact) {
	if f.Kind != model.Changed && f.Kind != model.Died {
		return
	}
	key := gauge{f.Who.ID, strings.ToLower(f.What)}
	c, begun := all[key]
	if !begun {
		c = course{int(f.Was), int(f.Was)}
	}
	all[key] = course{c.start, min(c.lowest, int(f.Was), int(f.Now))}
}

// fared has a row for each who is with the party, or died within the scope. The number is the game's first meter.
func (all courses) fared(s model.Scene, began *audience.View) (table view.Fared) {
	for _, ch := range s.Party.Members {
		if _, fell := all[gauge{ch.ID, died}]; !ch.Active() && (!fell || !ch.Dead) {
			continue
		}
		d, row := s.With(ch).Display(), view.Fate{Name: ch.Name}
		stats := publicStats(d)
		if i := slices.IndexFunc(stats, func(s model.Stat) bool { return s.Kind == model.Meter }); i >= 0 {
			main := stats[i]
			c, moved := all[gauge{ch.ID, strings.ToLower(main.Label)}]
			if !moved {
				c = course{main.Now, main.Now}
			}
			if was, known := earlier(began, ch.ID, main.Label); known { // it may have changed by a correction, or in secret
				c = course{was, min(was, c.lowest)}
			}
			table.Gauge, stats = main.Label, slices.Delete(stats, i, i+1)
			row.Start, row.End, row.EndTone = strconv.Itoa(c.start), stat(main).Value(), alarm(main)
			main.Now = min(main.Now, c.lowest)
			row.Lowest, row.LowestTone = strconv.Itoa(main.Now), alarm(main)
		}
		if ch.Dead {
			row.End, row.EndTone = "Dead", view.Bad
		} else {
			row.Has, row.Needs = troubles(s.Campaign.Spec(), stats, d.Tags), needs(ch, d)
		}
		table.Gauge, table.Rows = cmp.Or(table.Gauge, "Health"), append(table.Rows, row)
	}
	return table
}

// earlier finds a character's number in an earlier view, which may be nil.
func earlier(v *audience.View, who model.ID, label string) (n int, known bool) {
	if v == nil || v.Campaign.Character(who) == nil {
		return 0, false
	}
	for _, s := range publicStats(model.Scene{Campaign: v.Campaign, Party: partyOf(v.Campaign, who), Who: v.Campaign.Character(who)}.Display()) {
		if s.Label == label {
			return s.Now, true
		}
	}
	return 0, false
}

// troubles lists the numbers that aren't as they should be, and the conditions.
func troubles(spec *model.Spec, stats []model.Stat, tags []model.Tag) string {
	var parts []string
	for _, s := range stats {
		burden := slices.ContainsFunc(spec.Gauges, func(g *model.Gauge) bool { return g.Burden && strings.EqualFold(g.Name, s.Label) })
		if s.Now > 0 && (burden || s.Kind == model.Ladder) || s.Now < s.Max && (s.Kind == model.Score || s.Kind == model.Meter) && !burden {
			parts = append(parts, s.String())
		}
	}
	for _, tag := range publicTags(tags) {
		parts = append(parts, tag.String())
	}
	return strings.Join(parts, ", ")
}

// needs is nothing for someone in a full rest, who has paid for it and has a tag that says how long is left.
func needs(ch *model.Character, d model.Display) string {
	if ch.Booked > 0 {
		return ""
	}
	return form.Capital(d.Recovery)
}
