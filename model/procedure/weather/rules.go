// Package weather is the procedure of one roll a day on the season's table (W1 to W3).
package weather

import (
	"cmp"
	"fmt"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Rules are the house rules of weather.
type Rules struct {
	Die     int     `toml:"die" label:"The day's die" rule:"W1 R" range:"2,100"`
	Rows    []Row   `toml:"row" label:"Weather by season" rule:"W3 R" grid:"yes"`
	Kinds   []Kind  `toml:"kind" label:"Kinds of weather" rule:"W3 R" grid:"yes"`
	Seasons []Match `toml:"season" label:"Seasons with other names" rule:"W1 R" grid:"yes"`
}

// Row is the kind of weather that some faces give in each season.
type Row struct {
	model.Faces
	Spring string `toml:"spring" label:"Spring" required:"yes"`
	Summer string `toml:"summer" label:"Summer" required:"yes"`
	Autumn string `toml:"autumn" label:"Autumn" required:"yes"`
	Winter string `toml:"winter" label:"Winter" required:"yes"`
}

// Seasons are the columns of the table.
var Seasons = [...]string{"spring", "summer", "autumn", "winter"}

// In is the row's weather in each of the Seasons.
func (r *Row) In() [len(Seasons)]string { return [...]string{r.Spring, r.Summer, r.Autumn, r.Winter} }

// Kind is one kind of weather.
type Kind struct {
	Name  string `toml:"name" label:"Name" required:"yes"`
	Sky   string `toml:"sky" label:"Picture" options:"sun,cloud,rain,fog,wind,snow,storm" lower:"yes" required:"yes"`
	Harsh bool   `toml:"harsh" label:"Harsh"`
	Again string `toml:"again" label:"A second day running is"`
}

// Icon names the kind's picture.
func (k Kind) Icon() string {
	switch k.Sky {
	case "rain", "fog", "snow":
		return "cloud-" + k.Sky
	case "storm":
		return "cloud-lightning"
	}
	return cmp.Or(k.Sky, "cloud")
}

// Match says which column a season of the calendar is read in.
type Match struct {
	Name string `toml:"name" label:"The calendar's season" required:"yes"`
	As   string `toml:"as" label:"Is read as" options:"spring,summer,autumn,winter" lower:"yes" required:"yes"`
}

// Check finds what is wrong with the rules.
func (r *Rules) Check() error {
	for i, row := range r.Rows {
		for season, name := range row.In() {
			if _, listed := r.Kind(name); !listed {
				return form.Errorf(fmt.Sprintf("weather.row.%d.%s", i+1, Seasons[season]), "%.40q isn't among the kinds of weather", name)
			}
		}
	}
	for i, kind := range r.Kinds {
		if _, listed := r.Kind(kind.Again); !listed && kind.Again != "" {
			return form.Errorf(fmt.Sprintf("weather.kind.%d.again", i+1), "%.40q isn't among the kinds of weather", kind.Again)
		}
	}
	return model.CheckTable("weather.row", r.Die, r.Rows)
}

// Kind finds a kind of weather. One that the house rules no longer list keeps its name, and has no effect.
func (r *Rules) Kind(name string) (kind Kind, listed bool) {
	for i := range r.Kinds {
		if known := r.Kinds[i].Name; known == name || len(known) == len(name) && strings.EqualFold(known, name) {
			return r.Kinds[i], true
		}
	}
	return Kind{Name: name}, false
}

// Column is the one of the Seasons that a calendar's season is read in. It reports false for one that only falls back on spring.
func (r *Rules) Column(season string) (column int, matched bool) {
	for _, m := range r.Seasons {
		if strings.EqualFold(m.Name, season) {
			season = m.As
			break
		}
	}
	season = strings.ToLower(season)
	for i, name := range Seasons {
		if strings.Contains(season, name) || name == "autumn" && strings.Contains(season, "fall") {
			return i, true
		}
	}
	return 0, false
}
