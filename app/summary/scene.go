package summary

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
)

// scene words what befell the characters between two stretches: each one's ills
// in a clause and their mending in another, and like clauses once for all.
type scene struct {
	day     *day
	teller  story.Teller
	brief   map[condition]bool
	clauses []*clause
}

// condition is one character's condition.
type condition struct {
	who  model.ID
	name string
}

// briefConditions finds those that began and then ended within a day.
func briefConditions(beats []beat) map[condition]bool {
	brief := map[condition]bool{}
	for _, b := range beats {
		for i := range b.scene {
			f := &b.scene[i]
			key := condition{f.Who.ID, f.What}
			if _, began := brief[key]; f.Kind == model.Afflicted || f.Kind == model.Relieved && began {
				brief[key] = f.Kind == model.Relieved
			}
		}
	}
	return brief
}

func isTrade(f *model.Fact) bool {
	return f.Why == model.Given || f.Why == model.Bought || f.Why == model.Supplies
}

func (s *scene) tell(facts []model.Fact) []sentence {
	for i := range facts {
		switch f := &facts[i]; f.Kind {
		case model.Changed:
			s.change(facts, i)
		case model.Afflicted, model.Relieved:
			s.condition(f)
		case model.Coin, model.Goods:
			s.clause(f.Who, dealings).trade(f)
		default:
			s.phrase(f)
		}
	}
	return s.sentences()
}

func (s *scene) clause(who model.Ref, m mood) *clause {
	i := slices.IndexFunc(s.clauses, func(c *clause) bool { return c.who.ID == who.ID && c.mood == m })
	if i < 0 || m == news || m == whole {
		i, s.clauses = len(s.clauses), append(s.clauses, &clause{who: who, mood: m})
	}
	return s.clauses[i]
}

// phrase takes the wording of a fact from the rule set.
func (s *scene) phrase(f *model.Fact) {
	line, isPredicate := s.teller.TellOf([]string{""}, f, story.Past)
	m := ills
	switch f.Kind {
	case model.Joined, model.Left, model.Retired, model.Returned, model.Died, model.Regrouped, model.Parted, model.WeekBegan, model.WeekEnded:
		m = news
	default:
		if line.Tone == model.Good {
			m = mending
		}
	}
	predicate := strings.TrimSuffix(strings.TrimPrefix(line.Text, " "), ".")
	switch state, went := strings.CutPrefix(predicate, "went "); {
	case !isPredicate:
		s.clause(f.Who, whole).did(s.teller.Tell(f, story.Past).Text, "")
	case went:
		s.clause(f.Who, m).did("went", state)
	default:
		s.clause(f.Who, m).did(predicate, "")
	}
}

func (s *scene) condition(f *model.Fact) {
	// "Hobbled" is something to be; "Marsh fever" is something to have.
	_, listed := s.day.campaign.Rules.Basics().Ailment(f.What)
	began, passed, ended := "gained the condition", "briefly had the condition", "lost the condition"
	if listed || strings.HasSuffix(f.What, "ed") {
		began, passed, ended = "became", "was briefly", "was no longer"
	}
	switch brief := s.brief[condition{f.Who.ID, f.What}]; {
	case f.Kind == model.Afflicted && brief:
		s.clause(f.Who, ills).did(passed, f.What)
	case f.Kind == model.Afflicted:
		s.clause(f.Who, ills).did(began, f.What)
	case !brief:
		s.clause(f.Who, mending).did(ended, f.What)
	}
}

// telling is a predicate, and everyone of whom it is told.
type telling struct {
	*clause
	text  string
	names []string
}

func (s *scene) sentences() (told []sentence) {
	var tellings []telling
	for _, c := range s.clauses {
		tellings = gather(tellings, c)
	}
	for i, t := range tellings {
		subject, plural := cmp.Or(form.And(t.names), s.day.subject()), len(t.names) > 1
		if len(t.names) > 2 && slices.Equal(slices.Sorted(slices.Values(t.names)), slices.Sorted(slices.Values(s.day.present))) && t.mood != news {
			subject, plural = "Everyone", false
		}
		switch {
		case t.mood == whole:
			told = append(told, sentence{view.Narration, t.text, t.names})
		case t.mood == mending && i > 0 && tellings[i-1].mood == ills && slices.Equal(t.names, tellings[i-1].names):
			before := &told[len(told)-1]
			before.text = strings.TrimSuffix(before.text, ".") + ", but " + t.predicate(plural) + "."
		default:
			told = append(told, sentence{view.Narration, stopped(subject + " " + t.predicate(plural)), t.names})
		}
	}
	return told
}

// gather adds a clause to one that reads the same, unless that would tell it
// before something that happened to the same character earlier.
func gather(tellings []telling, c *clause) []telling {
	text := c.predicate(false)
	for i := len(tellings) - 1; i >= 0 && !c.who.IsParty(); i-- {
		t := &tellings[i]
		if slices.Contains(t.names, c.who.Name) {
			break
		}
		if t.text == text && t.mood == c.mood && !t.who.IsParty() {
			t.names = append(t.names, c.who.Name)
			return tellings
		}
	}
	return append(tellings, telling{c, text, including(nil, c.who.Name)})
}
