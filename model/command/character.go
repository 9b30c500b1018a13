package command

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
	"bivouac/model/words"
)

// profile is the fields of s.Who that every game has, bound to them.
func profile(s model.Scene) []form.Field {
	ch := s.Who
	var wages []form.Option
	for _, hire := range s.Campaign.Rules.Hires() {
		wages = append(wages, form.Option{Value: hire.Wage.Figure(), Label: hire.Name + ", " + hire.Wage.String()})
	}
	return []form.Field{
		{Key: "name", Label: "Name", Required: true, Value: form.Func{Get: func() string { return ch.Name }, Put: func(text string) error {
			return rename(s, text)
		}}},
		{Key: "role", Label: "Calling or species", Hint: "Hunter, mule", Value: form.Line(&ch.Role)},
		{Key: "kind", Label: "Kind", Value: form.Line(&ch.Kind), Options: []form.Option{
			{Value: string(model.Person), Label: "Player character"},
			{Value: string(model.Follower), Label: "Follower"},
			{Value: string(model.Animal), Label: "Animal"},
			{Value: string(model.Unliving), Label: "Without needs"},
		}},
		{Key: "ranged", Label: "Ranged damage die", Hint: "None; or d6", Value: form.Func{
			Get: func() string { return ch.Ranged.String() }, Put: func(text string) error { return arm(ch, text) },
		}},
		{Key: "skills", Label: "Skills", Value: &form.List{To: &ch.Skills, Lower: true}, Options: s.Campaign.Rules.Skills(), Open: true, More: true},
		{Key: "owner", Label: "Owner or employer", More: true, Options: owners(s), Value: form.Func{
			Get: func() string { return s.Campaign.Character(ch.Owner).Ref().Name },
			Put: func(text string) error {
				owner, _ := s.Campaign.Named(text)
				ch.Owner = owner.Ref().ID
				return nil
			},
		}},
		{Key: "wage", Label: "Daily wage", Hint: "None", Value: model.Coins(&ch.Wage, false), Options: wages, Open: true, More: true},
		{Key: "appetite", Label: "Appetite", Hint: "1; an ogre eats for 3", More: true, Value: form.Amount(&ch.Appetite, 1, 100)},
		{Key: "habitat", Label: "An animal's habitat", Hint: "plains, hills", Value: &form.List{To: &ch.Habitat, Lower: true}, More: true},
		secretField(form.Bool(&ch.Secret)),
	}
}

func owners(s model.Scene) []form.Option {
	options := []form.Option{{Label: "Nobody"}}
	for _, p := range s.Campaign.Parties {
		for _, ch := range p.Members {
			if ch.ID != s.Who.ID && (p.ID == s.Party.ID || ch.ID == s.Who.Owner) {
				options = append(options, form.Option{Value: ch.Name, Label: ch.Name})
			}
		}
	}
	return options
}

func rename(s model.Scene, text string) error {
	name, err := form.ParseLine(text)
	if err != nil {
		return err
	}
	if other, _ := s.Campaign.Named(name); other != nil && other.ID != s.Who.ID {
		return errors.New("there is already someone called " + other.Name)
	}
	if strings.EqualFold(name, model.PartyPurse) {
		return errors.New("that name is kept for the party's purse")
	}
	s.Who.Name = name
	return nil
}

func arm(ch *model.Character, text string) error {
	die, err := dice.Parse(text)
	if err == nil && !die.IsZero() && (die.Count != 1 || die.Sides > 100) {
		err = errors.New("give one die of up to 100 sides, such as d6")
	}
	if err == nil {
		ch.Ranged = die
	}
	return err
}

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
	s.Who.Sheet = s.Campaign.Rules.NewSheet(s)
	return s
}

// Fields are a blank character's, with what they bring.
func (c *Add) Fields(s model.Scene) []form.Field {
	s = blank(s, model.Person)
	own := profile(s)
	fields := form.Deferred(slices.Concat(own[:3], s.Campaign.Rules.SheetFields(s), own[3:4]), &c.Settings)
	return slices.Concat(fields, []form.Field{
		{Key: "coins", Label: "Purse", Hint: "0ʂ", Value: model.Coins(&c.Coins, false)},
		{Key: "items", Label: "Carries", Hint: "3 rations, 3 water, camping kit", Value: &form.Counts{To: &c.Items}, Options: listedItems(s), Open: true},
	}, form.Deferred(own[4:], &c.Settings))
}

// Run adds the character. A setting that is empty keeps its default.
func (c *Add) Run(t *model.Turn) {
	settings := slices.DeleteFunc(slices.Clone(c.Settings), func(s form.Setting) bool { return s.Text == "" })
	kind, _ := form.Lookup(settings, "kind")
	s := blank(t.Scene(nil), cmp.Or(model.Kind(kind), model.Person))
	ch := s.Who
	ch.ID = t.Campaign.NewID("character", &t.Campaign.Serials.Characters)
	fields := append(profile(s), t.Campaign.Rules.SheetFields(s)...)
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
	t.Campaign.Rules.Reconcile(t, ch)
}

// noteIdleSkills says which new skills no rule acts on, since a misspelt one would otherwise just not work.
func noteIdleSkills(t *model.Turn, ch *model.Character, had []string) {
	for _, skill := range ch.Skills {
		known := slices.ContainsFunc(t.Campaign.Rules.Skills(), func(o form.Option) bool { return o.Value == skill })
		if !known && !slices.Contains(had, skill) {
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
	own := profile(s)
	return slices.Concat(own[:3], s.Campaign.Rules.SheetFields(s), own[3:], []form.Field{
		{Key: "owed", Label: "Wages owed", Hint: "None", Value: model.Coins(&s.Who.Owed, false), More: true},
	})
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
			t.Emit(model.Fact{Kind: model.Edited, Who: ch.Ref(), What: f.Label, Why: before[i], Text: now, Ruling: f.Relative})
		}
	}
	noteIdleSkills(t, ch, skills)
	t.Campaign.Rules.Reconcile(t, ch)
}
