package calendar

import (
	"slices"
	"strconv"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// lane is one party's day. A party that has since merged keeps a lane of its
// own, under the number of the one that it joined.
type lane struct {
	id      model.ID
	party   *model.Party
	number  int
	watches [][]app.Entry // the Did entries of each
	now     int           // the watch at which the party stands, or -1
}

// lanes are those of the parties that played on a day or stand on it.
func (a *almanac) lanes(day calendar.Day) (lanes []lane) {
	c, watches := a.Campaign(), a.Campaign().Watches()
	played := map[model.ID][][]app.Entry{}
	for _, e := range a.did(day) {
		if played[e.Party] == nil {
			played[e.Party] = make([][]app.Entry, len(watches))
		}
		if i := watches.Index(e.At); e.Kind == model.Did {
			played[e.Party][i] = append(played[e.Party][i], e)
		}
	}
	for i, p := range c.Parties {
		for _, id := range p.Lineage() {
			l := lane{id: id, party: p, number: i + 1, watches: played[id], now: -1}
			if id == p.ID && c.Date(p.Now) == day {
				l.now = watches.Index(p.Now)
			}
			if l.watches != nil || l.now >= 0 {
				l.watches = append(l.watches, make([][]app.Entry, len(watches)-len(l.watches))...)
				lanes = append(lanes, l)
			}
		}
	}
	return lanes
}

// mostly is the activity of the most characters, or empty if there are none.
func mostly(did []app.Entry) (most model.Activity) {
	counts := map[string]int{}
	for _, e := range did {
		if counts[e.What]++; counts[e.What] > counts[string(most)] {
			most = model.Activity(e.What)
		}
	}
	return most
}

// mark is one watch: a flag where a party stands, what was done, or a dot for nothing yet.
func (v *View) mark(activity model.Activity, standing bool, size float32) w.Node {
	switch {
	case standing:
		return w.Icon("flag", size, theme.AccentInk)
	case v.Campaign().Spec().Activity(activity).Gathers:
		return w.Icon(v.ActivityIcon(activity), size, theme.Good)
	case activity != "":
		return w.Icon(v.ActivityIcon(activity), size, theme.Muted)
	}
	return w.Row(w.Dot(3, true, theme.Line)).Along(w.Centre).Size(size, size)
}

// markSize fits a day's watches into a width.
func markSize(width float32, watches int) float32 {
	return max(3, min(15, float32(int(width/float32(watches)))-1))
}

// drawLane draws a lane as a line or, if its icons would be too small to read and there is room, as two.
func (v *View) drawLane(l lane, width float32, roomy bool) (lines []w.Node) {
	const numberWidth, legible = 9, 10
	numbered, inLine := len(v.Campaign().Parties) > 1, len(l.watches)
	if numbered {
		width -= numberWidth + 1
	}
	if roomy && markSize(width, inLine) < legible {
		inLine = (inLine + 1) / 2
	}
	for from := 0; from < len(l.watches); from += inLine {
		row := w.Row(w.If(numbered, w.Row(w.If(from == 0, w.Small(strconv.Itoa(l.number)).Size(10).Bold())).Size(numberWidth, 0))).Gap(1)
		for i := from; i < min(from+inLine, len(l.watches)); i++ {
			row.Add(v.mark(mostly(l.watches[i]), i == l.now, markSize(width, inLine)))
		}
		lines = append(lines, row)
	}
	return lines
}

// nearest keeps a few lanes, those of the party in hand among them.
func (v *View) nearest(lanes []lane, most int) []lane {
	if i := slices.IndexFunc(lanes, func(l lane) bool { return l.party == v.Scene().Party }); i >= most {
		lanes[most-1] = lanes[i]
	}
	return lanes[:min(most, len(lanes))]
}

// legend says where each party stands, and takes one in hand.
func (v *View) legend() w.Node {
	const most = 6
	c, row := v.Campaign(), w.Flow().Gap(4)
	if len(c.Parties) == 1 {
		return nil
	}
	for i, p := range c.Parties {
		label := strconv.Itoa(i+1) + " " + p.Name
		if v.panelWidth() > 0 {
			label += " · " + c.Calendar.Short(c.Date(p.Now)) + ", " + c.Watches().Name(p.Now) + ", " + p.Now.Clock()
		}
		if inHand := p == v.Scene().Party; i < most || inHand {
			row.Add(w.Pick("flag", label, inHand, func() {
				v.Follow(p.ID)
				v.selected = c.Date(p.Now)
			}).Size(0, 24).Widest(v.Width()/2 - 4).Named("Follow " + p.Name))
		}
	}
	return row.Add(w.If(len(c.Parties) > most, w.Small("All are in the party menu.")))
}
