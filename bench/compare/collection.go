package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// processorTime is how long a node has worked, and for how much of that it has collected garbage.
// Go brings both up to date at the end of each collection.
type processorTime struct{ working, collecting float64 }

func (s *server) processorTime(ctx context.Context) (processorTime, error) {
	page, err := fetch(ctx, "http://"+s.addrs[0]+"/metrics")
	if err != nil {
		return processorTime{}, err
	}
	var seconds [3]float64
	for i, class := range []string{"total", "idle", "gc_total"} {
		_, rest, _ := strings.Cut(string(page), "\ngo_cpu_classes_"+class+"_cpu_seconds_total ")
		value, _, _ := strings.Cut(rest, "\n")
		if seconds[i], err = strconv.ParseFloat(value, 64); err != nil {
			return processorTime{}, fmt.Errorf("read the %s processor time of %s: %w", class, s.name, err)
		}
	}
	return processorTime{working: seconds[0] - seconds[1], collecting: seconds[2]}, nil
}

// judgeCollection gives the collector's share of a node's work, over the collections that end while it is measured.
func (b *bench) judgeCollection(ctx context.Context, title string, node *server, measure func() error) error {
	before, err := node.processorTime(ctx)
	if err != nil {
		return err
	}
	if err := measure(); err != nil {
		return err
	}
	after, err := node.processorTime(ctx)
	if err != nil {
		return err
	}
	share, measured := 0.0, "no collection"
	if after.working > before.working {
		share = (after.collecting - before.collecting) / (after.working - before.working)
		measured = fmt.Sprintf("%.1f%%", 100*share)
	}
	b.report.judge(title+": collection", "under 5% of the processor", measured, share < 0.05)
	return nil
}
