package summary

import (
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/words"
)

// harvest is what each forager brought back.
type harvest []haul

type haul struct {
	who            model.Ref
	finds          []string
	rations, tries int
}

func (h *harvest) add(who model.Ref, rations, tries int, finds ...string) {
	i := slices.IndexFunc(*h, func(other haul) bool { return other.who.ID == who.ID })
	if i < 0 {
		i, *h = len(*h), append(*h, haul{who: who})
	}
	haul := &(*h)[i]
	haul.rations, haul.tries = haul.rations+rations, haul.tries+tries
	for _, find := range finds {
		haul.finds = including(haul.finds, find)
	}
}

// sentences tell the harvest within the story.
func (h harvest) sentences() []sentence {
	var parts, names, luckless []string
	for _, haul := range h {
		if names = append(names, haul.who.Name); haul.rations == 0 {
			luckless = append(luckless, haul.who.Name)
		} else {
			parts = append(parts, haul.who.Name+" found "+series(haul.finds)+" ("+words.Count(haul.rations, camp.Ration)+")")
		}
	}
	if len(luckless) > 0 {
		parts = append(parts, form.And(luckless)+" foraged in vain")
	}
	if len(parts) == 0 {
		return nil
	}
	return []sentence{{voice: view.Narration, text: strings.Join(parts, "; ") + ".", about: names}}
}

// lines total the harvest, the best forager first.
func (h harvest) lines() (lines []view.Line) {
	for _, haul := range slices.SortedStableFunc(slices.Values(h), func(a, b haul) int { return b.rations - a.rations }) {
		tries := form.Plural(haul.tries, "attempt")
		text := "Nothing from " + tries + "."
		if haul.rations > 0 {
			text = words.Count(haul.rations, camp.Ration) + " from " + tries + " (" + series(haul.finds) + ")."
		}
		lines = append(lines, view.Line{Label: haul.who.Name, Text: text})
	}
	return lines
}
