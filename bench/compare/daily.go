package main

import (
	"context"
	"io"
	"log"
	"time"

	"github.com/gias-register/gias/bench/dataset"
)

// dailyExtracts times the job that makes every standard extract, beside a COPY of the five main files' records.
func (b *bench) dailyExtracts(ctx context.Context) error {
	log.Print("making the extracts beside a plain COPY")
	var times figures
	for range b.Rounds {
		copied, err := b.register.copyOut(ctx)
		if err != nil {
			return err
		}
		took, err := b.register.run(ctx, "job", "run", "extracts", "--wait")
		if err != nil {
			return err
		}
		times = append(times, took.Seconds()/copied.Seconds())
		b.report.note("The daily extracts took %.1f s, and the five COPYs %.2f s.", took.Seconds(), copied.Seconds())
	}
	b.report.judge("The daily extracts", "at most 12.5 times the five main COPYs", times.times(), times.median() <= 12.5)
	return nil
}

// copyOut returns how long it takes to COPY plain tables that already hold the views' rows, so it joins and sorts nothing.
func (d *database) copyOut(ctx context.Context) (took time.Duration, err error) {
	conn, err := d.pool.Acquire(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Release()
	for _, view := range dataset.LegacyViews {
		if _, err := conn.Exec(ctx, "drop table if exists pg_temp.flat; create temporary table flat as table gias_sharing."+view+"; select count(*) from flat"); err != nil {
			return 0, err
		}
		began := time.Now()
		if _, err := conn.Conn().PgConn().CopyTo(ctx, io.Discard, "copy flat to stdout (format csv, header, force_quote *, encoding 'WIN1252')"); err != nil {
			return 0, err
		}
		took += time.Since(began)
	}
	return took, nil
}
