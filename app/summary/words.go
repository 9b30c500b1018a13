package summary

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
)

// including adds a word to a list, unless it is empty or there already.
func including(words []string, word string) []string {
	if word == "" || slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}

func sessionName(number int) string { return "Session " + strconv.Itoa(number) }

// dates names days of the campaign by the calendar, saying a shared month or year once.
func dates(c *model.Campaign, first, last int, withYear bool) string {
	from, to := c.Date(model.DayStart(first)), c.Date(model.DayStart(last))
	a, b := c.Calendar.Date(from), c.Calendar.Date(to)
	start, end := c.Calendar.Short(from), c.Calendar.Short(to)
	number, month, numbered := strings.Cut(start, " ")
	sameMonth := numbered && a.Month == b.Month && number == strconv.Itoa(a.Number) && end == strconv.Itoa(b.Number)+" "+month
	if withYear || a.Year != b.Year {
		end += " " + c.Calendar.YearName(to)
	}
	switch {
	case from == to:
		return end
	case a.Year != b.Year:
		return start + " " + c.Calendar.YearName(from) + " – " + end
	case sameMonth && from < to:
		return number + "–" + end
	}
	return start + " – " + end
}

// dotted puts dots between those of some texts that aren't empty.
func dotted(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}

// around puts a text between two others, unless it is empty.
func around(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}
