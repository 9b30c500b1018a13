package model

import (
	"fmt"
	"maps"
	"slices"

	"bivouac/model/dice"
	"bivouac/model/form"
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

// CheckRoll is Check for a rule that also asks how well it went. A check that is declared, or blank, has no Face.
func (t *Turn) CheckRoll(ch *Character, d Die) Roll {
	if t.witness != nil {
		face := t.rehearse(&d)
		return Roll{Face: face, Verdict: d.Judge(face)}
	}
	d.Check = true
	return t.throw(ch, d)
}

// Sum rolls an expression. A GM is asked for its total, and a script for each die.
func (t *Turn) Sum(ch *Character, d Die, e dice.Expr) int {
	total := e.Bonus
	d.Sides = e.Sides
	if e.Count > 1 && t.Asking() && t.request.Dice == nil && d.World == "" {
		d.Count = e.Count
		return total + t.Roll(ch, d)
	}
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
	if d.Daily && t.stretched { // a week's would bury the questions that matter
		d.Eager, d.Unasked = true, true
	}
	for {
		q := t.ask(ch, d)
		if t.Asking() && !d.Unasked && (!d.Daily || !slices.ContainsFunc(t.questions, func(asked Question) bool { return asked.Key == q.Key })) {
			t.questions = append(t.questions, q)
		}
		if q.Blank {
			if d.World == "" {
				t.pending = append(t.pending, ch.Ref().ID)
			}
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
	counted := ch
	if d.ForAmount {
		counted = nil
	}
	key := t.key(counted, d.What)
	for range d.Count - 1 { // each die of a total keeps the key that it would have by itself
		t.key(counted, d.What)
	}
	if ch != nil {
		key.Who, key.Party = ch.Name, ""
	}
	if d.Daily {
		key = Key{What: d.What, At: DayStart(key.At.Day())}
	}
	q := Question{Key: key, Die: d, Answer: t.answer(key)}
	if d.Rerollable && ch != nil && t.Spec.Reroll != nil {
		q.Rerolls = t.Spec.Reroll.Left(ch)
	}
	var err error
	if d.World != "" && t.request.World != nil {
		q.Answer, err = t.request.World.Next(d)
	}
	switch {
	case d.World == "" && t.request.Dice != nil:
		q.Answer, err = t.request.Dice.Next(d)
	case q.Answer.Given():
	case t.request.Mode == Previewing && !t.hurried && !d.Eager:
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
	q.Roll = Roll{Sides: d.Sides, Count: d.Count, Face: q.Answer.Face, Verdict: q.Answer.Verdict, Rolls: q.Answer.Rolls}
	if q.Roll.Rolls > 0 {
		if key.Party != "" { // a party's dice go by its first known member, since its own name may be a secret
			if i := slices.IndexFunc(t.Party.Members, func(m *Character) bool { return !m.Secret }); i >= 0 {
				key.Who = "with " + t.Party.Members[i].Name
			}
		}
		q.Roll.Face = 0
		for range max(1, d.Count) {
			q.Roll.Face += t.Campaign.face(key, q.Roll.Rolls, d.Sides)
			key.N++
		}
	}
	if d.Check && q.Roll.Face > 0 {
		q.Roll.Target, q.Roll.Under, q.Roll.Verdict = d.Target, d.Under, d.Judge(q.Roll.Face)
	}
	return q
}

// face is how the campaign's own die falls. The name, not the id, keys the roll: ids shift when a secret character is added.
func (c *Campaign) face(key Key, rolls, sides int) int {
	return dice.Key(c.Seed).Text(key.What).Text(key.Who).Number(int64(key.At)).Number(int64(key.Throw)).Number(int64(key.N)).Number(int64(rolls)).Face(sides)
}

// Foresee is how a Daily die will fall on a day, if Bivouac rolls it.
func (c *Campaign) Foresee(d Die, day int) int {
	return c.face(Key{What: d.What, At: DayStart(day)}, 1, d.Sides)
}

// Conclude says what came of the last die that was asked. If it is urgent, rolling it stops the GM from playing on unawares.
func (t *Turn) Conclude(result string, urgent bool) {
	if n := len(t.questions); n > 0 && t.Asking() {
		t.questions[n-1].Result, t.questions[n-1].Urgent = result, urgent
	}
}

// ConcludeDaily is Conclude for a Daily die, which isn't asked in a stretch.
func (t *Turn) ConcludeDaily(result string, urgent bool) {
	if !t.stretched {
		t.Conclude(result, urgent)
	}
}

// WorldScript is the world's dice as they were rolled at the table, by the name of their list. Bivouac rolls any others.
type WorldScript map[string]*Script

// Next hands out the next face of the die's list, if it has one left.
func (w WorldScript) Next(d Die) (Answer, error) {
	if s := w[d.World]; s != nil && s.used < len(s.Faces) {
		return s.Next(d)
	}
	return Answer{}, nil
}

func (w WorldScript) finish() (err error) {
	for _, name := range slices.Sorted(maps.Keys(w)) {
		if unused := w[name].finish(); unused != nil && err == nil {
			err = form.Errorf("world", "%s: %s", name, unused)
		}
	}
	return err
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
