package summary

import (
	"cmp"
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
		Place: s.Place().Name, Season: c.Calendar.Season(today), Moons: moons(c.Calendar, today),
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
	d := s.Display()
	v := view.Character{Name: s.Who.Name, Role: s.Who.Role, Tags: publicTags(d.Tags)}
	for _, s := range publicStats(d) {
		v.Stats = append(v.Stats, stat(s))
	}
	return v
}

func publicStats(d model.Display) []model.Stat {
	return slices.DeleteFunc(slices.Clone(d.Stats), func(s model.Stat) bool { return !s.Public || s.Kind == model.Pips && s.Max == 0 })
}

func stat(s model.Stat) view.Stat {
	return view.Stat{Label: s.Label, Kind: statKinds[s.Kind], Now: s.Now, Max: s.Max, Usual: s.Usual, Step: s.Step, Tone: alarm(s), Minor: s.Minor}
}

func publicTags(tags []model.Tag) (public []view.Tag) {
	for _, tag := range tags {
		if !tag.Reminder {
			public = append(public, view.Tag{Name: tag.Name, Detail: tag.Detail, Tone: tones[tag.Tone]})
		}
	}
	return public
}

// alarm marks the numbers that a player should worry about.
func alarm(s model.Stat) view.Tone {
	if s.Kind == model.Meter && 2*s.Now < s.Max || s.Kind == model.Score && s.Now < s.Max || s.Kind == model.Ladder && s.Now > 0 {
		return view.Bad
	}
	return view.Plain
}

// stores says where the party is, what it has, and who has no row in the table.
func stores(s model.Scene) view.Section {
	now := standing(s)
	section := view.Section{Title: "Where things stand"}
	add(&section, "Place", now.Place)
	add(&section, "Date", now.Date+", "+now.Watch)
	for _, f := range now.Figures {
		add(&section, f.Label, f.Value+around(" (", f.Detail, ")"))
	}
	var fallen, behind, retired []string
	for _, ch := range s.Party.Members {
		switch {
		case ch.Dead:
			fallen = append(fallen, ch.Name)
		case ch.Retired:
			retired = append(retired, ch.Name)
		case !ch.Active():
			behind = append(behind, ch.Name)
		}
	}
	add(&section, "Left behind", form.And(behind))
	add(&section, "Retired", form.And(retired))
	add(&section, "Fallen", form.And(fallen))
	return section
}

// sheet is all that is known of one character, and what they carry.
func sheet(s model.Scene) view.Section {
	ch, section := character(s), view.Section{Title: s.Who.Name + "'s sheet"}
	var tags, pack []string
	for _, tag := range ch.Tags {
		tags = append(tags, tag.String())
	}
	for _, stack := range s.Who.Pack.Contents() {
		pack = append(pack, stack.String())
	}
	add(&section, "Calling", ch.Role)
	for _, stat := range ch.Stats {
		add(&section, stat.Label, stat.Value())
	}
	add(&section, "Skills", strings.Join(s.Who.Skills, ", "))
	add(&section, "Has", strings.Join(tags, ", "))
	add(&section, "Purse", s.Campaign.Money(s.Who.Pack.Coins))
	add(&section, "Pack", cmp.Or(strings.Join(pack, ", "), "Nothing"))
	return section
}

// add puts a line in a section, unless it has no text.
func add(s *view.Section, label, text string) {
	if text != "" {
		s.Lines = append(s.Lines, view.Line{Label: label, Text: text})
	}
}

// Players are the characters who get a summary of their own: the party's player
// characters, unless they are retired.
func Players(p *model.Party) []*model.Character {
	return slices.DeleteFunc(slices.Clone(p.Members), func(ch *model.Character) bool { return ch.Kind != model.Person || ch.Retired })
}
