// Package load is a light generator of requests for GraphQL and pages.
package load

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Script is a list of requests that is sent round and round. Each run carries on where the last one stopped.
type Script struct {
	Requests []Request
	// IsNumbered means that each request holds [Serial], whose digits are changed each time that it is sent.
	IsNumbered bool
	sent       atomic.Int64
}

// Serial may be part of a GraphQL name.
const Serial = "_000000000000"

// next returns a request, which it may have written in a client's own room.
func (s *Script) next(room *Request) Request {
	n := s.sent.Add(1) - 1
	request := s.Requests[n%int64(len(s.Requests))]
	if !s.IsNumbered {
		return request
	}
	*room = append((*room)[:0], request...)
	number := strconv.FormatInt(n, 10)
	copy((*room)[bytes.Index(request, []byte(Serial))+len(Serial)-len(number):], number)
	return *room
}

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
			var room Request
			for sent := time.Since(began); len(latencies[i]) == 0 || ctx.Err() == nil; {
				if _, err := conn.Do(script.next(&room)); err != nil {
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
