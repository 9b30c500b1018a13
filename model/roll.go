package model

import (
	"fmt"
	"strconv"

	"bivouac/model/dice"
)

// Die is a roll that a rule calls for. With a Target it is a check.
type Die struct {
	Rule  string
	What  string // what it is for: "foraging", "recovery check"
	Note  string // what hangs on it, for the sheet
	Sides int
	Check bool
	// A check passes on a face of Target or more, or Target or less if Under.
	Target   int
	Under    bool
	Critical int     // the face that always passes, and is critical; or 0
	Assume   Verdict // what a preview supposes while the check is blank
	Omens    Omens   // who can pay for a re-roll; may be nil
}

// Omens is a game's way of buying a re-roll.
type Omens interface {
	Left(ch *Character) int
	Spend(t *Turn, ch *Character)
}

// Judge is the verdict of a check on one face.
func (d Die) Judge(face int) Verdict {
	switch {
	case face == d.Critical:
		return Critical
	case d.Under && face <= d.Target, !d.Under && face >= d.Target:
		return Pass
	}
	return Fail
}

// Chance is the probability that a check passes.
func (d Die) Chance() float64 {
	passes := 0
	for face := 1; face <= d.Sides; face++ {
		if d.Judge(face).Passed() {
			passes++
		}
	}
	return float64(passes) / float64(d.Sides)
}

func (d Die) accept(a Answer) error {
	switch {
	case a.Verdict != "" && !d.Check:
		return fmt.Errorf("the d%d for %s needs a number, not a %s", d.Sides, d.What, a.Verdict)
	case a.Verdict == Critical && d.Critical == 0:
		return fmt.Errorf("the %s has no critical result", d.What)
	case a.Face < 0 || a.Face > d.Sides:
		return fmt.Errorf("a d%d can't show %d", d.Sides, a.Face)
	}
	return nil
}

// Roll is how a die fell. A declared check has no Face.
type Roll struct {
	Sides, Face int
	Target      int
	Under       bool
	Verdict     Verdict
	Rolls       int // 0 if it was rolled at the table; more than 1 after re-rolls
}

// Threshold words a check's target: "7 or under".
func Threshold(target int, under bool) string {
	if under {
		return strconv.Itoa(target) + " or under"
	}
	return strconv.Itoa(target) + " or more"
}

// Source supplies dice in place of the campaign's own.
type Source interface {
	Next(d Die) (Answer, error)
}

// Roll rolls a die for a character. In a preview a blank die shows 0.
func (t *Turn) Roll(ch *Character, d Die) int {
	if t.witness != nil {
		return t.witness.Face(d.Sides)
	}
	return t.throw(ch, d).Face
}

// Check makes a check for a character.
func (t *Turn) Check(ch *Character, d Die) Verdict {
	if t.witness != nil {
		return d.Judge(t.witness.Face(d.Sides))
	}
	d.Check = true
	return t.throw(ch, d).Verdict
}

// Sum rolls an expression, one die at a time.
func (t *Turn) Sum(ch *Character, d Die, e dice.Expr) int {
	total := e.Bonus
	d.Sides = e.Sides
	for range e.Count {
		total += t.Roll(ch, d)
	}
	return total
}

func (t *Turn) throw(ch *Character, d Die) Roll {
	for {
		q := t.ask(ch, d)
		if t.Asking() {
			t.questions = append(t.questions, q)
		}
		if q.Blank {
			t.pending = append(t.pending, ch.ID)
			return Roll{Verdict: d.Assume}
		}
		t.Emit(Fact{
			Kind: Rolled, Rule: d.Rule, Who: ch.Ref(), What: d.What, Roll: q.Roll, Find: t.Find,
			Secret: q.Answer.Secret, Ruling: q.Roll.Rolls > 1,
		})
		if !q.Answer.Omen {
			return q.Roll
		}
		if q.Omens == 0 {
			t.Refuse("%s can't spend an omen on the %s", ch.Name, d.What)
			return q.Roll
		}
		d.Omens.Spend(t, ch)
	}
}

func (t *Turn) ask(ch *Character, d Die) Question {
	key := t.key(ch, d.What)
	q := Question{Key: key, Die: d, Answer: t.answer(key)}
	if d.Omens != nil {
		q.Omens = d.Omens.Left(ch)
	}
	var err error
	switch {
	case t.request.Dice != nil:
		q.Answer, err = t.request.Dice.Next(d)
	case q.Answer.Given():
	case t.request.Mode == Previewing && !t.hurried:
		q.Blank = true
		return q
	default:
		q.Answer.Rolls = 1
	}
	if err == nil {
		err = d.accept(q.Answer)
	}
	if err != nil {
		t.Refuse("%s's %s: %w", ch.Name, d.What, err)
		q.Blank = true
		return q
	}
	q.Roll = Roll{Sides: d.Sides, Face: q.Answer.Face, Verdict: q.Answer.Verdict, Rolls: q.Answer.Rolls}
	if q.Roll.Rolls > 0 {
		// The name, not the id, keys the roll: ids shift when a secret character is added.
		q.Roll.Face = dice.Key(t.Campaign.Seed).Text(key.What).Text(key.Who).Number(int64(key.At)).
			Number(int64(key.Throw)).Number(int64(key.N)).Number(int64(q.Roll.Rolls)).Face(d.Sides)
	}
	if d.Check && q.Roll.Face > 0 {
		q.Roll.Target, q.Roll.Under, q.Roll.Verdict = d.Target, d.Under, d.Judge(q.Roll.Face)
	}
	return q
}

// Script is the dice rolled at the table, in the order that the rules call for them.
type Script struct {
	Faces []Answer
	used  int
}

// Next hands out the next face.
func (s *Script) Next(d Die) (Answer, error) {
	if s.used == len(s.Faces) {
		return Answer{}, fmt.Errorf("too few dice: this needs a d%d after the %d given", d.Sides, s.used)
	}
	s.used++
	return s.Faces[s.used-1], nil
}

func (s *Script) finish() error {
	used := s.used
	s.used = 0
	if used < len(s.Faces) {
		return fmt.Errorf("too many dice: %d given, and the rules call for %d", len(s.Faces), used)
	}
	return nil
}
