package plan

import (
	"context"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

// Journey is a trip to forecast: there, or there and back, for the party or for some of it.
type Journey struct {
	To   model.ID
	Back bool
	Who  []string // none is everyone. They take their followers, and their share of the stock
}

// company is those who go, as a party of their own.
func (j Journey) company(s model.Scene) (model.Scene, error) {
	if len(j.Who) == 0 {
		return s, nil
	}
	o, err := model.Run(s.Campaign, model.Request{Party: s.Party.ID, Command: &command.Split{Name: "Those of " + s.Party.Name + " who go", Who: j.Who}})
	if err != nil {
		return s, err
	}
	return model.Scene{Campaign: o.After, Party: o.After.Parties[len(o.After.Parties)-1]}, nil
}

// fit finds the way.
func (j Journey) fit(ctx context.Context, s model.Scene, extra []form.Count) (forecast.Plan, error) {
	ways := journey.Of(s.Campaign.Spec())
	there := journey.TripOf(s.Party)
	var err error
	if there == nil || there.To() != j.To {
		there, err = ways.Way(s, j.To)
	}
	if err != nil {
		return forecast.Plan{}, err
	}
	trips := []forecast.Departure{there}
	if j.Back && there.Origin != j.To {
		back, err := ways.Way(model.Scene{Campaign: s.Campaign, Party: &model.Party{Place: j.To}}, there.Origin)
		if err != nil {
			return forecast.Plan{}, err
		}
		trips = append(trips, back)
	}
	return forecast.OfTrips(ctx, s, extra, trips...)
}
