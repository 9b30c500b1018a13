package forecast

import (
	"context"
	"slices"

	"bivouac/model"
)

// The limits of a recovery's forecast.
const (
	MaxRecoveryDays = 60
	RecoveryRuns    = 500
)

// Recovery is what it takes until every survivor is well.
type Recovery struct {
	// Chance is that of getting there within MaxRecoveryDays. The bands are of the runs that do.
	Chance float64
	Time   Band[model.Time]
	Cost   Band[model.Money]
	// Lingering names those who, in some run, don't.
	Lingering []string
	// Hopeless is set if nobody survives any run. Such runs are otherwise left out.
	Hopeless bool
}

// Recover plays a plan, which may have no legs, and then has the party rest in a
// settlement with all the money that it needs, until nobody is ailing.
func Recover(ctx context.Context, s model.Scene, p Plan, runs int) (Recovery, error) {
	if err := p.check(s, runs); err != nil {
		return Recovery{}, err
	}
	stays := make([]stay, min(runs, RecoveryRuns))
	players, err := spread(ctx, len(stays), func() *recoveryRun { return newRecoveryRun(s, p, stays) })
	if err != nil {
		return Recovery{}, err
	}
	var r Recovery
	for i, ch := range s.Party.Members {
		if slices.ContainsFunc(players, func(n *recoveryRun) bool { return n.lingering[i] }) {
			r.Lingering = append(r.Lingering, ch.Name)
		}
	}
	var times []model.Time
	var costs []model.Money
	// A run that nobody survives needs no rest, which mustn't pass for good news.
	if stays = slices.DeleteFunc(stays, func(s stay) bool { return s.fallen }); len(stays) == 0 {
		return Recovery{Hopeless: true}, nil
	}
	for _, stay := range stays {
		if stay.well {
			times, costs = append(times, stay.time), append(costs, stay.cost)
		}
	}
	if len(times) > 0 {
		r.Chance, r.Time, r.Cost = float64(len(times))/float64(len(stays)), bandOf(times), bandOf(costs)
	}
	return r, nil
}

type stay struct {
	well, fallen bool
	time         model.Time
	cost         model.Money
}

// recoveryRun sees one core's runs through to recovery.
type recoveryRun struct {
	*trial
	stays     []stay // by run
	lingering []bool // by place in the roster
	resting   model.Orders
}

func newRecoveryRun(s model.Scene, p Plan, stays []stay) *recoveryRun {
	n := &recoveryRun{trial: newTrial(s, p), stays: stays, lingering: make([]bool, len(s.Party.Members))}
	n.resting = func(ch *model.Character) model.Order { return s.Campaign.Rules.Conduct().Convalesce(n.Turn, ch) }
	return n
}

var town = []model.Place{{Name: "A settlement", Settlement: true}}

func (n *recoveryRun) run(ctx context.Context, run int) {
	n.play(ctx, run, func(int) {})
	n.arrive(town)
	// A standing order to camp would starve a party that came back with nothing.
	n.Party.Stock.Coins, n.Party.Orders = model.MaxMoney, model.Standing{}
	for _, ch := range n.Party.Members {
		ch.Orders = model.Standing{}
	}
	began, purse := n.Watches.Start(n.Party.Now), coins(n.Party)
	for slices.ContainsFunc(n.Party.Members, n.ailing) {
		if n.Party.Now-began >= MaxRecoveryDays*model.Day || ctx.Err() != nil {
			for i, ch := range n.Party.Members {
				n.lingering[i] = n.lingering[i] || n.ailing(ch)
			}
			return
		}
		n.PlayWatch(n.resting)
	}
	n.stays[run] = stay{well: true, fallen: !slices.ContainsFunc(n.Party.Members, (*model.Character).Active), time: n.Watches.Start(n.Party.Now) - began, cost: purse - coins(n.Party)}
}

func (n *recoveryRun) ailing(ch *model.Character) bool {
	return ch.Active() && n.Campaign.Rules.Conduct().Ailing(ch)
}
