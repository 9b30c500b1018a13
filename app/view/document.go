package view

// Document is a players' summary. Every format is drawn from it, in this order.
type Document struct {
	Title    string
	Subtitle string // the campaign, the party, the session and its dates
	Recap    Prose
	Map      Map
	Story    []Chapter
	Fared    Fared
	Sections []Section
	// Sheets has one for each character, for a PDF that is to end with a page each.
	Sheets []Section
	Whose  string // the party, or the one character whom it is for
}

// The headings of a document's fixed parts.
const (
	StoryHeading = "What happened"
	FaredHeading = "How they fared"
)

// Chapter is the story of one game session. It has no title if it is the only one.
type Chapter struct {
	Title    string
	Recap    Prose
	Passages []Passage
}

// Passage is one day, or several that went alike.
type Passage struct {
	Dates  string // "16–18 Harvest"
	Aside  string // the weather, and whose days they are if not the party's own
	Events []Event
}

// Event is one line of the story.
type Event struct {
	Icon string // none for the GM's own words, which may run to several lines
	Text string
	Tone Tone
}

// Fared is how the characters came through, by the game's main number.
type Fared struct {
	Gauge string // "Health"
	Rows  []Fate
}

// Columns head the table.
func (f Fared) Columns() []string {
	return []string{"", f.Gauge + ": start", "Lowest", "End", "Still has", "Needs"}
}

// Fate is one character's row.
type Fate struct {
	Name, Start, Lowest, End, Has, Needs string
	LowestTone, EndTone                  Tone
}

// Cells go under the Columns.
func (f Fate) Cells() []string { return []string{f.Name, f.Start, f.Lowest, f.End, f.Has, f.Needs} }

// Tones are those of the Cells.
func (f Fate) Tones() []Tone { return []Tone{Plain, Plain, f.LowestTone, f.EndTone, Plain, Plain} }

// Section is a short list under a heading: foraging, money, what is to come.
type Section struct {
	Title string
	Lines []Line
}

// Line is some text under a short label, such as a date or a name.
type Line struct {
	Label, Text string
}

// Table is rows of cells under column names.
type Table struct {
	Columns []string
	Rows    [][]string
}
