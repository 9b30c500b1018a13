package forecast

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Percent words a chance, without rounding a small one to never or a large one to always.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Harm is one of the things that a forecast gives the chance of.
type Harm struct {
	Kind model.Happening
	Name string
}

// Harms are those that a party's rules can do to it.
func Harms(s model.Scene) []Harm {
	var list []Harm
	if s.Campaign.HasMeals() {
		list = []Harm{{model.Hunger, "Hunger"}, {model.Thirst, "Thirst"}}
	}
	wear := "Ability loss"
	for ch := range s.Party.Active() {
		stats := s.With(ch).Display().Stats
		if i := slices.IndexFunc(stats, func(stat model.Stat) bool { return stat.Kind == model.Ladder }); i >= 0 {
			wear = stats[i].Label
		}
	}
	return append(list, Harm{model.Wear, wear}, Harm{model.Death, "Death"})
}

// Words says how long a recovery takes and what it costs, and then what else there is to know.
func (r Recovery) Words(watches model.Watches) (usually, but string) {
	length := func(t model.Time) string { return watches.Left(0, t) }
	words := func(t model.Time, cost model.Money) string {
		if cost == 0 {
			return length(t)
		}
		return length(t) + ", " + cost.String()
	}
	switch {
	case r.Chance == 0:
		return "Not by rest alone", fmt.Sprintf("%s would still be ailing after %d days.", form.And(r.Lingering), MaxRecoveryDays)
	case r.Time.Median == 0:
		usually = "No rest needed"
	default:
		usually = words(r.Time.Median, r.Cost.Median)
	}
	if r.Time.High != r.Time.Median || r.Cost.High != r.Cost.Median {
		but = "With bad luck, " + words(r.Time.High, r.Cost.High) + ". "
	}
	if r.Chance < 1 {
		but += fmt.Sprintf("In %s of runs %s would still be ailing after %d days.", Percent(1-r.Chance), strings.Join(r.Lingering, " or "), MaxRecoveryDays)
	}
	return usually, strings.TrimSpace(but)
}

// Assumptions are what a forecast of so many runs takes for granted.
func Assumptions(s model.Scene, runs int) []string {
	lines := []string{
		fmt.Sprintf("The plan is played %s under this campaign's house rules, on dice of its own. Each chance is within %.1f points of the truth, 19 times in 20.",
			form.Plural(runs, "time"), 100*Margin(runs)),
		"It starts with the coming watch. Nothing happens but the plan: no fights, finds, purchases or magic. Events' costs are paid.",
		"Where the window would ask, the suggested answer is taken. Whoever can't do as planned spends the watch on something else.",
		"A death counts only if the rules impose it, not if they leave it to the GM.",
	}
	if !s.Campaign.HasMeals() {
		return append(lines, "Recovery is sleep and the tending of wounds, watch after watch.")
	}
	return append(lines,
		fmt.Sprintf("To be %d%% sure is that nobody goes hungry or thirsty, or has to eat dubious food. What is bought goes in the party's stock.", Sure),
		"Recovery is the survivors' stay in a settlement, with a full rest for whoever needs one. Its cost includes lodging and wages.")
}
