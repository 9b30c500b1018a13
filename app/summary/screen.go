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
	var facts []model.Fact
	err = a.backwards(persistence.Query{Parties: []model.ID{scene.Party.ID}, Public: true}, func(e *persistence.Entry) bool {
		f, ok := a.admit(e)
		if ok && f.At.Day() <= scene.Party.Now.Day()-recentDays {
			return false
		}
		if f.Party = (model.ID{}); ok {
			facts = append(facts, f)
		}
		return true
	})
	chronicle := newChronicle(c)
	for i := range slices.Backward(facts) {
		chronicle.add(0, &facts[i])
	}
	var recent []view.Line
	for _, p := range chronicle.tell(story.New(c.Rules)) {
		for _, s := range p.sentences {
			recent = append(recent, view.Line{Label: days(p.first, p.last), Text: s.text})
		}
	}
	return view.Screen{Standing: standing(scene), Coming: coming(scene), Recent: recent[max(0, len(recent)-recentLines):]}, err
}
