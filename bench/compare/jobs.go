package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/bench/load"
	"github.com/gias-register/gias/internal/cli/demo"
)

// clientsDuringJobs is low, so that the job has a share of the processors.
const clientsDuringJobs = 2

// duringImport imports the whole register over a small one that is being read. Importing it over itself
// would write nothing.
func (b *bench) duringImport(ctx context.Context) error {
	d, err := b.emptyDatabase(ctx, "during_import")
	if err != nil {
		return err
	}
	small := filepath.Join(b.scratch, "small")
	if err := demo.Write(small, demo.Options{Seed: 2, Scale: 0.004}); err != nil {
		return err
	}
	if _, err := d.load(ctx, small); err != nil {
		return err
	}
	return b.readDuring(ctx, "a full import", d, func(ctx context.Context, node *server) error {
		before, err := servedRevision(ctx, node)
		if err != nil {
			return err
		}
		if _, err := d.run(ctx, "import", "--overwrite", b.files); err != nil {
			return err
		}
		// Taking in the new revision is the node's hardest moment.
		return poll(ctx, func() (bool, error) {
			served, err := servedRevision(ctx, node)
			return served > before, err
		})
	})
}

func servedRevision(ctx context.Context, node *server) (int64, error) {
	answer, err := node.ask(ctx, load.Post([]byte(`{"query":"{ revision }"}`)))
	return gjson.GetBytes(answer, "data.revision").Int(), err
}

func (b *bench) duringExtracts(ctx context.Context) error {
	return b.readDuring(ctx, "the extracts", b.register, func(ctx context.Context, _ *server) error {
		_, err := b.register.run(ctx, "job", "run", "extracts", "--wait")
		return err
	})
}

// readDuring sends every workload to a node that has only just started, for as long as work lasts.
func (b *bench) readDuring(ctx context.Context, what string, d *database, work func(context.Context, *server) error) error {
	log.Print("reading during ", what)
	asked, err := b.drawSample(ctx, d)
	if err != nil {
		return err
	}
	node, err := d.uncachedNode(ctx)
	if err != nil {
		return err
	}
	defer node.stop()

	reading, finish := context.WithCancel(ctx)
	var working errgroup.Group
	working.Go(func() error {
		defer finish()
		return work(ctx, node)
	})
	result, failed := load.Run(reading, node.addrs, clientsDuringJobs, asked.everything(ours))
	if err := working.Wait(); err != nil {
		return errors.Join(err, failed)
	}
	measured := fmt.Sprintf("%s answers in %v; 99th percentile %.1f ms, slowest %s ms",
		whole(result.Requests), result.Elapsed.Round(time.Second), p99MS(result), whole(milliseconds(result.Slowest)))
	if failed != nil {
		measured = "an error"
	}
	b.report.judge("Reads during "+what, "no error", measured, failed == nil)
	return failed
}
