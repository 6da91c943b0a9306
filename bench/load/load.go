// Package load is a light generator of GraphQL requests.
package load

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Script is a list of requests that is sent round and round. Each run carries on where the last one stopped.
type Script struct {
	Requests []Request
	sent     atomic.Int64
}

func (s *Script) next() Request { return s.Requests[(s.sent.Add(1)-1)%int64(len(s.Requests))] }

// IsFinished reports whether every request has been sent.
func (s *Script) IsFinished() bool { return s.sent.Load() >= int64(len(s.Requests)) }

// Result describes one run.
type Result struct {
	Requests             int
	Elapsed              time.Duration
	Median, P99, Slowest time.Duration
}

// PerSecond returns the throughput.
func (r Result) PerSecond() float64 { return float64(r.Requests) / r.Elapsed.Seconds() }

// Run has each client send a request as soon as its last is answered, until ctx ends, and at least once.
// The clients are shared evenly among the addresses. The first error ends the run.
func Run(ctx context.Context, addrs []string, clients int, script *Script) (Result, error) {
	conns := make([]*Conn, clients)
	for i := range conns {
		conn, err := Dial(context.WithoutCancel(ctx), addrs[i%len(addrs)])
		if err != nil {
			return Result{}, err
		}
		defer conn.Close()
		conns[i] = conn
	}

	group, ctx := errgroup.WithContext(ctx)
	latencies, began := make([][]time.Duration, clients), time.Now()
	for i, conn := range conns {
		group.Go(func() error {
			for sent := time.Since(began); len(latencies[i]) == 0 || ctx.Err() == nil; {
				if _, err := conn.Do(script.next()); err != nil {
					return err
				}
				answered := time.Since(began)
				latencies[i], sent = append(latencies[i], answered-sent), answered
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	elapsed, all := time.Since(began), slices.Concat(latencies...)
	slices.Sort(all)
	n := len(all)
	return Result{Requests: n, Elapsed: elapsed, Median: all[n/2], P99: all[n*99/100], Slowest: all[n-1]}, nil
}
