package view

// Calendar is a month or a year, to be printed.
type Calendar struct {
	Title, Subtitle string
	Months          []Month
}

// Month is one page of it.
type Month struct {
	Title    string
	Weekdays []string
	// Weeks each have a Day for every weekday. One without a label is blank.
	Weeks [][]Day
	Key   string // says which moon is which
}

// Day is one square.
type Day struct {
	Label   string
	Outside bool // it belongs to no weekday
	Moons   []Moon
	Events  []string
}
