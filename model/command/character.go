package command

import (
	"cmp"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Add puts a new character on the roster.
type Add struct {
	Settings []form.Setting
	Coins    model.Money
	Items    []form.Count
}

// Hides says that the character is the secret.
func (*Add) Hides() string { return "They know nothing of this character." }

func blank(s model.Scene, kind model.Kind) model.Scene {
	s.Who = &model.Character{Kind: kind}
	s.Who.Sheet = s.Campaign.Rules.Sheets().NewSheet(s)
	return s
}

// Fields are a blank character's, with what they bring.
func (c *Add) Fields(s model.Scene) []form.Field {
	s = blank(s, model.Person)
	return slices.Concat(form.Deferred(append(identity(s), s.Campaign.Rules.Sheets().SheetFields(s)...), &c.Settings), []form.Field{
		{Key: "coins", Label: "Purse", Hint: s.Campaign.Money(0), Value: s.Campaign.Spec().Currency.Blank(&c.Coins, false)},
		{Key: "items", Label: "Carries", Hint: "3 rations, rope", Value: &form.Counts{To: &c.Items, Whole: s.Campaign.Spec().WholeOne}, Options: listedItems(s), Open: true},
	}, form.Deferred(ties(s), &c.Settings))
}

// Run adds the character. A setting that is empty keeps its default.
func (c *Add) Run(t *model.Turn) {
	settings := slices.DeleteFunc(slices.Clone(c.Settings), func(s form.Setting) bool { return s.Text == "" })
	kind, _ := form.Lookup(settings, "kind")
	s := blank(t.Scene(nil), cmp.Or(model.Kind(kind), model.Person))
	ch := s.Who
	ch.ID = t.Campaign.NewID("character", &t.Campaign.Serials.Characters)
	fields := profile(s)
	for _, f := range fields {
		if _, given := form.Lookup(settings, f.Key); f.Required && !given {
			t.Fail(form.Errorf(f.Key, "this can't be empty"))
		}
	}
	if headcount(t.Campaign) >= model.MaxCharacters {
		t.Refuse("a campaign holds %d characters at most", model.MaxCharacters)
	}
	if t.Fail(form.Apply(fields, settings)); t.Failed() {
		return
	}
	t.Label = "adding " + ch.Name
	t.HideAs(&ch.Thing)
	t.Party.Members = append(t.Party.Members, ch)
	t.Emit(model.Fact{Kind: model.Joined, Who: ch.Ref()})
	cause := model.Cause{Why: model.Brought, For: ch}
	t.Credit(ch, c.Coins, cause)
	for _, item := range c.Items {
		if item.N < 0 {
			t.Fail(form.Errorf("items", "nobody carries %s", words.Count(item.N, item.Name)))
			return
		}
		t.Stow(ch, s.ItemName(item.Name), item.N, cause)
	}
	noteIdleSkills(t, ch, nil)
	t.Campaign.Rules.Sheets().Reconcile(t, ch)
}

// noteIdleSkills says which new skills no rule acts on, since a misspelt one would otherwise just not work.
func noteIdleSkills(t *model.Turn, ch *model.Character, had []string) {
	for _, skill := range ch.Skills {
		if !slices.Contains(t.Spec.Skills, skill) && !slices.Contains(had, skill) {
			t.Emit(model.Fact{Kind: model.Arranged, Who: ch.Ref(), Text: ch.Name + "'s skill " + skill + " is only recorded: no rule here uses it"})
		}
	}
}

func headcount(c *model.Campaign) (n int) {
	for _, p := range c.Parties {
		n += len(p.Members)
	}
	return n
}

// Edit corrects any of a character's values, without touching later play.
type Edit struct {
	model.Target
	Settings []form.Setting
}

func editable(s model.Scene) []form.Field {
	spec := s.Campaign.Spec()
	return append(profile(s), form.Field{Key: "owed", Label: "Wages owed", Hint: "None", Value: spec.Currency.Blank(&s.Who.Owed, false), More: true, Fixed: spec.Hires == nil})
}

// Fields are s.Who's, as they stand.
func (c *Edit) Fields(s model.Scene) []form.Field {
	if s.Who == nil {
		s = blank(s, model.Person)
	}
	return c.And(form.Deferred(editable(s.With(s.Who.Clone())), &c.Settings)...)
}

// Run applies the settings, and journals each value that they changed.
func (c *Edit) Run(t *model.Turn) {
	ch := t.Member("who", c.Who)
	if ch == nil {
		return
	}
	t.Label = "editing " + ch.Name
	fields, settings, skills := editable(t.Scene(ch)), c.Settings, ch.Skills
	before := make([]string, len(fields))
	for i, f := range fields {
		before[i] = f.Value.String()
		text, _ := form.Lookup(settings, f.Key)
		if change, signed := form.Sign(text); signed && f.Relative {
			by, err := form.ParseInt(change, -form.MaxCount, form.MaxCount)
			now, _ := strconv.Atoi(before[i])
			if err == nil {
				settings = form.With(settings, f.Key, strconv.Itoa(now+by))
			}
		}
	}
	if t.Fail(form.Apply(fields, settings)); t.Failed() {
		return
	}
	ch.Kind = cmp.Or(ch.Kind, model.Person)
	for i, f := range fields {
		if now := f.Value.String(); now != before[i] {
			edit := model.Edit(ch, f.Label, before[i], now)
			edit.Ruling = f.Relative
			t.Emit(edit)
		}
	}
	noteIdleSkills(t, ch, skills)
	t.Campaign.Rules.Sheets().Reconcile(t, ch)
}
