package forecast

import (
	"fmt"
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

// Harms are those that a game's rules can do to a party.
func Harms(spec *model.Spec) (list []Harm) {
	for _, need := range spec.Consumed() {
		list = append(list, [...]Harm{model.Food: Hunger, model.Drink: Thirst}[need.Need])
	}
	return append(list, Wear, Death)
}

// Name is what a game calls the harm.
func (h Harm) Name(spec *model.Spec) string {
	return [...]string{"Hunger", "Thirst", spec.Wear, "Death"}[h]
}

// Words says how long a recovery takes and what it costs, and then what else there is to know.
func (r Recovery) Words(spec *model.Spec) (usually, but string) {
	length := func(t model.Time) string { return spec.Watches.Left(0, t) }
	words := func(t model.Time, cost model.Money) string {
		if cost == 0 {
			return length(t)
		}
		return length(t) + ", " + spec.Currency.Format(cost)
	}
	switch {
	case r.Hopeless:
		return "Nobody survives", ""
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
		"Weather that is set or stored stands, and the rest is rolled afresh. Encounters are counted, but what comes of them isn't played.",
		"Where the window would ask, the suggested answer is taken. Whoever can't do as planned spends the watch on something else.",
		"A death counts only if the rules impose it, not if they leave it to the GM.",
	}
	if len(s.Campaign.Spec().Consumed()) == 0 {
		return append(lines, "Recovery is rest, watch after watch.")
	}
	return append(lines,
		fmt.Sprintf("To be %d%% sure is that nobody goes without, or has to eat what may be unsafe. What is bought goes in the party's stock.", Sure),
		"Recovery is the survivors' stay in a settlement, resting in whatever way mends them. Its cost includes lodging and wages.")
}
