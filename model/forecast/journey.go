package forecast

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Departure starts one trip of a journey, which then lasts while the party is Underway.
type Departure interface{ Depart(t *model.Turn) }

// MaxJourneyDays is as long as a forecast waits for a party to arrive.
const MaxJourneyDays = 730

// Journey is how a plan's trips went.
type Journey struct {
	// Arrives is the chance of getting to the end. The bands are of the runs that do.
	Arrives float64
	// There is when the first trip ends, and End when the last does.
	There, End Band[model.Time]
	// Watches and Encounters are the means of a run.
	Watches, Encounters float64
}

// OfTrips makes the plan of some trips, played by standing orders. It tries them a few times, well fed, to see how many days to allow.
func OfTrips(ctx context.Context, s model.Scene, extra []form.Count, trips ...Departure) (Plan, error) {
	const tries = 12
	p := Plan{Trips: trips, Extra: extra, horizon: MaxJourneyDays}
	if err := p.check(s, tries); err != nil {
		return p, err
	}
	t, longest := newTrial(s, p.withPlenty(s)), 0
	for run := 0; run < tries && longest < MaxJourneyDays; run++ {
		t.play(ctx, run, func(int) {})
		longest = max(longest, t.watches/len(t.Watches))
	}
	if longest >= MaxJourneyDays {
		return p, fmt.Errorf("by its standing orders, the party wouldn't arrive within %d days", MaxJourneyDays)
	}
	p.horizon = min(3*longest+10, MaxJourneyDays)
	return p, cmp.Or(t.Err(), ctx.Err())
}

// travel plays the trips. The days that are left over find the party as it ended.
func (t *trial) travel(ctx context.Context, dusk func(day int)) {
	t.Campaign.Places = t.Before().Places
	t.Place, t.watches, t.arrivals = t.Scene(nil).Place(), 0, t.arrivals[:0]
	perDay := len(t.Watches)
	for _, trip := range t.trips {
		trip.Depart(t.Turn)
		for t.Party.Underway && t.watches < t.horizon*perDay && ctx.Err() == nil && slices.ContainsFunc(t.Party.Members, (*model.Character).Active) {
			t.PlayWatch(model.StandingOrders)
			if t.watches++; t.watches%perDay == 0 {
				dusk(t.watches / perDay)
			}
		}
		if t.Party.Underway {
			break
		}
		t.arrivals = append(t.arrivals, t.Party.Now-1) // within the watch of arrival
	}
	for day := t.watches/perDay + 1; day <= t.horizon; day++ {
		dusk(day)
	}
}

// journeys counts one core's share of them.
type journeys struct {
	arrived, played, encounters int64
	longest                     int // in watches
}

func (j *journeys) add(other journeys) {
	*j = journeys{j.arrived + other.arrived, j.played + other.played, j.encounters + other.encounters, max(j.longest, other.longest)}
}

func (c *counter) countJourney(run int) {
	c.journeys.add(journeys{played: int64(c.watches), longest: c.watches})
	if len(c.arrivals) < len(c.trips) {
		return
	}
	if c.arrived++; run < len(c.kept.there) {
		c.kept.there[run], c.kept.end[run] = c.arrivals[0], c.arrivals[len(c.arrivals)-1]
	}
}

func (c *counter) journey(runs float64) *Journey {
	j := &Journey{Arrives: float64(c.arrived) / runs, Watches: float64(c.played) / runs, Encounters: float64(c.encounters) / runs}
	never := func(at model.Time) bool { return at == 0 }
	if there := slices.DeleteFunc(c.kept.there, never); len(there) > 0 {
		j.There, j.End = bandOf(there), bandOf(slices.DeleteFunc(c.kept.end, never))
	}
	return j
}

// Arrival words when a trip ends, and what else there is to know.
func (j *Journey) Arrival(c *model.Campaign, when Band[model.Time]) (usually, but string) {
	if when.High == 0 {
		return "Never", "They don't live to get there."
	}
	date := func(at model.Time) string { return c.Calendar.Short(c.Date(at)) }
	if when.High.Day() > when.Median.Day() {
		but = date(when.High) + " with bad luck"
	}
	if j.Arrives < 0.995 {
		but = strings.TrimPrefix(but+"; never in "+Percent(1-j.Arrives)+" of runs", "; ")
	}
	return date(when.Median) + ", " + c.Watches().Name(when.Median), but
}
