package summary

import (
	"slices"

	"bivouac/app/audience"
	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/persistence"
)

// The player screen shows this many sentences, from at most this many days.
const recentLines, recentDays = 5, 3

// Screen is what a party's players may see now. It reads only the journal's last few days.
func Screen(v *audience.View, party model.ID) (view.Screen, error) {
	s, err := newSource(v)
	if err != nil {
		return view.Screen{}, err
	}
	scene := model.Scene{Campaign: v.Campaign, Party: v.Campaign.Heir(party)}
	var entries []model.Entry
	err = s.backwards(persistence.Query{Parties: []model.ID{scene.Party.ID}}, func(e *model.Entry) bool {
		recent := e.At.Day() > scene.Party.Now.Day()-recentDays
		if recent {
			entries = append(entries, *e)
		}
		return recent
	})
	chronicle := s.chronicle(scene.Party.ID, nil)
	for _, e := range slices.Backward(entries) {
		chronicle.add(e.ID, 0, &e.Fact)
	}
	var recent []view.Line
	for _, p := range chronicle.tell(story.New(v.Campaign.Rules)) {
		for _, s := range p.sentences {
			recent = append(recent, view.Line{Label: days(p.first, p.last), Text: s.text})
		}
	}
	return view.Screen{Standing: standing(scene), Clock: scene.Party.Now.Clock(), Coming: coming(scene), Recent: recent[max(0, len(recent)-recentLines):]}, err
}
