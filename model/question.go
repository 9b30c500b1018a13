package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/form"
)

// Key identifies a question across runs of the same command.
type Key struct {
	What  string
	Who   string
	Party string // whose it is, if it is neither a character's nor the world's
	At    Time
	Throw int // the roller's count of earlier actions with dice
	N     int // its occurrence within the action or the watch
}

// Verdict is how a check went.
type Verdict string

// The verdicts.
const (
	Fail     Verdict = "fail"
	Pass     Verdict = "pass"
	Critical Verdict = "critical"
)

// Passed reports whether the verdict is a success of either kind.
func (v Verdict) Passed() bool { return v == Pass || v == Critical }

// Answer is the GM's reply to a question. A die's answer is a Face, a declared
// Verdict or Rolls; a choice's is Picks.
type Answer struct {
	Key     Key
	Face    int
	Verdict Verdict
	Rolls   int  // Bivouac rolls it; more than 1 is a re-roll
	Reroll  bool // the game's Reroll is spent on rolling again
	Picks   []string
}

// Given reports whether the answer settles a die.
func (a Answer) Given() bool { return a.Face != 0 || a.Verdict != "" || a.Rolls > 0 }

// Question is a die or a choice on the watch sheet.
type Question struct {
	Key    Key
	Answer Answer // as given, or as suggested

	// A die:
	Die     Die
	Roll    Roll // how it fell, unless Blank
	Blank   bool
	Rerolls int // how many the character could spend on rolling again

	Result string // what came of it, where that isn't plain from the face
	Urgent bool

	// A choice:
	Choice Choice
}

// Roller names whose die it is.
func (q Question) Roller() string { return cmp.Or(q.Key.Who, q.Key.Party, "The world") }

// IsDie tells a die from a choice.
func (q Question) IsDie() bool { return q.Die.Sides > 0 }

// Read turns what the GM typed for a die into its answer.
func (q Question) Read(text string) (Answer, error) {
	answer, err := ReadFace(text)
	if err == nil && answer.Given() {
		err = q.Die.accept(answer)
	}
	answer.Key = q.Key
	return answer, err
}

// ReadFace reads a face, or "pass", "fail" or "critical". Empty text is no answer.
func ReadFace(text string) (Answer, error) {
	switch text = strings.ToLower(strings.TrimSpace(text)); text {
	case "":
		return Answer{}, nil
	case "p", string(Pass):
		return Answer{Verdict: Pass}, nil
	case "f", string(Fail):
		return Answer{Verdict: Fail}, nil
	case "c", "crit", string(Critical):
		return Answer{Verdict: Critical}, nil
	}
	face, err := form.ParseInt(text, -form.MaxCount, form.MaxCount)
	if err == nil && face < 1 {
		err = fmt.Errorf("no die shows %d", face)
	}
	return Answer{Face: face}, err
}

// Choice asks the GM to pick as many of the options as are suggested, or any number if Several.
type Choice struct {
	What            string
	Title           string
	Prompt          string
	Options         []form.Option
	Suggested       []string
	Several, Secret bool
	Vital           bool // asked even in a long advance, and play waits until the GM has seen it
	Long            bool // asked even in a long advance
}

// Asking reports whether ordinary choices reach the GM, so are worth preparing.
func (t *Turn) Asking() bool { return t.Attended() && !t.hurried }

// Choose returns the GM's picks, or the suggested ones if there are none that
// still fit the question.
func (t *Turn) Choose(ch *Character, c Choice) []string {
	if !t.Asking() && (!t.Attended() || !c.Vital && !c.Long) {
		return c.Suggested
	}
	key := t.key(ch, c.What)
	picks := t.answer(key).Picks
	stale := slices.ContainsFunc(picks, func(pick string) bool {
		return !slices.ContainsFunc(c.Options, func(o form.Option) bool { return o.Value == pick })
	})
	if stale || len(picks) != len(c.Suggested) && !c.Several {
		picks = c.Suggested
	}
	t.questions = append(t.questions, Question{Key: key, Choice: c, Answer: Answer{Key: key, Picks: picks}})
	return picks
}

func (t *Turn) answer(key Key) Answer {
	for _, a := range t.request.Answers {
		if a.Key == key {
			return a
		}
	}
	return Answer{Key: key}
}

type throw struct {
	who  *Character
	what string
}

func (t *Turn) key(ch *Character, what string) Key {
	key := Key{What: what, At: t.Party.Now, Party: t.Party.Name}
	if ch != nil {
		key.Who, key.Party, key.Throw = ch.Name, "", ch.Throws
	} else if len(t.Actors) == 0 { // a watch's own stay as they are on its sheet, whatever the GM rolls meanwhile
		key.Throw = t.Party.Throws + 1
	}
	for _, earlier := range t.throws {
		if earlier.who == ch && earlier.what == what {
			key.N++
		}
	}
	t.throws = append(t.throws, throw{ch, what})
	return key
}

// countThrows makes the next action at this same moment roll afresh.
func (t *Turn) countThrows() {
	for i, th := range t.throws {
		first := !slices.ContainsFunc(t.throws[:i], func(earlier throw) bool { return earlier.who == th.who })
		if th.who != nil && first {
			th.who.Throws++
		} else if first {
			t.Party.Throws++
		}
	}
}
