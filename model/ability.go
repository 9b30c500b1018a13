package model

import "slices"

// Ability is a score whose present value is derived from its marks, so that it can always say how it came to be.
type Ability struct {
	Original int    `json:"original"`
	Marks    []Mark `json:"marks,omitempty"`
}

// Now is its present value.
func (a *Ability) Now() int {
	now := a.Original
	for i := range a.Marks {
		now += a.Marks[i].By
	}
	return now
}

// Mark moves it. Marks that cancel out are forgotten, unless one is permanent.
func (a *Ability) Mark(m Mark) {
	if m.By == 0 {
		return
	}
	a.Marks = slices.Concat(a.Marks, []Mark{m}) // copies of a sheet share the list
	if a.Now() == a.Original && !slices.ContainsFunc(a.Marks, func(m Mark) bool { return m.Permanent }) {
		a.Marks = nil
	}
}

// Lowered reports whether it is under its original value by something that rest can mend.
func (a *Ability) Lowered() bool {
	return a.Now() < a.Original && slices.ContainsFunc(a.Marks, func(m Mark) bool { return !m.Permanent && m.By < 0 })
}

// Public folds its marks into what lasts and what doesn't, with no causes.
func (a *Ability) Public() Ability {
	lasting, passing := Mark{Permanent: true}, Mark{}
	for _, m := range a.Marks {
		if m.Permanent {
			lasting.By += m.By
		} else {
			passing.By += m.By
		}
	}
	return Ability{a.Original, slices.DeleteFunc([]Mark{lasting, passing}, func(m Mark) bool { return m.By == 0 })}
}
