package summary

import (
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

func standing(s model.Scene) view.Standing {
	c, p := s.Campaign, s.Party
	today := c.Date(p.Now)
	v := view.Standing{
		Party: p.Name, Day: p.Now.Day(), Date: c.Calendar.Format(today), Watch: c.Watches().Name(p.Now),
		Place: s.Place().Name, Season: c.Calendar.Season(today),
	}
	for _, phase := range c.Calendar.Moons(today) {
		v.Moons = append(v.Moons, view.Moon{Name: phase.Moon, Phase: phase.Name, Turn: phase.Turn})
	}
	for _, s := range s.Overview().Stores {
		v.Figures = append(v.Figures, store(s))
	}
	purse := view.Figure{Label: "Purse", Value: c.Money(p.Stock.Coins)}
	if p.Wealth() != p.Stock.Coins {
		purse.Detail = c.Money(p.Wealth()-p.Stock.Coins) + " more in own purses"
	}
	v.Figures = append(v.Figures, purse)
	for ch := range p.Active() {
		v.Characters = append(v.Characters, character(s.With(ch)))
	}
	return v
}

func store(s model.Store) view.Figure {
	item := string(s.Item)
	f := view.Figure{Label: form.Capital(s.Serves), Value: form.Capital(s.Lasts()), Detail: words.Count(s.N, item) + " for " + form.Plural(s.Mouths, "mouth")}
	switch {
	case s.N == 0:
		f.Value, f.Detail = "None", ""
	case s.Mouths == 0:
		f.Value, f.Detail = words.Count(s.N, item), ""
	}
	if s.Short() {
		f.Tone = view.Bad
	}
	return f
}

var (
	statKinds = map[model.StatKind]view.StatKind{
		model.Meter: view.Meter, model.Score: view.Score, model.Pips: view.Pips, model.Ladder: view.Ladder, model.Tally: view.Tally,
	}
	tones = map[model.Tone]view.Tone{model.Good: view.Good, model.Bad: view.Bad}
)

func character(s model.Scene) view.Character {
	ch, d := s.Who, s.Display()
	v := view.Character{Name: ch.Name, Role: ch.Role}
	if ch.Pack.Coins > 0 {
		v.Purse = s.Campaign.Money(ch.Pack.Coins)
	}
	if !ch.Active() {
		v.Recovery = ch.Absence() + "."
		return v
	}
	for _, stat := range d.Stats {
		if stat.Public && (stat.Kind != model.Pips || stat.Max > 0) {
			v.Stats = append(v.Stats, view.Stat{
				Label: stat.Label, Kind: statKinds[stat.Kind], Now: stat.Now, Max: stat.Max, Usual: stat.Usual, Step: stat.Step, Tone: alarm(stat), Minor: stat.Minor,
			})
		}
	}
	for _, tag := range d.Tags {
		if !tag.Reminder {
			v.Tags = append(v.Tags, view.Tag{Name: tag.Name, Detail: tag.Detail, Tone: tones[tag.Tone]})
		}
	}
	// Someone in a full rest has paid for it, and has a tag that says how long is left.
	if d.Recovery != "" && ch.Booked == 0 {
		v.Recovery = ch.Name + " needs " + d.Recovery + "."
	}
	return v
}

// alarm marks the numbers that a player should worry about.
func alarm(s model.Stat) view.Tone {
	if s.Kind == model.Meter && 2*s.Now < s.Max || s.Kind == model.Score && s.Now < s.Max || s.Kind == model.Ladder && s.Now > 0 {
		return view.Bad
	}
	return view.Plain
}

// absent names the members who get no entry of their own.
func absent(p *model.Party, reader *model.Character) string {
	var sentences []string
	for _, group := range []struct {
		label string
		has   func(*model.Character) bool
	}{
		{"Companions", func(ch *model.Character) bool { return reader != nil && ch.Active() }},
		{"Fallen", func(ch *model.Character) bool { return ch.Dead }},
		{"Retired", func(ch *model.Character) bool { return ch.Retired && !ch.Dead }},
	} {
		var names []string
		for _, ch := range p.Members {
			if ch != reader && group.has(ch) {
				names = append(names, ch.Name)
			}
		}
		if len(names) > 0 {
			sentences = append(sentences, group.label+": "+form.And(names)+".")
		}
	}
	return strings.Join(sentences, " ")
}

// Players are the characters who get a summary of their own: the party's player
// characters, unless they are retired.
func Players(p *model.Party) []*model.Character {
	return slices.DeleteFunc(slices.Clone(p.Members), func(ch *model.Character) bool { return ch.Kind != model.Person || ch.Retired })
}
