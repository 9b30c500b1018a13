package plan

import (
	"context"

	"bivouac/model"
	"bivouac/model/forecast"
)

// Forecast asks how an expedition is likely to go.
type Forecast struct {
	Scene model.Scene
	Plan  forecast.Plan
	// Journey, if it has a destination, takes the place of the plan's legs. Its Who holds either way.
	Journey Journey
	Runs    int
	// Quick has no more runs than keep up with a plan that is being edited.
	Quick bool
	// Now and Afterwards also ask how long recovery takes: without the expedition, and after it.
	Now, Afterwards bool
	// Early, if it isn't nil, is handed the result before the advice, which takes as long again.
	Early func(*forecast.Result)
}

// Outlook is a forecast's answer.
type Outlook struct {
	Result          *forecast.Result
	Lack            *forecast.Provisions
	Now, Afterwards forecast.Recovery
}

// Run plays the expedition.
func (f Forecast) Run(ctx context.Context) (_ Outlook, err error) {
	if f.Scene, err = f.Journey.company(f.Scene); err != nil {
		return Outlook{}, err
	}
	if f.Journey.To != (model.ID{}) {
		if f.Plan, err = f.Journey.fit(ctx, f.Scene, f.Plan.Extra); err != nil {
			return Outlook{}, err
		}
	}
	if f.Quick {
		f.Runs = min(f.Runs, f.Plan.QuickRuns(f.Scene))
	}
	result, err := forecast.Run(ctx, f.Scene, f.Plan, f.Runs)
	if err != nil {
		return Outlook{}, err
	}
	if f.Early != nil {
		f.Early(result)
	}
	lack, err := forecast.Provide(ctx, f.Scene, f.Plan, f.Runs)
	o := Outlook{Result: result, Lack: &lack}
	if err == nil && f.Now {
		o.Now, err = forecast.Recover(ctx, f.Scene, forecast.Plan{Extra: f.Plan.Extra}, f.Runs)
	}
	if err == nil && f.Afterwards {
		o.Afterwards, err = forecast.Recover(ctx, f.Scene, f.Plan, f.Runs)
	}
	if err != nil {
		return Outlook{}, err
	}
	return o, nil
}
