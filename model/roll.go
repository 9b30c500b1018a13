package model

import (
	"fmt"
	"strconv"
	"strings"
)

// Die is a roll that a rule calls for. With a Target it is a check.
type Die struct {
	Rule  string
	What  string // what it is for: "recovery check"
	Note  string // what hangs on it, for the sheet
	Sides int
	Count int // if more than 1, it is that many dice, asked for as their total
	Check bool
	// A check passes on a face of Target or more, or Target or less if Under.
	Target   int
	Under    bool
	Terms    [4]Term // what the target is the sum of
	Critical int     // the face that always passes, and is critical; or 0
	Assume   Verdict // what a preview supposes while the check is blank
	// Edge is 1 for advantage, where the better of two dice counts, or -1 for disadvantage.
	Edge int
	// Rerollable lets the character buy another roll, in a game that has a Reroll.
	Rerollable bool
	Fumble     int // the face that always fails; or 0

	// World names the list that a script gives it in, if it is one of the world's dice. No fact waits on those.
	World string
	// Daily makes it the day's: it falls the same for any party, at any hour.
	Daily bool
	// ForAmount counts it among the party's throws, so that the dice typed for the character's coming watch stay.
	ForAmount bool
	// Secret keeps its question from a window whose secrets are hidden.
	Secret bool
	// Eager rolls it even in a preview, and Unasked without showing it as a question.
	Eager, Unasked bool
	// Verdicts are what a pass and a failure are called, if not that.
	Verdicts [2]string
}

// Term is one part of a check's target.
type Term struct {
	Name string
	N    int
}

// Sum words how the target comes about: "10 − CON 2".
func (d Die) Sum() string {
	var parts []string
	for _, term := range d.Terms {
		switch {
		case term.N < 0:
			parts = append(parts, "−", term.Name, strconv.Itoa(-term.N))
		case term.N > 0:
			parts = append(parts, "+", term.Name, strconv.Itoa(term.N))
		}
	}
	if len(parts) <= 3 && d.Terms[0].Name == "" {
		return ""
	}
	return strings.TrimPrefix(strings.Join(strings.Fields(strings.Join(parts, " ")), " "), "+ ")
}

// Name is the die as it is written: "d20", or "2d6".
func (d Die) Name() string {
	if d.Count > 1 {
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprint("d", d.Sides)
}

// Judge is the verdict of a check on one face.
func (d Die) Judge(face int) Verdict {
	switch {
	case face == d.Critical:
		return Critical
	case face == d.Fumble:
		return Fail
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
	one := float64(passes) / float64(d.Sides)
	return one + float64(d.Edge)*one*(1-one)
}

// kept is which of two faces counts, with advantage or disadvantage.
func (d Die) kept(first, second int) int {
	if (d.Edge > 0) != d.Under {
		return max(first, second)
	}
	return min(first, second)
}

func (d Die) accept(a Answer) error {
	switch {
	case a.Verdict != "" && !d.Check:
		return fmt.Errorf("the d%d for %s needs a number, not a %s", d.Sides, d.What, a.Verdict)
	case a.Verdict == Critical && d.Critical == 0:
		return fmt.Errorf("the %s has no critical result", d.What)
	case d.Count > 1 && a.Face != 0 && (a.Face < d.Count || a.Face > d.Count*d.Sides):
		return fmt.Errorf("%s can't total %d", d.Name(), a.Face)
	case d.Count <= 1 && (a.Face < 0 || a.Face > d.Sides):
		return fmt.Errorf("a d%d can't show %d", d.Sides, a.Face)
	}
	return nil
}

// Roll is how a die fell. A declared check has no Face.
type Roll struct {
	Sides, Face int
	Count       int // of dice, if Face is the total of several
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
