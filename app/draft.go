package app

import (
	"slices"

	"bivouac/model"
)

// Draft is a command that the GM is still looking at: its preview, and the
// answers so far. Dropping it changes nothing.
type Draft struct {
	Request model.Request
	Outcome model.Outcome // after a refusal, only its questions
	Err     error
	// Played is the outcome that was committed, once one has been.
	Played model.Outcome
	// Raised is the question at which the last Play stopped, or nil.
	Raised *model.Question
	table  *Table
}

// Draft starts a draft. Call Update once its command is filled in.
func (t *Table) Draft(party model.ID, c model.Command) *Draft {
	return &Draft{table: t, Request: model.Request{Party: party, Command: c, Mode: model.Previewing}}
}

// Update previews the command again, as it now stands.
func (d *Draft) Update() { d.Outcome, d.Err = d.table.Preview(d.Request) }

// Answer records an answer, in place of any earlier one to its question.
func (d *Draft) Answer(a model.Answer) {
	d.record(a)
	d.Update()
}

func (d *Draft) record(a model.Answer) {
	d.Request.Answers = append(slices.DeleteFunc(d.Request.Answers, func(old model.Answer) bool { return old.Key == a.Key }), a)
}

// Play rolls what is blank and commits. If those rolls, or a change since the
// preview, raise a choice that the GM hasn't seen, it keeps the rolls, commits
// nothing, and reports false.
func (d *Draft) Play() (played bool, err error) {
	d.Raised = nil
	if shown := d.Outcome; shown.Before != d.table.Campaign() {
		d.Update()
		if last := lastSurprise(shown, d.Outcome); d.Err == nil && last >= 0 {
			d.Raised = &d.Outcome.Questions[last]
			return false, nil
		}
	}
	if d.Err != nil {
		return false, d.Err
	}
	outcome := d.Outcome
	if !outcome.Complete() {
		request := d.Request
		request.Mode = model.Playing
		if outcome, err = d.table.Preview(request); err != nil {
			return false, err
		}
		if last := lastSurprise(d.Outcome, outcome); last >= 0 {
			for _, q := range outcome.Questions[:last+1] {
				if q.IsDie() {
					d.record(q.Answer)
				}
			}
			d.Update()
			d.Raised = &outcome.Questions[last]
			return false, nil
		}
	}
	if _, err = d.table.Commit(outcome); err == nil {
		d.Played = outcome
	}
	return err == nil, err
}

// lastSurprise finds the last question that rolling raised: a choice that the
// preview didn't show as it now stands, an urgent result, or a failed save that could be rolled again.
func lastSurprise(previewed, rolled model.Outcome) int {
	for i, q := range slices.Backward(rolled.Questions) {
		seen := slices.ContainsFunc(previewed.Questions, func(shown model.Question) bool {
			return shown.Key == q.Key && !shown.Blank && slices.Equal(shown.Answer.Picks, q.Answer.Picks)
		})
		if !seen && (!q.IsDie() || q.Urgent || q.Rerolls > 0 && q.Roll.Verdict == model.Fail) {
			return i
		}
	}
	return -1
}
