package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// heapTarget keeps a node with the real register under 600 MB, the program's own pages included.
	heapTarget = 440 << 20
	// The collector's headroom, as a percentage of the live heap, stays within these.
	leastHeadroom, mostHeadroom = 25, 200
)

// PaceCollector gives the garbage collector whatever room the live heap leaves under heapTarget,
// until ctx ends. Go's default would double the memory of full caches, and a fixed limit would
// thrash on a register that outgrows it. GOGC or GOMEMLIMIT, if set, rules instead.
func PaceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for percent := 0; ctx.Err() == nil; <-ticker.C {
		metrics.Read(sample)
		live := max(int64(sample[0].Value.Uint64()), 1)
		// Each change stops the world for a moment, so it moves in steps of 5.
		if next := int(min(max(100*(heapTarget-live)/live, leastHeadroom), mostHeadroom)) / 5 * 5; next != percent {
			percent = next
			debug.SetGCPercent(percent)
		}
	}
}
