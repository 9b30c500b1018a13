package summary

import (
	"slices"

	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/persistence"
)

// The player screen shows this many sentences, from at most this many days.
const recentLines, recentDays = 5, 3

// recentArrivals is more than a party makes in those days.
const recentArrivals = 64

// Screen is what a party's players may see now. It reads only the journal's last few days.
func Screen(c *model.Campaign, file *persistence.File, party model.ID) (view.Screen, error) {
	a, err := newAudience(c, file)
	if err != nil {
		return view.Screen{}, err
	}
	scene, err := a.scene(c.Party(party))
	if err != nil {
		return view.Screen{}, err
	}
	chronicle, err := a.chronicle(scene.Party.ID, nil, persistence.Query{Parties: a.moves.ancestry(scene.Party.ID), Limit: recentArrivals})
	if err != nil {
		return view.Screen{}, err
	}
	var entries []persistence.Entry
	err = a.backwards(persistence.Query{Parties: []model.ID{scene.Party.ID}, Public: true}, func(e *persistence.Entry) bool {
		f, ok := a.admit(e)
		if ok && f.At.Day() <= scene.Party.Now.Day()-recentDays {
			return false
		}
		if ok {
			entries = append(entries, persistence.Entry{ID: e.ID, Fact: f})
		}
		return true
	})
	for _, e := range slices.Backward(entries) {
		chronicle.add(e.ID, 0, &e.Fact)
	}
	var recent []view.Line
	for _, p := range chronicle.tell(story.New(c.Rules)) {
		for _, s := range p.sentences {
			recent = append(recent, view.Line{Label: days(p.first, p.last), Text: s.text})
		}
	}
	return view.Screen{Standing: standing(scene), Coming: coming(scene), Recent: recent[max(0, len(recent)-recentLines):]}, err
}
