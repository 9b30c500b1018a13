package summary

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
)

// sentence is a piece of the story, and the names of those whom it is about.
type sentence struct {
	voice view.Voice
	text  string
	about []string
	party string // the name that it starts with, if it is about them all
}

func narration(text string, about ...string) sentence {
	return sentence{voice: view.Narration, text: stopped(text), about: about}
}

// including adds a word to a list, unless it is empty or there already.
func including(words []string, word string) []string {
	if word == "" || slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}

// stopped ends a title with a full stop, unless it has an ending of its own.
func stopped(text string) string {
	if strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

func sessionName(number int) string { return "Session " + strconv.Itoa(number) }

func days(first, last int) string {
	if first == last {
		return "Day " + strconv.Itoa(first)
	}
	return fmt.Sprintf("Days %d–%d", first, last)
}

// dates names days of the campaign by the calendar, saying a shared month or year once.
func dates(c *model.Campaign, first, last int, withYear bool) string {
	from, to := c.Date(model.DayStart(first)), c.Date(model.DayStart(last))
	a, b := c.Calendar.Date(from), c.Calendar.Date(to)
	start, end := c.Calendar.Short(from), c.Calendar.Short(to)
	number, month, numbered := strings.Cut(start, " ")
	sameMonth := numbered && a.Month == b.Month && number == strconv.Itoa(a.Number) && end == strconv.Itoa(b.Number)+" "+month
	if withYear || a.Year != b.Year {
		end += " " + strconv.Itoa(b.Year)
	}
	switch {
	case from == to:
		return end
	case a.Year != b.Year:
		return start + " " + strconv.Itoa(a.Year) + " – " + end
	case sameMonth && from < to:
		return number + "–" + end
	}
	return start + " – " + end
}

// nonEmpty are those of some texts that aren't empty.
func nonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// around puts a text between two others, unless it is empty.
func around(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}
