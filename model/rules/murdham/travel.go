package murdham

import (
	"bivouac/model"
	"bivouac/model/form"
)

// TravelRule is the numbers of carrying and of covering ground (M16).
type TravelRule struct {
	Free        int `toml:"free_bulk" label:"Bulk carried before being Encumbered" rule:"M16 B" range:"0,1000"`
	Most        int `toml:"most_bulk" label:"The limit of bulk" rule:"M16 B" range:"0,1000"`
	SturdyTimes int `toml:"sturdy_times" label:"A sturdy animal multiplies both by" rule:"M16 B" range:"1,100"`
	Regions     int `toml:"regions" label:"Regions travelled in a watch" rule:"M16 B" range:"1,100"`
}

func (g *game) capacity(ch *model.Character) (free, most form.Figure) {
	unit := form.Whole
	if ch.Kind == model.Animal && ch.Can(sturdy) {
		unit *= form.Figure(g.Load.SturdyTimes)
	}
	return unit * form.Figure(g.Load.Free), unit * form.Figure(g.Load.Most)
}

func (g *game) encumbered(ch *model.Character) bool {
	free, _ := g.capacity(ch)
	return g.spec.Load(&ch.Pack) > free
}

// travel notes how far the travellers get, at the pace of the slowest.
func (g *game) travel(t *model.Turn) {
	if t.Quiet() {
		return
	}
	var travelling, hidden bool
	var slow []string
	for _, a := range t.Actors {
		if a.Activity == model.Travel && a.Active() {
			limp := a.Condition(hobbled)
			if travelling = true; limp != nil {
				slow = append(slow, a.Name+"'s limp")
			} else if g.encumbered(a.Character) {
				slow = append(slow, a.Name+"'s load")
			}
			hidden = hidden || a.Secret || limp != nil && limp.Secret
		}
	}
	if !travelling {
		return
	}
	eighths, why := g.Load.Regions*8, ""
	for _, drag := range [...]struct {
		applies bool
		why     string
	}{{slow != nil, ", slowed by " + form.And(slow[:min(len(slow), 3)])}, {t.Party.Harsh, ", in harsh weather"}, {t.Party.NoPath, ", with no path"}} {
		if drag.applies {
			eighths, why = eighths/2, why+drag.why
		}
	}
	if length := g.Watches.Length(); length-t.Span > grace { // S1
		eighths, why = max(1, int((model.Time(eighths)*t.Span+length/2)/length)), why+", in the "+g.Watches.Left(0, t.Span)+" that were left"
	}
	fact := travelled.For(nil, "")
	fact.N, fact.Text, fact.Secret = int64(eighths), regions(eighths)+why, hidden
	t.Emit(fact)
}

func regions(eighths int) string {
	n := (form.Figure(eighths) * form.Whole / 8).Roughly()
	switch {
	case eighths < 8:
		return n + " of a region"
	case eighths == 8:
		return "1 region"
	}
	return n + " regions"
}
