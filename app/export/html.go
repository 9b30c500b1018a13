package export

import (
	"bufio"
	"html/template"
	"io"
	"sync"

	"bivouac/app/view"
	"bivouac/assets"
)

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("summary").Funcs(template.FuncMap{
		"standingHeading": func() string { return view.StandingHeading },
		"storyHeading":    func() string { return view.StoryHeading },
	}).Parse(assets.SummaryHTML))
})

func writeHTML(w io.Writer, d view.Document) error {
	buffer := bufio.NewWriter(w)
	if err := page().Execute(buffer, d); err != nil {
		return err
	}
	return buffer.Flush()
}
