package summary

import (
	"fmt"
	"slices"

	"bivouac/app/story"
	"bivouac/app/view"
	"bivouac/model"
)

func (w *writer) document() (d view.Document) {
	c := w.Campaign
	scene := model.Scene{Campaign: c, Party: w.party}
	d = view.Document{Kicker: c.Name + " · " + w.party.Name, Standing: standing(scene), Absent: absent(scene.Party, w.reader)}
	if w.reader != nil {
		d.Kicker += " · for " + w.reader.Name
		d.Characters = []view.Character{character(scene.With(w.reader))}
	}
	told := w.story.tell(story.New(c.Rules))
	w.narrate(&d, told)
	for i := range d.Characters {
		d.Characters[i].Story = told.about(d.Characters[i].Name)
	}
	d.Sections = slices.DeleteFunc([]view.Section{
		{Title: "Foraging", Lines: w.harvest.lines()},
		{Title: "Money", Lines: w.accounts.lines(c.Spec().Currency, scene.Party)},
		{Title: "Coming up", Lines: coming(scene)},
	}, func(s view.Section) bool { return len(s.Lines) == 0 })
	return d
}

// narrate gives the document its story, and the title that fits its scope.
func (w *writer) narrate(d *view.Document, told tale) {
	c, scope, alone := w.Campaign, w.scope, len(w.strangers) == 0
	d.Span = told.span(c)
	switch {
	case scope.Session > 0:
		d.Title = sessionName(scope.Session)
		if len(told) > 0 {
			d.Story = []view.Chapter{{Passages: told.passages(c)}}
		} else if !alone {
			return // the title and recap may be of another party's evening
		}
		s := c.Sessions[scope.Session-1]
		if d.Recap = s.Recap; s.Title != "" {
			d.Title, d.Span = s.Title, d.Title+" · "+d.Span
		}
	case scope.To > 0:
		d.Title, d.Story = dates(c, scope.From.Day(), (scope.To-1).Day(), false), told.chapters(c, false)
	case scope.From > 0:
		d.Title, d.Story = fmt.Sprintf("Since day %d", scope.From.Day()), told.chapters(c, false)
	default:
		d.Title, d.Story = "The story so far", told.chapters(c, alone)
	}
}
