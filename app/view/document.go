package view

// Document is a players' summary. Every format is drawn from it, in this order.
type Document struct {
	Kicker string // the campaign and the party
	Title  string
	Span   string // the days that the story covers
	Recap  string
	Standing
	Absent   string // a sentence on those who have no entry among the characters
	Story    []Chapter
	Sections []Section
}

// The headings of a document's fixed parts.
const (
	StandingHeading = "Where things stand"
	StoryHeading    = "What happened"
)

// Chapter is the story of one game session. It has no title if it is the only one.
type Chapter struct {
	Title, Recap string
	Passages     []Passage
}

// Passage is one day, or several that went alike.
type Passage struct {
	Days       string // "Days 3–5"
	Dates      string // "16–18 Harvest"
	Paragraphs []Paragraph
}

// Voice is who a paragraph comes from.
type Voice string

// The voices.
const (
	Narration Voice = "narration"
	Note      Voice = "note"    // the GM's own words, which may run to several lines
	Event     Voice = "event"   // something from the calendar
	Routine   Voice = "routine" // what was eaten, drunk and paid
)

// Paragraph is a part of a passage.
type Paragraph struct {
	Voice Voice
	Text  string
}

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
