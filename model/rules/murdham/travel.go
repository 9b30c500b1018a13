package murdham

import (
	"strconv"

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

func (g *game) load(ch *model.Character) model.Bulk {
	bulk := func(item model.ItemKey, n int) model.Bulk {
		if listed, ok := model.FindItem(g.items, item); ok {
			return listed.Bulk * model.Bulk(listed.Wholes(n))
		}
		return model.WholeBulk * model.Bulk(n)
	}
	var load model.Bulk
	for _, stack := range ch.Pack.Items {
		load += bulk(stack.Key, stack.N)
	}
	for _, lot := range ch.Pack.Lots {
		load += bulk(model.Ration, lot.N)
	}
	return load
}

func (g *game) capacity(ch *model.Character) (free, most model.Bulk) {
	unit := model.WholeBulk
	if ch.Kind == model.Animal && ch.Can(sturdy) {
		unit *= model.Bulk(g.Load.SturdyTimes)
	}
	return unit * model.Bulk(g.Load.Free), unit * model.Bulk(g.Load.Most)
}

func (g *game) encumbered(ch *model.Character) bool {
	free, _ := g.capacity(ch)
	return g.load(ch) > free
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
	t.Emit(model.Fact{Kind: travelled, Rule: "M16", N: int64(eighths), Text: regions(eighths) + why, Secret: hidden})
}

func regions(eighths int) string {
	fraction := [...]string{"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"}[eighths%8]
	switch {
	case eighths < 8:
		return fraction + " of a region"
	case eighths == 8:
		return "1 region"
	}
	return strconv.Itoa(eighths/8) + fraction + " regions"
}
