// Package inbound keeps the register in step with outside services: UKRLP, Companies House and DfE Sign-in.
package inbound

import (
	"context"
	"fmt"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

const (
	// overlap starts each query a little before its watermark, in case the service's clock is behind ours.
	overlap = 10 * time.Minute
)

func watermark(ctx context.Context, queries *dbsqlc.Queries, name string, otherwise time.Time) (time.Time, error) {
	at, err := queries.WatermarkGet(ctx, dbsqlc.WatermarkGetParams{Name: name, Otherwise: otherwise})
	if err != nil {
		return at, fmt.Errorf("read the watermark of %s: %w", name, err)
	}
	return at, nil
}

func setWatermark(ctx context.Context, queries *dbsqlc.Queries, name string, at time.Time) error {
	if err := queries.WatermarkSet(ctx, dbsqlc.WatermarkSetParams{Name: name, At: at}); err != nil {
		return fmt.Errorf("move the watermark of %s: %w", name, err)
	}
	return nil
}

func origin(source register.Source, job string, run *queue.Run) workflow.Origin {
	return workflow.Origin{Source: source, Actor: workflow.SystemActor, Note: fmt.Sprintf("%s run %d", job, run.ID), DryRun: run.DryRun}
}

func pageSize(first int) (int32, error) {
	if err := paging.CheckSize("first", first, paging.Max); err != nil {
		return 0, err
	}
	return int32(first), nil
}
