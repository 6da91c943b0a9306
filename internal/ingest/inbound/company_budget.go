package inbound

import (
	"context"
	"fmt"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
)

const (
	allowance = 600
	// jobAllowance leaves a few calls for stewards' look-ups while the job runs.
	jobAllowance = 570
	// callMargin covers the time between taking a call and its arrival.
	callMargin = 5 * time.Second
)

// callBudget keeps all nodes together within the allowance: each call occupies a row for a whole window.
type callBudget struct {
	queries *dbsqlc.Queries
	slots   int32
	// waitForAll makes a refusal last until every slot is free, so that a job resumes with a full allowance.
	waitForAll bool
}

func (b callBudget) Take(ctx context.Context) error {
	taken, err := b.queries.CompaniesHouseCallTake(ctx, dbsqlc.CompaniesHouseCallTakeParams{
		Slots: b.slots, Seconds: (companieshouse.Window + callMargin).Seconds(),
	})
	if err != nil {
		return fmt.Errorf("take a call to Companies House: %w", err)
	}
	if taken > 0 {
		return nil
	}
	free, err := b.queries.CompaniesHouseCallsFree(ctx, b.slots)
	if err != nil {
		return fmt.Errorf("read the calls to Companies House: %w", err)
	}
	if b.waitForAll {
		return &companieshouse.LimitError{Until: free.LastAt}
	}
	return &companieshouse.LimitError{Until: free.FirstAt}
}

func (b callBudget) Suspend(ctx context.Context, until time.Time) error {
	if err := b.queries.CompaniesHouseCallsSuspend(ctx, until); err != nil {
		return fmt.Errorf("suspend calls to Companies House: %w", err)
	}
	return nil
}
