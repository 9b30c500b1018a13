package summary

import (
	"slices"
	"strings"

	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/procedure/camp"
)

// scene words what befell the characters between two stretches: each one's ills
// in a clause and their mending in another, and like clauses once for all.
type scene struct {
	day     *day
	party   string // what it calls them all
	teller  story.Teller
	days    int // how many in a row it befell them
	clauses []*clause
}

func (s *scene) tell(facts []model.Fact) []sentence {
	for i := range facts {
		switch f := &facts[i]; f.Kind {
		case model.Changed:
			s.change(facts, i)
		case model.Afflicted, model.Relieved:
			s.condition(f)
		case model.Unpaid:
			s.clause(f.Who, ills).did("couldn't pay for", f.What)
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
	if i < 0 || m >= milestone {
		i, s.clauses = len(s.clauses), append(s.clauses, &clause{who: who, mood: m, days: s.days, coins: s.day.campaign.Spec().Currency})
	}
	return s.clauses[i]
}

// phrase takes the wording of a fact from the rule set.
func (s *scene) phrase(f *model.Fact) {
	line, isPredicate := s.teller.TellOf([]string{""}, f, story.Past)
	m := ills
	switch f.Kind {
	case model.Joined, model.Left, model.Retired, model.Returned, model.Died:
		m = news
	case camp.WeekBegan.Kind, camp.WeekEnded.Kind:
		m = milestone
	default:
		if line.Tone == model.Good {
			m = mending
		}
	}
	predicate := strings.TrimSuffix(strings.TrimPrefix(line.Text, " "), ".")
	switch state, went := strings.CutPrefix(predicate, "went "); {
	case !isPredicate:
		s.clause(f.Who, whole).did(strings.TrimSuffix(s.teller.Tell(f, story.Past).Text, "."), "")
	case went:
		s.clause(f.Who, m).did("went", state)
	default:
		s.clause(f.Who, m).did(predicate, "")
	}
}

func (s *scene) condition(f *model.Fact) {
	// "Hobbled" is something to be; "Marsh fever" is something to have.
	_, listed := s.day.campaign.Spec().Ailment(f.What)
	began, passed, ended := "gained the condition", "briefly had the condition", "lost the condition"
	if listed || strings.HasSuffix(f.What, "ed") {
		began, passed, ended = "became", "was briefly", "was no longer"
	}
	switch {
	case f.Kind == model.Relieved:
		s.clause(f.Who, mending).did(ended, f.What)
	case s.day.passed[condition{f.Who.ID, f.What}]:
		s.clause(f.Who, ills).did(passed, f.What)
	default:
		s.clause(f.Who, ills).did(began, f.What)
	}
}
