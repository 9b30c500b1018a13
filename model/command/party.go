package command

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// EditParty renames the party or the campaign, and sets how the party lives.
type EditParty struct{ Settings []form.Setting }

// PartyFields are a party's own settings, bound to it.
func PartyFields(s model.Scene) []form.Field {
	p := s.Party
	return []form.Field{
		{Key: "name", Label: "Party's name", Value: form.Line(&p.Name), Required: true},
		{Key: "campaign", Label: "Campaign's name", Value: form.Line(&s.Campaign.Name), Required: true},
		{Key: "shares", Label: "Companions share supplies", Value: form.Not(&p.Hoards)},
		{Key: "harsh_weather", Label: "Harsh weather", Value: form.Bool(&p.Harsh)},
		{Key: "no_path", Label: "No path", Value: form.Bool(&p.NoPath)},
		secretField(form.Bool(&p.Secret)),
	}
}

// Fields show the settings as they stand.
func (c *EditParty) Fields(s model.Scene) []form.Field {
	campaign, party := *s.Campaign, *s.Party
	return form.Deferred(PartyFields(model.Scene{Campaign: &campaign, Party: &party}), &c.Settings)
}

// Run applies them.
func (c *EditParty) Run(t *model.Turn) {
	t.Label = "party settings"
	fields, name := PartyFields(t.Scene(nil)), t.Campaign.Name
	before := make([]string, len(fields))
	for i, f := range fields {
		before[i] = f.Value.String()
	}
	t.Fail(form.Apply(fields, c.Settings))
	for i, f := range fields {
		if now := f.Value.String(); now != before[i] {
			t.Emit(model.Edit(nil, f.Label, before[i], now))
		}
	}
	if t.Campaign.Name != name && t.AskedToHide() {
		t.Fail(form.Errorf("hidden", "the campaign's name can't be kept from the players"))
	}
	checkPartyName(t, t.Party)
}

func checkPartyName(t *model.Turn, p *model.Party) {
	for _, other := range t.Campaign.Parties {
		if other.ID != p.ID && strings.EqualFold(other.Name, p.Name) {
			t.Fail(form.Errorf("name", "there is already a party called %s", other.Name))
		}
	}
}

func everyone(p *model.Party) []form.Option {
	options := make([]form.Option, len(p.Members))
	for i, ch := range p.Members {
		options[i] = form.Option{Value: ch.Name, Label: ch.Name}
	}
	return options
}

// Split makes a new party of some of this one, on the same date and in the same place.
type Split struct {
	Name    string
	Who     []string
	Alone   bool // their followers and animals stay
	Nothing bool // they take none of the stock
}

// Hides says that the new party is the secret.
func (*Split) Hides() string {
	return "They know nothing of the new party, and take its members to be with this one."
}

// Fields are the new party's name and members.
func (c *Split) Fields(s model.Scene) []form.Field {
	return []form.Field{
		{Key: "name", Label: "New party's name", Value: form.Line(&c.Name), Required: true},
		{Key: "who", Label: "Who goes", Value: &form.List{To: &c.Who}, Options: everyone(s.Party)},
		followersField(&c.Alone),
		{Key: "share", Label: "They take their share of the stock and purse", Value: form.Not(&c.Nothing)},
	}
}

// Run splits the party.
func (c *Split) Run(t *model.Turn) {
	t.Label = "splitting the party"
	from := t.Party
	to, movers := offshoot(t, c.Name), members(t, c.Who, c.Alone)
	if checkPartyName(t, to); len(t.Campaign.Parties) > model.MaxParties {
		t.Refuse("a campaign has %d parties at most", model.MaxParties)
	}
	if t.Failed() {
		return
	}
	to.Secret = t.Campaign.Conceals(from) || len(movers) > 0 && !slices.ContainsFunc(movers, isKnown)
	t.HideAs(&to.Thing)
	t.Because(to.Thing)
	if len(movers) == 0 {
		t.Arrange("%s is a new party, with nobody in it yet", to.Name)
	} else {
		t.Arrange("%s sets out on its own", to.Name)
	}
	// Shares go by the heads that the players can count, or the stock would give a secret one away.
	counted := func(ch *model.Character) bool { return ch.Active() && (to.Secret || !ch.Secret) }
	if going, all := count(movers, counted), count(from.Members, counted); !c.Nothing && going > 0 {
		shareStock(t, from, to, going, all)
		if things := belongings(t.Campaign, &to.Stock); things != "" {
			t.Arrange("%s takes %s", to.Name, things)
		}
	}
	transfer(t, from, to, movers)
}

// offshoot adds an empty party that is where and when the acting one is, and lives as it does.
func offshoot(t *model.Turn, name string) *model.Party {
	p := *t.Party
	p.Thing = model.Thing{ID: t.Campaign.NewID("party", &t.Campaign.Serials.Parties)}
	p.Name, p.Stock, p.Members, p.Absorbed, p.Warned = name, model.Pack{}, nil, nil, 0
	t.Campaign.Parties = append(t.Campaign.Parties, &p)
	return &p
}

func isKnown(ch *model.Character) bool { return !ch.Secret }

func belongings(c *model.Campaign, stock *model.Pack) string {
	var things []string
	for _, stack := range stock.Contents() {
		things = append(things, stack.String())
	}
	if stock.Coins > 0 {
		things = append(things, c.Money(stock.Coins))
	}
	return form.And(things)
}

func followersField(alone *bool) form.Field {
	return form.Field{Key: "followers", Label: "Their followers and animals go too", Value: form.Not(alone)}
}

// members finds those named and, unless they go alone, whoever belongs to them.
func members(t *model.Turn, names []string, alone bool) (found []*model.Character) {
	for _, name := range names {
		if ch := t.Member("who", name); ch != nil && !slices.Contains(found, ch) {
			found = append(found, ch)
		}
	}
	for i := 0; i < len(found) && !alone; i++ {
		for ch := range t.Party.Active() {
			if ch.Owner == found[i].ID && !slices.Contains(found, ch) {
				found = append(found, ch)
			}
		}
	}
	return found
}

func count(characters []*model.Character, counted func(*model.Character) bool) (n int) {
	for _, ch := range characters {
		if counted(ch) {
			n++
		}
	}
	return n
}

// shareStock moves part in whole of everything in one party's stock to another's.
func shareStock(t *model.Turn, from, to *model.Party, part, whole int) {
	cause := model.Cause{Why: model.Regrouping}
	t.ActFor(from)
	share := t.TakeShare(nil, part, whole, cause)
	t.ActFor(to)
	t.Restow(nil, share, cause)
}

// transfer moves characters, with all that is theirs, and leaves to as the acting party.
func transfer(t *model.Turn, from, to *model.Party, movers []*model.Character) {
	for _, ch := range slices.Clone(from.Members) {
		if slices.Contains(movers, ch) {
			t.ActFor(from)
			t.Emit(model.Fact{Kind: model.Parted, Who: ch.Ref(), What: to.Name}.Of(to.Thing))
			from.Members = slices.DeleteFunc(from.Members, func(m *model.Character) bool { return m == ch })
			to.Members = append(to.Members, ch)
			t.ActFor(to)
			t.Emit(model.Fact{Kind: model.Regrouped, Who: ch.Ref(), What: from.Name}.Of(from.Thing))
		}
	}
	t.ActFor(to)
}
