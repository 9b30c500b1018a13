package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Preview says what an outcome will do, exceptions first: like facts are told
// once for everyone, each character's numbers once, and routine as totals.
func (t Teller) Preview(o model.Outcome) []Line {
	d := digest{Teller: t, outcome: o}
	for i := range o.Facts {
		d.add(&o.Facts[i])
	}
	lines := slices.Concat(d.stop, d.events(), t.numbers(d.changes), d.totals())
	var waiting []string
	for _, q := range o.Questions {
		if who := cmp.Or(q.Key.Who, "the party"); q.Blank && q.Die.World == "" && !slices.Contains(waiting, who) {
			waiting = append(waiting, who)
		}
	}
	if len(waiting) > 0 {
		lines = append(lines, Line{Text: "The dice decide the rest for " + form.And(few(waiting)) + ".", Tone: model.Routine})
	}
	return lines
}

type digest struct {
	Teller
	outcome model.Outcome
	stop    []Line // who dies, and why a long action stops, which lead the rest
	told    []told
	changes []model.Fact // one for each character's number, from first to last
	used    []form.Count // supplies, by why
	paid    []form.Count // money, by why
}

// told is a fact, everyone of whom it is true, and how often it came.
type told struct {
	fact  *model.Fact
	text  string
	names []string
	each  []int // how often for each of those
	times int
}

func tally(counts []form.Count, name string, n int64) []form.Count {
	i := slices.IndexFunc(counts, func(c form.Count) bool { return c.Name == name })
	if i < 0 {
		return append(counts, form.Count{Name: name, N: int(n)})
	}
	counts[i].N += int(n)
	return counts
}

// provisioning are the facts of meals and bills, which no die of the eater's own changes.
var provisioning = []model.FactKind{model.Goods, model.Coin, model.Lacked, model.Unpaid}

func (d *digest) add(f *model.Fact) {
	p := d.phrase(f)
	switch {
	case f.Pending && !slices.Contains(provisioning, f.Kind), f.Kind == model.WatchBegan, f.Kind == model.Rolled, f.Kind == model.Did && f.Why == "":
	case f.Kind == model.Regrouped, f.Kind == model.Guarded: // Parted has said the one, and the sheet lists the other
	case f.Kind == model.Stopped:
		line := d.Tell(f, Present)
		line.Text = d.outcome.After.Watches().When(f.At) + ": " + strings.ToLower(line.Text[:1]) + line.Text[1:]
		d.stop = append(d.stop, line)
	case f.Kind == model.Died:
		d.stop = append(d.stop, d.Tell(f, Present))
	case f.Kind == model.Changed:
		d.change(f)
	case f.Kind == model.Goods && (f.Why == model.Eaten || f.Why == model.Drunk || f.Why == model.Spoiled):
		d.used = tally(d.used, f.Why, -f.N)
	case f.Kind == model.Coin && slices.Contains([]string{model.Lodging, model.Wages, model.Upkeep}, f.Why):
		d.paid = tally(d.paid, strings.TrimSuffix(f.Why+", for "+f.Text, ", for "), -f.N)
	case p.Tone == model.Routine && (f.Kind == model.Goods || f.Kind == model.Coin):
	default:
		d.tell(f)
	}
}

func (d *digest) tell(f *model.Fact) {
	// Worded for nobody, facts that differ only in whom they are about read alike.
	line, several := d.TellOf([]string{""}, f, Present)
	if !several {
		line = d.Tell(f, Present)
	}
	i := slices.IndexFunc(d.told, func(t told) bool { return t.text == line.Text && t.fact.Secret == f.Secret })
	if i < 0 {
		i, d.told = len(d.told), append(d.told, told{fact: f, text: line.Text})
	}
	t := &d.told[i]
	t.times++
	if !several {
		return
	}
	if !slices.Contains(t.names, f.Who.Name) {
		t.names, t.each = append(t.names, f.Who.Name), append(t.each, 0)
	}
	t.each[slices.Index(t.names, f.Who.Name)]++
}

func (d *digest) change(f *model.Fact) {
	i := slices.IndexFunc(d.changes, func(c model.Fact) bool { return c.Who.ID == f.Who.ID && c.What == f.What })
	if i < 0 {
		d.changes = append(d.changes, *f)
		return
	}
	c := &d.changes[i]
	c.Now, c.Text, c.Secret = f.Now, f.Text, c.Secret || f.Secret
}

// events gives a line to those of whom something is true equally often.
func (d *digest) events() (lines []Line) {
	for _, t := range d.told {
		if t.names == nil {
			lines = append(lines, often(d.Tell(t.fact, Present), t.times, ""))
		}
		for _, times := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(t.each)))) {
			var names []string
			for i, name := range t.names {
				if t.each[i] == times {
					names = append(names, name)
				}
			}
			each := ""
			if len(names) > 1 {
				each = " each"
			}
			line, _ := d.TellOf(few(names), t.fact, Present)
			lines = append(lines, often(line, times, each))
		}
	}
	return lines
}

func often(line Line, times int, each string) Line {
	if times > 1 {
		line.Text = fmt.Sprintf("%s (%d times%s).", strings.TrimSuffix(line.Text, "."), times, each)
	}
	return line
}

func (d *digest) totals() (lines []Line) {
	party := d.outcome.After.Party(d.outcome.Party)
	for _, used := range d.used {
		need := model.Food
		if used.Name == model.Drunk {
			need = model.Drink
		}
		text := words.Count(used.N, string(d.spec.Need(need).Item)) + " " + used.Name
		if left := party.Held(model.Scene{Campaign: d.outcome.After, Party: party}.Provisions(need)...); used.Name != model.Spoiled && left == 0 {
			text += ", none left"
		} else if used.Name != model.Spoiled {
			text += fmt.Sprintf(", %d left", left)
		}
		lines = append(lines, Line{Text: text + ".", Tone: model.Routine})
	}
	for _, paid := range d.paid {
		lines = append(lines, Line{Text: form.Capital(paid.Name) + ": " + d.spec.Currency.Format(model.Money(paid.N)) + "."})
	}
	return lines
}

// few cuts a list of names short where it would bury the rest of a preview.
func few(names []string) []string {
	const most = 8
	if len(names) <= most {
		return names
	}
	return append(slices.Clone(names[:most/2]), form.Plural(len(names)-most/2, "other"))
}
