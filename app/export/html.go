package export

import (
	"bufio"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"bivouac/app/view"
	"bivouac/assets"
)

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"storyHeading": func() string { return view.StoryHeading },
		"faredHeading": func() string { return view.FaredHeading },
		"linked":       view.Linked,
		"icons":        icons,
	}).ParseFS(assets.Templates, "templates/*.html"))
})

func writeHTML[T view.Document | view.Calendar](w io.Writer, page string, data T) error {
	buffer := bufio.NewWriter(w)
	if err := pages().ExecuteTemplate(buffer, page, data); err != nil {
		return err
	}
	return buffer.Flush()
}

// icons defines, once each, those of the program's own icons that a story uses.
func icons(story []view.Chapter) (template.HTML, error) {
	var names []string
	var out strings.Builder
	for _, chapter := range story {
		for _, passage := range chapter.Passages {
			for _, event := range passage.Events {
				if event.Icon == "" || slices.Contains(names, event.Icon) {
					continue
				}
				svg, err := assets.Icons.ReadFile("icons/" + event.Icon + ".svg")
				if err != nil {
					return "", err
				}
				names = append(names, event.Icon)
				out.WriteString(strings.Replace(string(svg), `xmlns="http://www.w3.org/2000/svg"`, `id="`+event.Icon+`"`, 1))
			}
		}
	}
	return template.HTML(out.String()), nil
}
