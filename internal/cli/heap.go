package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// heapBudget is how large the heap may grow before it is collected.
type heapBudget struct {
	target int64
	// leastHeadroom is a percentage of the live heap, and rules once that has outgrown the target.
	leastHeadroom int64
}

const mostHeadroom = 200

var (
	// commandHeap keeps an import of the real register under 600 MB, the program's own pages included.
	commandHeap = heapBudget{target: 440 << 20, leastHeadroom: 25}
	// nodeHeap keeps a node with the real register under 350 MB. One with a larger register buys speed with memory.
	nodeHeap = heapBudget{target: 245 << 20, leastHeadroom: 40}

	// isNode is set once the process begins to serve.
	isNode atomic.Bool
)

// headroom moves in steps of 5, as each change stops the world for a moment.
func (b heapBudget) headroom(live int64) int {
	return int(min(max(100*(b.target-live)/max(live, 1), b.leastHeadroom), mostHeadroom)) / 5 * 5
}

// PaceCollector gives the garbage collector whatever room the live heap leaves under a target,
// until ctx ends. Go's default would double the memory of full caches, and a fixed limit would
// thrash on a register that outgrows it. GOGC or GOMEMLIMIT, if set, rules instead.
func PaceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for percent := 0; ctx.Err() == nil; <-ticker.C {
		budget := commandHeap
		if isNode.Load() {
			budget = nodeHeap
		}
		metrics.Read(sample)
		if next := budget.headroom(int64(sample[0].Value.Uint64())); next != percent {
			percent = next
			debug.SetGCPercent(percent)
		}
	}
}
