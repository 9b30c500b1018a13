package calendar

import "encoding/json"

// fantasyFile is an export of Fantasy-Calendar. Its months ("timespans") count
// from 0, and its days from 1.
type fantasyFile struct {
	Name   scalar `json:"name"`
	Static struct {
		Year    fantasyYear    `json:"year_data"`
		Moons   []fantasyMoon  `json:"moons"`
		Seasons fantasySeasons `json:"seasons"`
		Eras    []fantasyEra   `json:"eras"`
		Clock   struct {
			Hours   whole `json:"hours"`
			Minutes whole `json:"minutes"`
		} `json:"clock"`
		Cycles struct {
			Data []struct {
				Names []scalar `json:"names"`
			} `json:"data"`
		} `json:"cycles"`
		Settings struct {
			YearZero   toggle `json:"year_zero_exists"`
			HideMoons  toggle `json:"hide_moons"`
			HideEvents toggle `json:"hide_events"`
			HideFuture toggle `json:"only_reveal_today"`
		} `json:"settings"`
	} `json:"static_data"`
	Now struct {
		fantasyDate
		Hour   decimal `json:"hour"`
		Minute decimal `json:"minute"`
	} `json:"dynamic_data"`
	// Events are decoded one by one, so that a bad one costs only itself.
	Events        []json.RawMessage `json:"events"`
	Categories    []fantasyCategory `json:"categories"`
	OldCategories []fantasyCategory `json:"event_categories"`
}

type fantasyDate struct {
	Year  whole `json:"year"`
	Month whole `json:"timespan"`
	Day   whole `json:"day"`
}

type fantasyYear struct {
	FirstDay whole            `json:"first_day"`
	Overflow toggle           `json:"overflow"`
	Week     []scalar         `json:"global_week"`
	Months   []fantasyMonth   `json:"timespans"`
	LeapDays []fantasyLeapDay `json:"leap_days"`
}

type fantasyMonth struct {
	Name     scalar   `json:"name"`
	Type     scalar   `json:"type"`
	Days     whole    `json:"length"`
	Interval whole    `json:"interval"`
	Offset   whole    `json:"offset"`
	Week     []scalar `json:"week"`
}

type fantasyLeapDay struct {
	Name           scalar `json:"name"`
	Month          whole  `json:"timespan"`
	After          whole  `json:"day"`
	Interval       scalar `json:"interval"`
	Offset         whole  `json:"offset"`
	Cyclic         toggle `json:"cyclic_interval"`
	Intercalary    toggle `json:"intercalary"`
	Unnumbered     toggle `json:"not_numbered"`
	AddsWeekday    toggle `json:"adds_week_day"`
	RemovesDay     toggle `json:"removes_day"`
	RemovesWeekday toggle `json:"removes_week_day"`
}

type fantasyMoon struct {
	Name        scalar  `json:"name"`
	Cycle       decimal `json:"cycle"`
	Shift       decimal `json:"shift"`
	Granularity whole   `json:"granularity"`
	Rounding    scalar  `json:"cycle_rounding"`
	Custom      toggle  `json:"custom_phase"`
	CustomCycle scalar  `json:"custom_cycle"`
	Hidden      toggle  `json:"hidden"`
}

type fantasySeasons struct {
	Data []struct {
		Name       scalar  `json:"name"`
		Month      whole   `json:"timespan"`
		Day        whole   `json:"day"`
		Transition decimal `json:"transition_length"`
		Duration   decimal `json:"duration"`
	} `json:"data"`
	Locations []struct {
		Name scalar `json:"name"`
	} `json:"locations"`
	Settings struct {
		Periodic toggle  `json:"periodic_seasons"`
		Offset   decimal `json:"season_offset"`
		Weather  toggle  `json:"enable_weather"`
	} `json:"global_settings"`
}

type fantasyEra struct {
	Name     scalar      `json:"name"`
	Date     fantasyDate `json:"date"`
	Settings struct {
		Starting toggle `json:"starting_era"`
		EndsYear toggle `json:"ends_year"`
		Restart  toggle `json:"restart"`
	} `json:"settings"`
}

type fantasyCategory struct {
	ID       scalar `json:"id"`
	Name     scalar `json:"name"`
	Settings struct {
		Hide toggle `json:"hide"`
	} `json:"category_settings"`
}

type fantasyEvent struct {
	Name     scalar `json:"name"`
	Text     scalar `json:"description"`
	Category scalar `json:"event_category_id"`
	Data     struct {
		Date        []whole           `json:"date"`
		Conditions  []json.RawMessage `json:"conditions"`
		HasDuration toggle            `json:"has_duration"`
		Duration    whole             `json:"duration"`
		HasGap      toggle            `json:"limited_repeat"`
		Gap         whole             `json:"limited_repeat_num"`
	} `json:"data"`
	Settings struct {
		Hide   toggle `json:"hide"`
		Helper toggle `json:"hide_full"`
	} `json:"settings"`
}
