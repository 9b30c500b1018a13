package forecast

import (
	"context"
	"reflect"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/forecast"
	w "bivouac/ui/widgets"
)

// question is all that a forecast depends on. None of it changes once it is asked.
type question struct {
	scene   model.Scene
	plan    forecast.Plan
	journey plan.Journey
	brief   bool // on fewer runs, and without the time that recovery takes
}

func (q question) runs() int {
	if q.brief {
		return 1000
	}
	return forecast.UsualRuns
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
	problem  error
	plan.Outlook
}

// want starts work on a question, unless it is the one in hand. A plan that couldn't be read comes with its problem.
func (j *job) want(win *w.Window, q question, problem error) {
	if problem == nil && j.progress != unasked && q.scene == j.scene && reflect.DeepEqual(q.plan, j.plan) && reflect.DeepEqual(q.journey, j.journey) {
		return
	}
	j.stop()
	if problem != nil || j.problem != nil {
		j.Outlook, j.problem = plan.Outlook{}, problem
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
		early := func(r *forecast.Result) { win.Post(ifWanted(func() { j.Result = r })) }
		outlook, err := plan.Forecast{Scene: q.scene, Plan: q.plan, Journey: q.journey, Runs: q.runs(), Quick: true, Now: !q.brief, Afterwards: !q.brief, Early: early}.Run(ctx)
		return ifWanted(func() {
			j.Outlook, j.problem, j.progress = outlook, err, done
			cancel()
		})
	})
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
