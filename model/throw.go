package model

import (
	"fmt"

	"bivouac/model/dice"
)

// Source supplies dice in place of the campaign's own.
type Source interface {
	Next(d Die) (Answer, error)
}

// Roll rolls a die for a character, or for the party if that is nil. In a preview a blank die shows 0.
func (t *Turn) Roll(ch *Character, d Die) int {
	if t.witness != nil {
		return t.rehearse(&d)
	}
	return t.throw(ch, d).Face
}

// Check makes a check for a character.
func (t *Turn) Check(ch *Character, d Die) Verdict {
	if t.witness != nil {
		return d.Judge(t.rehearse(&d))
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

func (t *Turn) rehearse(d *Die) int {
	face := t.witness.Face(d.Sides)
	if d.Edge != 0 {
		return d.kept(face, t.witness.Face(d.Sides))
	}
	return face
}

// throw asks for a die, and for a second if there is an edge and the first wasn't declared.
func (t *Turn) throw(ch *Character, d Die) Roll {
	first := t.throwOne(ch, d)
	if d.Edge == 0 || first.Sides > 0 && first.Face == 0 {
		return first
	}
	d.Note = "The second die."
	second := t.throwOne(ch, d)
	if first.Face == 0 || second.Face > 0 && d.kept(first.Face, second.Face) == first.Face {
		return first
	}
	return second
}

func (t *Turn) throwOne(ch *Character, d Die) Roll {
	for {
		q := t.ask(ch, d)
		if t.Asking() {
			t.questions = append(t.questions, q)
		}
		if q.Blank {
			t.pending = append(t.pending, ch.Ref().ID)
			return Roll{Verdict: d.Assume}
		}
		t.Emit(Fact{Kind: Rolled, Rule: d.Rule, Who: ch.Ref(), What: d.What, Roll: q.Roll, Find: t.Find, Ruling: q.Roll.Rolls > 1})
		if !q.Answer.Reroll {
			return q.Roll
		}
		if q.Rerolls == 0 {
			t.Refuse("%s can't spend %s on the %s", q.Roller(), t.Spec.Reroll.One, d.What)
			return q.Roll
		}
		t.Spec.Reroll.Spend(t, ch)
	}
}

func (t *Turn) ask(ch *Character, d Die) Question {
	key := t.key(ch, d.What)
	if d.World {
		key.Party, key.Throw = "", 0
	}
	q := Question{Key: key, Die: d, Answer: t.answer(key)}
	if d.Rerollable && ch != nil && t.Spec.Reroll != nil {
		q.Rerolls = t.Spec.Reroll.Left(ch)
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
		t.Refuse("%s's %s: %w", q.Roller(), d.What, err)
		q.Blank = true
		return q
	}
	q.Roll = Roll{Sides: d.Sides, Face: q.Answer.Face, Verdict: q.Answer.Verdict, Rolls: q.Answer.Rolls}
	if q.Roll.Rolls > 0 {
		// The name, not the id, keys the roll: ids shift when a secret character is added.
		q.Roll.Face = dice.Key(t.Campaign.Seed).Text(key.What).Text(key.Who + key.Party).Number(int64(key.At)).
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
