package forecast

import (
	"context"
	"reflect"

	"bivouac/model"
	"bivouac/model/forecast"
	w "bivouac/ui/widgets"
)

// question is all that a forecast depends on. None of it changes once it is asked.
type question struct {
	scene model.Scene
	plan  forecast.Plan
}

type progress int

const (
	unasked progress = iota
	working
	stopped
	done
)

// job works out one plan's forecast in the background. Each answer stays in
// sight until its successor arrives, so that the view doesn't flicker.
type job struct {
	question
	progress progress
	cancel   context.CancelFunc
	answers
}

type answers struct {
	problem         error
	result          *forecast.Result
	lack            *forecast.Provisions
	now, afterwards *forecast.Recovery
}

// want starts work on a question, unless it is the one in hand. A plan that couldn't be read comes with its problem.
func (j *job) want(win *w.Window, q question, problem error) {
	if problem == nil && j.progress != unasked && q.scene == j.scene && reflect.DeepEqual(q.plan, j.plan) {
		return
	}
	j.stop()
	if problem != nil || j.problem != nil {
		j.answers = answers{problem: problem}
	}
	if j.question, j.progress = q, done; problem != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.progress, j.cancel = working, cancel
	// An answer may have been on its way when its question was dropped.
	ifWanted := func(take func()) func() {
		return func() {
			if ctx.Err() == nil {
				take()
			}
		}
	}
	win.Background(func() func() {
		all := q.answer(ctx, func(r *forecast.Result) { win.Post(ifWanted(func() { j.result = r })) })
		return ifWanted(func() {
			j.answers, j.progress = all, done
			cancel()
		})
	})
}

// answer hands over the charts' figures early, since the advice takes as long again.
func (q question) answer(ctx context.Context, early func(*forecast.Result)) answers {
	runs := q.plan.QuickRuns(q.scene)
	result, err := forecast.Run(ctx, q.scene, q.plan, runs)
	if err != nil {
		return answers{problem: err}
	}
	early(result)
	lack, err := forecast.Provide(ctx, q.scene, q.plan, runs)
	if err != nil {
		return answers{problem: err}
	}
	now, err := forecast.Recover(ctx, q.scene, forecast.Plan{Extra: q.plan.Extra}, runs)
	if err != nil {
		return answers{problem: err}
	}
	afterwards, err := forecast.Recover(ctx, q.scene, q.plan, runs)
	if err != nil {
		return answers{problem: err}
	}
	return answers{result: result, lack: &lack, now: &now, afterwards: &afterwards}
}

// stop cancels the work until the question changes.
func (j *job) stop() {
	if j.progress == working {
		j.cancel()
		j.progress = stopped
	}
}

// drop cancels the work, to be started afresh when it is next wanted.
func (j *job) drop() {
	if j.stop(); j.progress == stopped {
		j.progress = unasked
	}
}
