package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/gias-register/gias/bench/dataset"
)

// sized is a node on a generated register, with what it took to get there.
type sized struct {
	node              *server
	sample            *sample
	imported, started time.Duration
}

// tenfold compares two generated registers, as the official files come in only one size.
func (b *bench) tenfold(ctx context.Context) error {
	small, err := b.grow(ctx, 1)
	if err != nil {
		return err
	}
	defer small.node.stop()
	large, err := b.grow(ctx, 10)
	if err != nil {
		return err
	}
	defer large.node.stop()

	const title = "Ten times the register: "
	for i, w := range small.sample.workloads {
		if isByKey := w.name == "School" || w.name == "Trust"; !isByKey {
			continue
		}
		standings, err := b.race(ctx, w.name+" by size of register",
			entrant{server: large.node, script: large.sample.workloads[i].script(ours)}, entrant{server: small.node, script: w.script(ours)})
		if err != nil {
			return err
		}
		kept := ratios(standings[0].loaded, standings[1].loaded)
		b.report.judge(title+w.name, "keeps 80% of its throughput", kept.percent(), kept.median() >= 0.8)
	}
	growth := func(what, unit string, most, from, to float64) {
		if from > 0 {
			b.report.judge(title+what, fmt.Sprint("grows at most ", most, " times"), fmt.Sprintf("%.1f times (%.1f to %.1f %s)", to/from, from, to, unit), to <= most*from)
		}
	}
	growth("import", "s", 12, small.imported.Seconds(), large.imported.Seconds())
	growth("start-up", "s", 11, small.started.Seconds(), large.started.Seconds())
	growth("memory", "MB", 12, small.node.peakMB(), large.node.peakMB())
	return nil
}

func (b *bench) grow(ctx context.Context, times int) (*sized, error) {
	source := dataset.Source{Scale: b.Scale * float64(times)}
	log.Print("importing ", source)
	files, err := source.Files(b.scratch)
	if err != nil {
		return nil, err
	}
	d, err := b.emptyDatabase(ctx, fmt.Sprint("times_", times))
	if err != nil {
		return nil, err
	}
	var s sized
	if s.imported, err = d.load(ctx, files); err != nil {
		return nil, err
	}
	if s.sample, err = b.drawSample(ctx, d); err != nil {
		return nil, err
	}
	began := time.Now()
	if s.node, err = d.uncachedNode(ctx); err != nil {
		return nil, err
	}
	s.started, s.node.name = time.Since(began), fmt.Sprint("gias × ", times)
	return &s, b.fill(ctx, s.node, s.sample.everything(ours))
}
