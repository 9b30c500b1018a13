package summary

import (
	"slices"
	"strings"

	"bivouac/model/form"
)

// predicate is the clause without its subject: "went hungry, losing 1 STR".
func (c *clause) predicate(plural bool) string {
	parts := phrases(c.deeds, plural)
	text, amounts := series(parts), form.And(c.amounts)
	if c.days > 1 && c.mood != total {
		often := " every day"
		if c.days == 2 {
			often = " on both days"
		}
		text, amounts = around("", text, often), around("a total of ", amounts, "")
		parts = nonEmpty(text)
	}
	switch {
	case c.mood == dealings:
		text = series(phrases(c.dealings(), plural))
	case amounts == "":
	case c.mood == mending:
		text = series(append(parts, "regained "+amounts))
	case text == "", len(c.deeds) > 2: // "losing" would blame the last of many
		text = series(append(parts, "lost "+amounts))
	default:
		text += ", losing " + amounts
	}
	if plural && (len(c.amounts)+len(c.wares) > 0 || c.mood == total) {
		text += " each"
	}
	if c.days > 1 && c.mood == dealings {
		text += " in all"
	}
	return text
}

func phrases(deeds []deed, plural bool) (parts []string) {
	for _, d := range deeds {
		if rest, was := strings.CutPrefix(d.verb, "was "); was && plural {
			d.verb = "were " + rest
		}
		parts = append(parts, strings.TrimSpace(d.verb+" "+form.And(d.objects)))
	}
	return parts
}

// series is form.And, with a comma before the last part if the parts have ands of their own.
func series(parts []string) string {
	if n := len(parts); n > 1 && slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(p, " and ") }) {
		return strings.Join(parts[:n-1], ", ") + ", and " + parts[n-1]
	}
	return form.And(parts)
}
