package forecast

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// player plays runs, one at a time, and keeps its own counts.
type player interface {
	run(ctx context.Context, n int)
	Err() error
}

// spread shares the runs among the cores. A run's result depends only on its
// number, and counts are whole numbers, so the sharing can't change the total.
func spread[P player](ctx context.Context, runs int, hire func() P) ([]P, error) {
	const batch = 16
	var taken atomic.Int64
	var crew sync.WaitGroup
	players := make([]P, min(runtime.GOMAXPROCS(0), (runs+batch-1)/batch))
	panics := make([]any, len(players))
	for i := range players {
		crew.Go(func() {
			// A bug is handed to the caller, whose window can outlive it.
			defer func() { panics[i] = recover() }()
			p := hire()
			players[i] = p
			for ctx.Err() == nil && p.Err() == nil {
				end := int(taken.Add(batch))
				if end-batch >= runs {
					return
				}
				for n := end - batch; n < min(end, runs); n++ {
					p.run(ctx, n)
				}
			}
		})
	}
	crew.Wait()
	err := ctx.Err()
	for i, p := range players {
		if panics[i] != nil {
			panic(panics[i])
		}
		err = cmp.Or(err, p.Err())
	}
	return players, err
}

// Band is the middle of some outcomes, and the range that holds nine in ten of them.
type Band[N cmp.Ordered] struct {
	Low, Median, High N
}

// bandOf sorts the outcomes, of which there must be some.
func bandOf[N cmp.Ordered](outcomes []N) Band[N] {
	slices.Sort(outcomes)
	return Band[N]{percentile(outcomes, 5), percentile(outcomes, 50), percentile(outcomes, 95)}
}

// percentile is the least outcome that so many in a hundred don't exceed.
func percentile[N any](sorted []N, percent int) N { return sorted[share(len(sorted), percent)-1] }

func share(n, percent int) int { return (n*percent + 99) / 100 }

// Margin is how far any chance that so many runs give may be from the truth, 19 times in 20.
func Margin(runs int) float64 { return 1.96 * 0.5 / math.Sqrt(float64(runs)) }
