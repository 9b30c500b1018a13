package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/model/words"
)

type forecastReport struct {
	Runs    int     `json:"runs"`
	Margin  float64 `json:"margin"`
	Death   float64 `json:"p_any_death"`
	Hunger  float64 `json:"p_any_hunger"`
	Thirst  float64 `json:"p_any_thirst"`
	Wear    float64 `json:"p_any_wear"`
	Unpaid  float64 `json:"p_any_unpaid"`
	Foraged float64 `json:"mean_rations_foraged"`
	Spent   float64 `json:"mean_coins_spent"`
	Rations int     `json:"rations_to_buy"`
	Water   int     `json:"water_to_buy"`
	*journeyOdds
}

type journeyOdds struct {
	Beds       int     `json:"beds_to_buy"`
	Arrives    float64 `json:"p_arrival"`
	Watches    float64 `json:"mean_watches"`
	Encounters float64 `json:"mean_encounters"`
}

func forecastCommand() *cobra.Command {
	var days, runs int
	var day, to string
	var way plan.Journey
	var asJSON bool
	var party func(*model.Campaign) (model.Scene, error)
	cmd := onTable("forecast FILE", "Play the coming days thousands of times, and print the odds", func(cmd *cobra.Command, table *app.Table, _ []string) error {
		s, err := party(table.Campaign())
		if err != nil {
			return err
		}
		leg := forecast.Leg{Days: days, Place: s.Place()}
		if cmd.Flags().Changed("plan") {
			if leg.Everyone, err = readDay(day); err != nil {
				return err
			}
		}
		if cmd.Flags().Changed("to") {
			place, found := s.Campaign.PlaceNamed(strings.TrimSpace(to))
			if !found {
				return fmt.Errorf("no place is called %.60q", to)
			}
			way.To = place.ID
		} else if way.Back || way.Who != nil {
			return errors.New("--back and --who go with --to")
		}
		o, err := plan.Forecast{Scene: s, Journey: way, Plan: forecast.Plan{Legs: []forecast.Leg{leg}}, Runs: runs, Afterwards: !asJSON}.Run(cmd.Context())
		if err != nil {
			return err
		}
		r, lack, spec := o.Result, *o.Lack, s.Campaign.Spec()
		if end := r.End().Chances; asJSON {
			var odds *journeyOdds
			if j := r.Journey; j != nil {
				odds = &journeyOdds{Beds: lack.For(spec.Need(model.Sleep)), Arrives: j.Arrives, Watches: j.Watches, Encounters: j.Encounters}
			}
			return sayJSON(cmd, forecastReport{
				journeyOdds: odds,
				Runs:        runs, Margin: forecast.Margin(runs), Death: end[forecast.Death], Hunger: end[forecast.Hunger], Thirst: end[forecast.Thirst],
				Wear: end[forecast.Wear], Unpaid: r.Unpaid, Foraged: r.Foraged, Spent: r.Spent, Rations: lack.For(spec.Need(model.Food)), Water: lack.For(spec.Need(model.Drink)),
			})
		}
		return say(cmd, forecastLines(s, way, r, lack, o.Afterwards)...)
	})
	party = partyFlag(cmd)
	cmd.Flags().IntVar(&days, "days", 0, "how many days, from the coming watch")
	cmd.Flags().IntVar(&runs, "runs", forecast.UsualRuns, "how many times to play them")
	cmd.Flags().StringVar(&day, "plan", "", "everyone's activity in each watch of the day, as travel,forage,rest (standing orders, by default)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "as JSON")
	cmd.Flags().StringVar(&to, "to", "", "a place to travel to by standing orders, in place of so many days")
	cmd.Flags().BoolVar(&way.Back, "back", false, "there and back")
	cmd.Flags().StringArrayVar(&way.Who, "who", nil, "someone who goes, if not everyone does; give it for each")
	cmd.MarkFlagsOneRequired("days", "to")
	cmd.MarkFlagsMutuallyExclusive("days", "to")
	cmd.MarkFlagsMutuallyExclusive("plan", "to")
	return cmd
}

func readDay(text string) (day []model.Activity, err error) {
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		if word = strings.TrimSpace(word); word == "" {
			return nil, errors.New("--plan needs an activity for each watch, as travel,forage,rest")
		}
		day = append(day, model.Activity(word))
	}
	return day, nil
}

func forecastLines(s model.Scene, way plan.Journey, r *forecast.Result, lack forecast.Provisions, recovery forecast.Recovery) []string {
	spec, end := s.Campaign.Spec(), r.End()
	chances := func(c forecast.Chances) string {
		var parts []string
		for _, harm := range forecast.Harms(spec) {
			parts = append(parts, strings.ToLower(harm.Name(spec))+" "+forecast.Percent(c[harm]))
		}
		return strings.Join(parts, ", ")
	}
	lines := []string{
		fmt.Sprintf("%s, %s: %s (%s)", s.Party.Name, form.Plural(len(r.Days)-1, "day"), s.Place().Name, s.Place().Describe(spec)),
	}
	if j := r.Journey; j != nil {
		to, _ := s.Campaign.Place(way.To)
		arrival := func(label string, when forecast.Band[model.Time]) string {
			usually, but := j.Arrival(s.Campaign, when)
			return strings.TrimSuffix(label+": "+usually+"; "+but, "; ")
		}
		lines = []string{fmt.Sprintf("%s, to %s: %.1f watches on average", s.Party.Name, to.Name, j.Watches), arrival("There", j.There)}
		if way.Back {
			lines = append(lines, arrival("Back", j.End))
		}
		lines = append(lines, fmt.Sprintf("Encounters to expect: %.1f", j.Encounters))
	}
	lines = append(lines, "Anyone: "+chances(end.Chances))
	for _, risk := range r.Risks {
		lines = append(lines, "  "+risk.Name+": "+chances(risk.Chances))
	}
	lines = append(lines, fmt.Sprintf("Cost: %s on average; the chance that some goes unpaid is %s", spec.Currency.Format(r.MeanCost), forecast.Percent(r.Unpaid)))
	if needs := spec.Consumed(); len(needs) > 0 {
		advice := "nothing more is needed"
		if len(lack) > 0 {
			advice = fmt.Sprintf("get %s, for which the house rules give no price", lack)
			if price, listed := lack.Price(spec); listed {
				advice = fmt.Sprintf("buy %s, for %s", lack, spec.Currency.Format(price))
			}
		}
		for _, need := range needs {
			left := end.Left[need.Need]
			line := fmt.Sprintf("%s left: %d (%d to %d)", form.Capital(words.Noun(2, string(need.Item))), left.Median, left.Low, left.High)
			if need.Need == model.Food {
				line += fmt.Sprintf(", with %.1f foraged on average", r.Foraged)
			}
			lines = append(lines, line)
		}
		lines = append(lines, fmt.Sprintf("To be %d%% sure: %s", forecast.Sure, advice))
	}
	usually, but := recovery.Words(spec)
	lines = append(lines, strings.TrimSpace("Until the survivors recover: "+usually+". "+but), "")
	return append(lines, forecast.Assumptions(s, r.Runs)...)
}
