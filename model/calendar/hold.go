package calendar

// Hold keeps today's weekday, moons and season through an edit. They are counted
// from year 1, so a month that is two days shorter would move them by two days for
// every year since. Today was the day was in before, and is now in after, which
// was built from this definition. A change to FirstWeekday itself is meant, and stands.
func (d *Definition) Hold(before *Calendar, was Day, after *Calendar, now Day) {
	// Whether the count pauses may itself be what has changed.
	shift := func(paused, pauses bool) float64 {
		days := float64(now - was)
		if paused {
			days += before.Paused(was)
		}
		if pauses {
			days -= after.Paused(now)
		}
		return days
	}
	for i := range d.Moons {
		if m := &d.Moons[i]; len(m.Reset.Years) == 0 || m.Reset.OnlyBetween {
			paused := m.Pauses
			if len(d.Moons) == len(before.moons) {
				paused = before.moons[i].Pauses
			}
			m.NewOn += shift(paused, m.Pauses)
		}
	}
	if len(d.Seasons) > 1 && d.Seasons[0].Length > 0 {
		d.SeasonsFrom += shift(before.def.SeasonsPause, d.SeasonsPause)
	}
	was, _ = before.nearestWeekday(was, 1)
	now, column := after.nearestWeekday(now, 1)
	s := after.spanOf(now)
	pinned := d.WeekRestarts || s.StartsOn > 0 || len(s.Weekdays) > 0
	meant := d.FirstWeekday != before.def.FirstWeekday && len(d.Weekdays) == before.WeekLength()
	if !pinned && !meant {
		d.FirstWeekday = mod(d.FirstWeekday+sameWeekday(before.Date(was), d.Weekdays)-column, len(d.Weekdays))
	}
}
