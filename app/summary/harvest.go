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

func (h *harvest) add(f *model.Fact) {
	if f.Kind != model.Gathered {
		return
	}
	i := slices.IndexFunc(*h, func(other haul) bool { return other.who.ID == f.Who.ID })
	if i < 0 {
		i, *h = len(*h), append(*h, haul{who: f.Who})
	}
	haul := &(*h)[i]
	haul.rations, haul.tries, haul.finds = haul.rations+int(f.N), haul.tries+1, including(haul.finds, f.What)
}

// lines total the harvest, the best forager first.
func (h harvest) lines() (lines []view.Line) {
	for _, haul := range slices.SortedStableFunc(slices.Values(h), func(a, b haul) int { return b.rations - a.rations }) {
		tries := form.Plural(haul.tries, "attempt")
		text := "Nothing from " + tries + "."
		if haul.rations > 0 {
			text = words.Count(haul.rations, camp.Ration) + " from " + tries + " (" + strings.Join(haul.finds, ", ") + ")."
		}
		lines = append(lines, view.Line{Label: haul.who.Name, Text: text})
	}
	return lines
}
