package story

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Tense is when a sentence says that something happens.
type Tense int

// The tenses.
const (
	Present Tense = iota
	Past
)

// Line is a sentence, and how it should feel.
type Line struct {
	Text   string
	Tone   model.Tone
	Secret bool
}

// Teller words the facts of one game.
type Teller struct {
	spec    *model.Spec
	phrases map[model.FactKind]model.Phrase
}

// New makes a teller for a rule set.
func New(rules model.RuleSet) Teller {
	t := Teller{spec: rules.Spec(), phrases: map[model.FactKind]model.Phrase{}}
	for _, p := range slices.Concat(phrases, t.spec.Phrases) {
		t.phrases[p.Kind] = p
	}
	return t
}

// Phrase is all that is known of a kind of fact. It is empty for one that the game lacks.
func (t Teller) Phrase(kind model.FactKind) model.Phrase { return t.phrases[kind] }

// Kinds lists the kinds of fact under a topic.
func (t Teller) Kinds(topic model.Topic) (kinds []model.FactKind) {
	for kind, p := range t.phrases {
		if p.Topic == topic {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

// Tell words one fact.
func (t Teller) Tell(f *model.Fact, tense Tense) Line {
	p := t.phrase(f)
	return Line{Text: t.fill(p.Text, f, tense, nil), Tone: p.Tone, Secret: f.Secret}
}

// TellOf words a fact that is true of each of several characters, in one
// sentence. It reports false if the wording can't take several.
func (t Teller) TellOf(names []string, f *model.Fact, tense Tense) (Line, bool) {
	p := t.phrase(f)
	return Line{Text: t.fill(p.Text, f, tense, names), Tone: p.Tone, Secret: f.Secret}, strings.HasPrefix(p.Text, "{who} ")
}

// Journal words an action's facts, a line for each. A watch's line says what
// everyone did in it.
func (t Teller) Journal(facts []model.Fact) []Line {
	lines := make([]Line, len(facts))
	for i := range facts {
		f := &facts[i]
		lines[i] = t.Tell(f, Past)
		if f.Kind == model.WatchBegan {
			n := 1
			for i+n < len(facts) && facts[i+n].Kind == model.Did {
				n++
			}
			if doings := t.Doings(facts[i+1:i+n], Past); doings != "" {
				lines[i].Text = f.What + ": " + doings + "."
			}
		}
		if f.Reason != "" {
			lines[i].Text += " (" + f.Reason + ")"
		}
	}
	return lines
}

// Doings words what characters did in one watch: "Ada foraged; the others
// travelled". It leaves out the secret ones.
func (t Teller) Doings(did []model.Fact, tense Tense) string {
	type group struct {
		activity string
		names    []string
	}
	var groups []group
	for _, f := range did {
		i := slices.IndexFunc(groups, func(g group) bool { return g.activity == f.What })
		switch {
		case f.Secret:
		case i < 0:
			groups = append(groups, group{f.What, []string{f.Who.Name}})
		default:
			groups[i].names = append(groups[i].names, f.Who.Name)
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(len(a.names), len(b.names)) })
	parts := make([]string, len(groups))
	for i, g := range groups {
		verb := doing(t.spec, g.activity)
		switch largest := i == len(groups)-1 && len(g.names) > 2; {
		case largest && i == 0:
			parts[i] = "everyone " + t.fill(verb, &model.Fact{}, tense, nil)
		case largest:
			parts[i] = "the others " + t.fill(verb, &model.Fact{}, tense, g.names)
		default:
			parts[i] = t.fill("{who} "+verb, &model.Fact{}, tense, g.names)
		}
	}
	return strings.Join(parts, "; ")
}

// fill expands a phrase in one pass, so that braces in users' text stay text.
// With names, they stand together for {who}.
func (t Teller) fill(phrase string, f *model.Fact, tense Tense, names []string) string {
	var out strings.Builder
	for {
		text, rest, found := strings.Cut(phrase, "{")
		if out.WriteString(text); !found {
			return out.String()
		}
		var name string
		name, phrase, _ = strings.Cut(rest, "}")
		if present, past, isVerb := strings.Cut(name, "|"); isVerb {
			out.WriteString(conjugate(present, past, tense, len(names) > 1))
		} else if name == "who" && names != nil {
			out.WriteString(form.And(names))
		} else {
			out.WriteString(t.slot(name, f))
		}
	}
}

func conjugate(present, past string, tense Tense, plural bool) string {
	switch {
	case tense == Past && plural && past == "was":
		return "were"
	case tense == Past:
		return past
	case !plural:
		return present
	case present == "is":
		return "are"
	case strings.HasSuffix(present, "oes"), strings.HasSuffix(present, "hes"):
		return strings.TrimSuffix(present, "es")
	}
	return strings.TrimSuffix(present, "s")
}

func (t Teller) slot(name string, f *model.Fact) string {
	n := max(f.N, -f.N)
	switch name {
	case "who":
		return cmp.Or(f.Who.Name, "The party")
	case "purse":
		return cmp.Or(f.Other.Name, "The party's purse")
	case "pack":
		return cmp.Or(f.Other.Name, "The party's stock")
	case "whose purse":
		return cmp.Or(f.Who.Name, "the party's purse")
	case "whose stock":
		return cmp.Or(f.Who.Name, "the party's stock")
	case "whose pack":
		return cmp.Or(f.Other.Name, "the stock")
	case "what":
		return f.What
	case "why":
		return f.Why
	case "(why)":
		return bracketed(f.Why)
	case "(text)":
		return bracketed(f.Text)
	case "n":
		return strconv.FormatInt(n, 10)
	case "was":
		return strconv.FormatInt(f.Was, 10)
	case "now":
		return strconv.FormatInt(f.Now, 10)
	case "money":
		return t.spec.Currency.Format(model.Money(n))
	case "goods":
		return t.spec.Count(int(n), f.What)
	case "rations":
		return words.Count(int(n), string(t.spec.Need(model.Food).Item))
	case "length":
		return model.Time(n).Length()
	case "span":
		return model.Time(n).Span()
	case "roll":
		return Roll(f.Roll)
	}
	return f.Text
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// Roll words how a die fell: "15 on the d20, needing 7 or under: fail".
func Roll(r model.Roll) string {
	if r.Face == 0 {
		return "declared a " + string(r.Verdict)
	}
	text := fmt.Sprintf("%d on the %s", r.Face, model.Die{Sides: r.Sides, Count: r.Count}.Name())
	if r.Rolls > 1 {
		text += " (re-rolled by the GM)"
	}
	if r.Verdict != "" {
		text += ", needing " + model.Threshold(r.Target, r.Under) + ", a " + string(r.Verdict)
	}
	return text
}
