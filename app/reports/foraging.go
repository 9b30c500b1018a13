package reports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/forage"
	"bivouac/model/words"
)

// Attempt is one line of the foraging log.
type Attempt struct {
	app.Entry
	Rolls []model.Roll
	Fate  Fate
}

// Fate is what became of an attempt's food.
type Fate struct {
	Eaten, Spoiled, Kept, Left int
	Sickened                   []string
}

// Dice lists the attempt's dice: "d8: 7, d20: 4, d6: 5".
func (a Attempt) Dice() string {
	faces := make([]string, len(a.Rolls))
	for i, r := range a.Rolls {
		if faces[i] = fmt.Sprintf("d%d: %d", r.Sides, r.Face); r.Face == 0 {
			faces[i] = string(r.Verdict)
		}
	}
	return strings.Join(faces, ", ")
}

// Result says what was found, or why nothing was.
func (a Attempt) Result() string {
	switch {
	case a.N > 0:
		return form.Capital(a.What) + ": " + words.Count(int(a.N), camp.Ration)
	case a.Why != "":
		return "No " + a.What + ": " + a.Why
	}
	return "Nothing"
}

func (f Fate) String() string {
	var parts []string
	for _, part := range []form.Count{{Name: "eaten", N: f.Eaten}, {Name: "spoiled", N: f.Spoiled}, {Name: "preserved", N: f.Kept}, {Name: "uneaten", N: f.Left}} {
		if part.N > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", part.N, part.Name))
		}
	}
	text := strings.Join(parts, ", ")
	if len(f.Sickened) > 0 {
		text += "; made " + form.And(f.Sickened) + " sick"
	}
	return text
}

// ForagingLog returns the attempts that a query picks, with their dice and fates.
func ForagingLog(s app.Sight, q app.Query) ([]Attempt, error) {
	q.Kinds = []model.FactKind{model.Gathered}
	entries, err := s.Journal(q)
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	attempts, byFind := make([]Attempt, len(entries)), map[int]*Attempt{}
	related := app.Query{FirstFind: entries[0].Find}
	for i, e := range entries {
		attempts[i].Entry, byFind[e.Find] = e, &attempts[i]
		related.FirstFind, related.LastFind = min(related.FirstFind, e.Find), max(related.LastFind, e.Find)
	}
	return attempts, s.Raw.Walk(related, func(e app.Entry) error {
		if a := byFind[e.Find]; a != nil {
			a.note(e)
		}
		return nil
	})
}

func (a *Attempt) note(e app.Entry) {
	n := int(e.N)
	switch {
	case e.Kind == model.Rolled && e.ID < a.ID:
		a.Rolls = append(a.Rolls, e.Roll)
	case e.Kind == forage.Sickened.Kind:
		a.Fate.Sickened = append(a.Fate.Sickened, e.Who.Name)
	case e.Kind != model.Goods:
	case model.KeyOf(e.What) == camp.Ration:
		a.Fate.Kept += n
	case e.Why == model.Eaten:
		a.Fate.Eaten, a.Fate.Left = a.Fate.Eaten-n, a.Fate.Left+n
	case e.Why == model.Spoiled:
		a.Fate.Spoiled, a.Fate.Left = a.Fate.Spoiled-n, a.Fate.Left+n
	default:
		a.Fate.Left += n
	}
}

// ForagingTotals sums up the attempts that a query picks.
type ForagingTotals struct {
	ByForager, ByPlace []Total
	Results            []ResultCount
}

// Total sums the attempts of one forager, or in one place.
type Total struct {
	ID                       model.ID
	Name                     string // the latest
	Attempts, Finds, Rations int
}

// tallies are totals as they are being added up.
type tallies map[model.ID]Total

func (t tallies) add(id model.ID, name string, rations int) {
	total := t[id]
	t[id] = Total{ID: id, Name: name, Attempts: total.Attempts + 1, Finds: total.Finds + min(1, rations), Rations: total.Rations + rations}
}

// sorted puts the most numerous first.
func (t tallies) sorted() []Total {
	return slices.SortedFunc(maps.Values(t), func(a, b Total) int { return cmp.Or(b.Attempts-a.Attempts, cmp.Compare(a.Name, b.Name)) })
}

// ResultCount is how often a row of the table came up, and how often it should have.
type ResultCount struct {
	Name     string
	Count    int
	Expected float64
}

// TotalForaging totals the attempts that a query picks. It has no results where
// some aren't known, as the players aren't told what got away.
func TotalForaging(s app.Sight, q app.Query) (totals ForagingTotals, err error) {
	q.Kinds = []model.FactKind{model.Gathered}
	foragers, places, results := tallies{}, tallies{}, map[string]int{}
	err = s.Raw.Walk(q, func(e app.Entry) error {
		foragers.add(e.Who.ID, e.Who.Name, int(e.N))
		places.add(e.Place, e.Text, int(e.N))
		results[e.What]++
		return nil
	})
	totals.ByForager, totals.ByPlace = foragers.sorted(), places.sorted()
	rules := forager(s.Campaign)
	if rules == nil || results[""] > 0 {
		return totals, err
	}
	rolled := 0
	for _, row := range rules.Chances() {
		i := slices.IndexFunc(totals.Results, func(r ResultCount) bool { return r.Name == row.Name })
		if i < 0 {
			i, totals.Results = len(totals.Results), append(totals.Results, ResultCount{Name: row.Name, Count: results[row.Name]})
			rolled += results[row.Name]
		}
		totals.Results[i].Expected += row.Chance
	}
	for i := range totals.Results {
		totals.Results[i].Expected *= float64(rolled)
	}
	return totals, err
}

// forager is the game's way of finding food, or nil.
func forager(c *model.Campaign) camp.Forager {
	if found := camp.Of(c.Spec()); found != nil {
		return found.Forager
	}
	return nil
}

// Forages reports whether a campaign's game has foraging.
func Forages(c *model.Campaign) bool { return forager(c) != nil }

// Odds is what foraging is worth to s.Who where they are, with others out too.
// It reports false in a game without foraging.
func Odds(s model.Scene, alongside ...model.ID) (camp.Odds, bool) {
	rules := forager(s.Campaign)
	if rules == nil {
		return camp.Odds{}, false
	}
	return rules.Odds(s, alongside), true
}

// NoForaging says why nobody can forage where the party is, or is empty if they can.
func NoForaging(s model.Scene) string {
	if !Forages(s.Campaign) {
		return "these rules have no foraging"
	}
	return s.With(nil).Barred(camp.Forage)
}
