package story

import (
	"cmp"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Brief is how a summary words one fact. Facts with the same Wording can share a line.
type Brief struct {
	Wording string
	Tone    model.Tone
	Icon    string
	Adds    bool // such facts are told as their total
	// Minor is set for routine, and for small ups and downs, which get a line only with a public reason.
	Minor bool
}

// briefs are the wordings that are shorter than the journal's, and fit a condition of any name.
var briefs = map[model.FactKind]string{model.Afflicted: "{who}: {what}.", model.Relieved: "{who}: {what} ended.", model.Occurred: "{what}. {text}"}

var (
	kindIcons = map[model.FactKind]string{
		model.Arrived: "map-pin", model.Learned: "map", model.Headed: "footprints", model.Gathered: "leaf",
		model.Occurred: "calendar-days", model.Encountered: "eye", model.Died: "flag",
	}
	topicIcons = map[model.Topic]string{
		model.OfSupplies: "package", model.OfMoney: "coins", model.OfTime: "hourglass", model.OfDice: "dices", model.OfNotes: "scroll-text", model.OfSetUp: "users",
	}
	toneIcons = map[model.Tone]string{model.Bad: "triangle-alert", model.Good: "sparkles"}
)

// Brief works out a summary's wording from the fact's Phrase, so a game's own facts need nothing more.
func (t Teller) Brief(f *model.Fact) Brief {
	p := t.phrase(f)
	b := Brief{
		Wording: cmp.Or(p.Total, briefs[f.Kind], p.Text), Tone: p.Tone, Adds: p.Total != "",
		Icon:  cmp.Or(kindIcons[f.Kind], topicIcons[p.Topic], toneIcons[p.Tone], "users"),
		Minor: p.Total == "" && (p.Tone == model.Routine || p.Tone == model.Plain && (p.Topic == model.OfHealth || p.Topic == model.OfSupplies && f.Kind != model.Goods)),
	}
	switch f.Kind {
	case model.Changed, model.Counted, model.WatchBegan, model.Did:
		b.Minor = true
	case model.Afflicted, model.Relieved:
		b.Minor = false
	case model.Gathered:
		b.Minor = f.N == 0
	case model.Waited:
		b.Minor = f.What == ""
	case model.Occurred:
		if strings.TrimRight(f.What, ".!?…") != f.What {
			b.Wording = "{what} {text}"
		}
	case model.Coin, model.Goods:
		b.Minor = b.Minor || f.Why == model.Moved || f.Why == model.ShareOut || f.Why == model.Spoiled
		if f.Kind == model.Coin && (f.Why == model.Supplies || f.Why == model.Healing) {
			b.Wording, b.Adds, b.Minor = "Spent {money} on {why}.", true, false
		}
	}
	return b
}

// TellBriefly words facts that share a Brief: those of several characters, several items, or a total.
func (t Teller) TellBriefly(b Brief, facts []model.Fact) string {
	f, wording := facts[0], b.Wording
	var names, goods []string
	seen := map[model.ID]bool{}
	for i := range facts {
		other := &facts[i]
		if b.Adds && i > 0 {
			f.N += other.N
		}
		if !seen[other.Who.ID] && !other.Who.IsParty() {
			names, seen[other.Who.ID] = append(names, other.Who.Name), true
		}
		if other.Kind == model.Goods {
			goods = append(goods, t.spec.Count(int(max(other.N, -other.N)), other.What))
		}
	}
	if goods != nil {
		wording, f.Text = strings.Replace(wording, "{goods}", "{text}", 1), form.And(goods)
	}
	// Whose summary it is goes without saying.
	if rest, ofAll := strings.CutPrefix(wording, "The party {"); ofAll {
		return form.Capital(t.fill("{"+rest, &f, Past, names))
	}
	return strings.TrimSpace(t.fill(wording, &f, Past, names))
}

// Alike reports whether two facts of one Brief can be told in one line.
func (b Brief) Alike(f, other model.Fact) bool {
	if b.Adds || f.Kind == model.Goods {
		return f.Why == other.Why && (b.Adds || f.Other == other.Other)
	}
	several := strings.HasPrefix(b.Wording, "{who} ") || strings.HasPrefix(b.Wording, "{who}:")
	// A quantity that is told of several would read as their total.
	counted := strings.Contains(b.Wording, "{money}") || strings.Contains(b.Wording, "{rations}")
	return several && !counted && f.Who != other.Who && f.What == other.What && f.Why == other.Why && f.Text == other.Text &&
		f.N == other.N && f.Was == other.Was && f.Now == other.Now
}
