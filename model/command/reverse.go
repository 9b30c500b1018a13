package command

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Reverse puts right what one line of the journal did, for everyone whom it hit then, and leaves later play alone.
type Reverse struct {
	Entry int
	Only  []string // none is everyone
	Eats  bool     // a meal that they had after all comes from their supplies
}

// Fields are the entry's number, and for whom.
func (c *Reverse) Fields(s model.Scene) []form.Field {
	return []form.Field{
		{Key: "number", Label: "Entry", Value: form.Amount(&c.Entry, 1, 1<<31-1), Required: true, Fixed: true},
		{Key: "only", Label: "Only for (everyone, if none is picked)", Value: &form.List{To: &c.Only}, Options: s.Party.Names()},
		{Key: "eats", Label: "Take a missed meal from the supplies now", Value: form.Bool(&c.Eats), Fixed: len(s.Campaign.Spec().Consumed()) == 0},
	}
}

// Irreversible says why an entry can't be reversed, or is empty if it can.
func Irreversible(e *model.Entry) string {
	switch {
	case e.Rule == model.Reversed:
		return "it has been reversed already"
	case !slices.Contains([]model.FactKind{model.Lacked, model.Changed, model.Afflicted, model.Counted, model.Coin, model.Goods}, e.Kind):
		return "only a want, a condition, or a change to a number, a purse or a pack can be reversed"
	}
	return ""
}

// Run reverses it. What was told of someone's health is then taken out of the players' story.
func (c *Reverse) Run(t *model.Turn) {
	moment := t.Recall(model.Past.Around, int64(c.Entry))
	if t.Failed() {
		return
	}
	picked := moment[slices.IndexFunc(moment, func(e model.Entry) bool { return e.ID == int64(c.Entry) })]
	if why := Irreversible(&picked); why != "" {
		t.Refuse("%s", why)
		return
	}
	t.Label = "reversal"
	t.ActFor(t.Campaign.Heir(picked.Party))
	secrets, lines := t.Campaign.Secrets(), alike(moment, &picked)
	if len(c.Only) > 0 {
		only := members(t, c.Only, true)
		lines = slices.DeleteFunc(lines, func(e model.Entry) bool { return !slices.Contains(only, t.Party.Member(e.Who.ID)) })
		if len(lines) == 0 {
			t.Fail(form.Errorf("only", "it didn't hit any of them"))
			return
		}
		if !slices.Contains(lines, picked) {
			picked = lines[0]
		}
	}
	var others []string
	for _, e := range lines {
		if e.Who.ID != picked.Who.ID && !e.Who.IsParty() && !slices.Contains(others, e.Who.Name) {
			others = append(others, e.Who.Name)
		}
	}
	ruling := "reversed, from day " + strconv.Itoa(picked.At.Day()) + ": " + strings.TrimSuffix(picked.Sentence, ".")
	t.Rule("", nil, strings.TrimSuffix(ruling+"; likewise for "+form.And(others), "; likewise for "))
	for _, e := range lines {
		after := e
		after.Rule, after.Secret = model.Reversed, e.Secret || e.Kind != model.Coin && e.Kind != model.Goods
		if t.Amend(e, &after); secrets.Cover(&e.Fact) {
			t.Secretly(func() { c.reverse(t, &e) })
		} else {
			c.reverse(t, &e)
		}
	}
}

// alike finds the lines that say the same as one, of anyone, each with the changes that directly follow from it.
func alike(moment []model.Entry, picked *model.Entry) (lines []model.Entry) {
	for i := slices.Index(moment, *picked) - 1; i >= 0 && follows(&moment[i], &moment[i+1]); i-- {
		if moment[i].Kind == model.Lacked { // a loss from going without stands for the want
			picked = &moment[i]
		}
	}
	taking := false
	for i := range moment {
		e := &moment[i]
		taking = e.Kind == picked.Kind && e.What == picked.What && e.Why == picked.Why || taking && follows(&moment[i-1], e)
		later := picked.Kind == model.Lacked && picked.Why != "" && e.Kind == model.Changed && e.Why == picked.Why &&
			slices.ContainsFunc(lines, func(want model.Entry) bool { return want.Who.ID == e.Who.ID })
		if (taking || later) && Irreversible(e) == "" {
			lines = append(lines, *e)
		}
	}
	return lines
}

// follows reports whether a line tells what the one before it did to the same character.
func follows(cause, e *model.Entry) bool {
	return e.Who.ID == cause.Who.ID && (cause.Kind == model.Lacked || cause.Kind == model.Changed) &&
		(e.Kind == model.Changed || e.Kind == model.Afflicted) && e.Tone == model.Bad && cause.Tone == model.Bad
}

func (c *Reverse) reverse(t *model.Turn, e *model.Entry) {
	id := e.Who.ID
	if e.Kind == model.Coin || e.Kind == model.Goods {
		id = e.Other.ID
	}
	ch, home := t.Campaign.Character(id), t.Party
	if ch == nil && id != (model.ID{}) {
		return // they have left the roster
	}
	if ch != nil {
		_, party := t.Campaign.Named(ch.Name)
		t.ActFor(party)
		defer t.ActFor(home)
		ch = t.Party.Member(id)
	}
	switch cause := (model.Cause{Why: model.Reversed, For: ch}); {
	case e.Kind == model.Coin:
		t.Credit(ch, -model.Money(e.N), cause)
	case e.Kind == model.Goods && e.N < 0:
		t.Stow(ch, e.What, int(-e.N), cause)
	case e.Kind == model.Goods:
		t.Take(ch, e.What, int(e.N), cause)
	case e.Kind == model.Lacked:
		c.makeUp(t, ch, e)
	case e.Kind == model.Afflicted:
		t.Secretly(func() { t.Relieve(ch, "", func(had model.Condition) bool { return had.ID == e.About }) })
	case e.Kind == model.Counted && ch.Counter(e.What) >= 0:
		n := max(e.Was-e.Now, -int64(ch.Counters[ch.Counter(e.What)].N))
		(&SetCounter{Target: model.Target{Who: ch.Name}, Name: e.What, Value: signed(n)}).Run(t)
	case e.Kind == model.Changed:
		moveBack(t, ch, e)
	}
	t.Label = "reversal"
}

// makeUp has a character's want met after all.
func (c *Reverse) makeUp(t *model.Turn, ch *model.Character, want *model.Entry) {
	if t.Spec.Forgive != nil {
		t.Secretly(func() { t.Spec.Forgive(t, ch, want.What, t.Party.Now.Day()-want.At.Day()) })
	}
	for _, need := range t.Spec.Consumed() {
		if c.Eats && need.Need.String() == want.What {
			t.Forbid("S5", ch, t.UseUp(ch, string(need.Item), model.Cause{Rule: "S5", Why: model.Used, For: ch}))
			t.Because(model.Thing{})
		}
	}
}

func signed(n int64) string {
	if n < 0 {
		return strconv.FormatInt(n, 10)
	}
	return "+" + strconv.FormatInt(n, 10)
}

// moveBack moves a number by as much as a line did, the other way, but not past what is usual for it.
func moveBack(t *model.Turn, ch *model.Character, e *model.Entry) {
	stats := t.Scene(ch).Display().Stats
	i := slices.IndexFunc(stats, func(s model.Stat) bool { return strings.EqualFold(s.Label, e.What) && s.Key != "" })
	if i < 0 {
		t.Refuse("%s's %s follows from other things, so change those instead", ch.Name, e.What)
		return
	}
	stat := stats[i]
	to := max(0, stat.Now+int(e.Was-e.Now))
	if stat.Kind != model.Tally {
		to = min(to, max(stat.Max, stat.Now))
	}
	(&Edit{Target: model.Target{Who: ch.Name}, Settings: []form.Setting{{Key: stat.Key, Text: strconv.Itoa(to)}}}).Run(t)
}
