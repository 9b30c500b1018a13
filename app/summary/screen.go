package summary

import (
	"cmp"
	"slices"

	"bivouac/app/audience"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/light"
	"bivouac/persistence"
)

// The player screen shows this many lines, from at most this many days.
const recentLines, recentDays = 5, 3

// Screen is what a party's players may see now. It reads only the journal's last few days.
func Screen(v *audience.View, party model.ID) (view.Screen, error) {
	scene := model.Scene{Campaign: v.Campaign, Party: v.Campaign.Heir(party)}
	var entries []model.Entry
	err := backwards(v, persistence.Query{Parties: []model.ID{scene.Party.ID}}, func(e *model.Entry) bool {
		recent := e.At.Day() > scene.Party.Now.Day()-recentDays
		if e.Session = 0; recent {
			entries = append(entries, *e)
		}
		return recent
	})
	story := newChronicle(v)
	for _, e := range slices.Backward(entries) {
		story.add(&e, false)
	}
	var recent []view.Line
	for _, p := range story.passages() {
		shown := story.show(p, false)
		for _, event := range shown.Events {
			recent = append(recent, view.Line{Label: shown.Dates, Text: event.Text})
		}
	}
	return view.Screen{
		Standing: withReadings(scene), Clock: scene.Party.Now.Clock(), Lights: lights(scene), Coming: coming(scene),
		Map: chart(v.Land(scene.Party.ID), Scope{Session: v.Campaign.OpenSession()}), Recent: recent[max(0, len(recent)-recentLines):],
	}, err
}

// withReadings is how things stand, with the day's weather and the like.
func withReadings(s model.Scene) view.Standing {
	v := standing(s)
	for _, r := range s.Overview().Readings {
		if !r.Pending {
			v.Figures = append([]view.Figure{{Label: r.Label, Value: r.Value}}, v.Figures...)
		}
	}
	return v
}

// lights are those that burn, or are about to be renewed. A party that is going by turns without any is told so.
func lights(s model.Scene) (figures []view.Figure) {
	now := s.Party.Now
	burning := slices.DeleteFunc(light.Borne(s), func(l light.Light) bool { return !l.Burns(now) && !l.Renew })
	slices.SortStableFunc(burning, func(a, b light.Light) int {
		return cmp.Compare(cmp.Or(b.Ends, model.Forever), cmp.Or(a.Ends, model.Forever))
	})
	for _, l := range burning {
		f := view.Figure{Label: form.Capital(l.Name), Value: cmp.Or(l.Lasts(now), "Lit"), Detail: l.Bearer.Name}
		if l.Renew {
			f.Value = "Lighting the next"
		} else if l.Length > 0 && l.Spares == 0 && l.Ends-now <= light.TenMinutes {
			f.Tone = view.Bad
		}
		figures = append(figures, f)
	}
	if figures == nil && s.Party.Turns > 0 {
		return []view.Figure{{Label: "Light", Value: "None", Tone: view.Bad}}
	}
	return figures
}
