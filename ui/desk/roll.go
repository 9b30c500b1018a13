package desk

import (
	"strings"

	"bivouac/model/procedure/encounter"
)

// Roll draws from a table, or rolls the dice in some text, and journals the result. That is
// empty if it was refused. While the secrets are hidden it rolls only dice, since the tables are the GM's.
func (d Desk) Roll(what string) (result string) {
	roll := func() {
		sheet := d.NewSheet(&encounter.Roll{What: what})
		sheet.Update()
		outcome := sheet.Seen(nil)
		err := outcome.Err
		if err == nil {
			_, err = d.table.Commit(outcome.Outcome)
		}
		if d.Report(err); err == nil {
			result = encounter.Drawn(outcome.Facts)
		}
	}
	if _, isTable := encounter.Find(d.table.Campaign(), what); isTable || strings.Contains(what, "[") {
		d.Privately(roll)
	} else {
		roll()
	}
	return result
}

// Excerpt keeps a long result from pushing all else out of the window.
func Excerpt(result string) string {
	const most = 300
	if letters := []rune(result); len(letters) > most {
		return string(letters[:most]) + "… (the rest is in the journal)"
	}
	return result
}
