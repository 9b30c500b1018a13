package summary

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/app/view"
	"bivouac/model"
)

// document is the summary for a reader as they are now, or for the party if that is nil.
func (w *writer) document(r *reading, reader *model.Character) view.Document {
	c := w.Campaign
	scene := model.Scene{Campaign: c, Party: c.Party(r.trail.last)}
	d, whose := view.Document{Whose: scene.Party.Name}, scene.Party.Name
	if w.alone && whose == "The party" {
		whose = ""
	}
	var own view.Section
	if reader != nil {
		scene.Who = c.Character(reader.ID)
		d.Whose = cmp.Or(scene.Who, reader).Name
		whose, own.Title = "for "+d.Whose, "For "+d.Whose+" alone"
		for _, note := range w.confided[reader.ID] {
			own.Lines = append(own.Lines, view.Line{Label: c.Calendar.Short(c.Date(note.At)), Text: note.Text})
		}
	}
	d.Subtitle = dotted(c.Name, whose, w.narrate(&d, r.story))
	var carried, stands, ahead view.Section
	if !w.dated && (reader == nil || scene.Who != nil) {
		d.Map, d.Fared = chart(w.Land(scene.Party.ID), w.scope), r.courses.fared(scene, w.began)
		stands, ahead = stores(scene), view.Section{Title: "Coming up", Lines: coming(scene)}
		if reader != nil {
			carried = sheet(scene)
			d.Sheets = []view.Section{carried}
		} else {
			for ch := range scene.Party.Active() {
				d.Sheets = append(d.Sheets, sheet(scene.With(ch)))
			}
		}
	}
	d.Sections = slices.DeleteFunc([]view.Section{
		own, carried, stands, {Title: "Foraging", Lines: r.harvest.lines()}, {Title: "Money and supplies", Lines: r.accounts.lines(c, cmp.Or(scene.Who, reader))}, ahead,
	}, func(s view.Section) bool { return len(s.Lines) == 0 })
	return d
}

// narrate gives the document its story and the title that fits its scope, and returns the dates that it covers.
func (w *writer) narrate(d *view.Document, story *chronicle) (span string) {
	c, scope, passages := w.Campaign, w.scope, story.passages()
	if span = "Nothing to tell yet"; len(passages) > 0 {
		first := slices.MinFunc(passages, func(a, b *passage) int { return a.number - b.number })
		last := slices.MaxFunc(passages, func(a, b *passage) int { return a.last - b.last })
		span = dates(c, first.number, last.last, true)
	}
	parts, chapters := story.chapters(passages)
	switch d.Story = chapters; {
	case scope.Session > 0:
		d.Title = sessionName(scope.Session)
		// With nothing to tell, the title and recap may be of another party's evening.
		if s := c.Sessions[scope.Session-1]; len(passages) > 0 || w.alone {
			if d.Recap = view.ParseProse(s.Recap); s.Title != "" {
				d.Title, span = s.Title, dotted(d.Title, span)
			}
		}
		return span
	case scope.To > 0:
		d.Title = dates(c, scope.From.Day(), (scope.To - 1).Day(), false)
	case scope.From > 0:
		d.Title = fmt.Sprintf("Since day %d", scope.From.Day())
	default:
		d.Title = "The story so far"
		for _, s := range c.Sessions { // one may have been all talk
			if i, told := slices.BinarySearchFunc(parts, part{session: s.Number}, compareParts); !told && w.alone && s.Recap != "" {
				parts, d.Story = slices.Insert(parts, i, part{session: s.Number}), slices.Insert(d.Story, i, view.Chapter{})
			}
		}
	}
	for i, p := range parts {
		switch chapter := &d.Story[i]; {
		case !p.after:
			s := c.Sessions[p.session-1]
			chapter.Title, chapter.Recap = dotted(sessionName(s.Number), s.Title), view.ParseProse(s.Recap)
		case p.session > 0:
			chapter.Title = fmt.Sprintf("After session %d", p.session)
		}
	}
	return span
}

func compareParts(a, b part) int {
	if a.session == b.session && a.after != b.after {
		return map[bool]int{true: 1, false: -1}[a.after]
	}
	return a.session - b.session
}
