package queue

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
)

// River cannot tell a long attempt from a dead one until its time-out, which is hours. So an attempt keeps a
// heartbeat, and one that falls silent loses its claim on the run. River's rescuer does the rest.
const (
	progressEvery  = 200 * time.Millisecond
	heartbeatEvery = 5 * time.Second
	lostAfter      = 9 * heartbeatEvery
)

var errLost = errors.New("this attempt fell silent and was given up for lost")

// signResult names the attempt in the result that River stores, for the trigger drop_late_result.
func signResult(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) error {
	if err := river.MetadataSet(ctx, "result_of", job.AttemptedAt); err != nil {
		return err
	}
	return work(ctx)
}

// keepBeating stores progress and signs of life until stop is called. It calls abandon if the claim is lost, or may
// be: an attempt that was frozen or cut off must not work on while it finds out.
func (w *worker) keepBeating(ctx context.Context, run *Run, claim *time.Time, abandon context.CancelCauseFunc) (stop func()) {
	// A cancelled job may take a while to wind up, and is alive until it has.
	ctx = context.WithoutCancel(ctx)
	done := make(chan struct{})
	var beater sync.WaitGroup
	beater.Go(func() {
		ticker := time.NewTicker(progressEvery)
		defer ticker.Stop()
		lease := time.AfterFunc(lostAfter, func() { abandon(errLost) })
		defer lease.Stop()
		stored, storedAt := Progress{}, time.Now()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
			}
			progress, _ := run.state()
			if progress == stored && time.Since(storedAt) < heartbeatEvery {
				continue
			}
			stored, storedAt = progress, time.Now()
			claimed, err := w.queue.queries.JobRunBeat(ctx, dbsqlc.JobRunBeatParams{
				ID: run.ID, Claim: claim, Stage: storable(progress.Stage), Done: progress.Done, Total: progress.Total,
			})
			switch {
			case db.DiskFull(err) != nil:
				abandon(err)
			case err != nil:
				w.queue.config.Logger.WarnContext(ctx, "storing progress", "job", w.job.Name, "error", err)
			case claimed == 0:
				abandon(errLost)
			default:
				lease.Reset(lostAfter - time.Since(storedAt))
			}
		}
	})
	return func() {
		close(done)
		beater.Wait()
	}
}

// isLost reports whether an attempt has lost its claim. When the database cannot say, it has not.
func (w *worker) isLost(job *river.Job[runArgs]) bool {
	if time.Since(*job.AttemptedAt) < lostAfter {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), heartbeatEvery) // River's hooks are given none.
	defer cancel()
	record, err := w.queue.Get(ctx, job.Args.Run)
	return err == nil && (record.claimedAt == nil || !record.claimedAt.Equal(*job.AttemptedAt))
}

// giveUpSilent takes their claims from silent attempts, and cancels the runs of commands that have gone.
// Whoever reads the log does it too, since an installation that only runs commands has nobody else.
func (r *Queue) giveUpSilent(ctx context.Context) error {
	silent, err := r.queries.JobRunListSilent(ctx, lostAfter.Seconds())
	if err != nil {
		return fmt.Errorf("looking for silent runs: %w", err)
	}
	for _, run := range silent {
		err := db.InTx(ctx, r.pool, func(tx pgx.Tx) error {
			givenUp, err := dbsqlc.New(tx).JobRunGiveUp(ctx, dbsqlc.JobRunGiveUpParams{ID: run.ID, HeartbeatAt: run.HeartbeatAt})
			if givenUp > 0 && run.Attended {
				_, err = r.client.JobCancelTx(ctx, tx, run.RiverJobID)
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("giving up run %d: %w", run.ID, err)
		}
	}
	return nil
}
