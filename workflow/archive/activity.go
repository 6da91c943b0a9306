package archive

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
)

const upsertActivity = `
	insert into gias_archive.user_activity (id, occurred_at, actor, action, subject, detail)
	values ($1, $2, $3, $4, $5, $6) on conflict do nothing`

// CopyActivity copies all of one account's entries in the activity log, deletes none, and returns how many
// there are. It is for back office.
func (a *Archive) CopyActivity(ctx context.Context, email string) (copied int, err error) {
	if _, err := auth.RequireGroup(ctx, auth.BackOffice); err != nil {
		return 0, err
	}
	pool, err := a.prepare(ctx)
	if err != nil {
		return 0, err
	}
	account, err := auth.AccountByEmail(ctx, a.config.Register, email)
	if err != nil {
		return 0, err
	}
	page := dbsqlc.UserActivityListParams{Actor: account.Email, Before: math.MaxInt64, MaxRows: BatchSize}
	for {
		entries, err := dbsqlc.New(a.config.Register).UserActivityList(ctx, page)
		if err != nil {
			return copied, fmt.Errorf("read the activity log: %w", err)
		}
		if len(entries) == 0 {
			return copied, auth.Log(ctx, a.config.Register, "activity.archive", account.Email, fmt.Sprintf("Entries copied: %d.", copied))
		}
		var batch pgx.Batch
		for _, e := range entries {
			batch.Queue(upsertActivity, e.ID, e.OccurredAt, e.Actor, e.Action, e.Subject, e.Detail)
			page.Before = e.ID
		}
		if err := pool.SendBatch(ctx, &batch).Close(); err != nil {
			return copied, fmt.Errorf("copy activity to the archive: %w", err)
		}
		copied += len(entries)
	}
}
