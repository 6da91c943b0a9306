// Package revisions is the register's clock: which revisions it has, and which number comes next.
//
// Revisions count up by one. A register that goes back, by a restore or a failover, skips every number that it may
// have given to a change that it lost. So a number never has two meanings, and whoever holds a lost one can be told.
package revisions

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
)

// maxReached keeps a slip of the hand from using up the numbers, which must fit in GraphQL's Int.
const maxReached = 2_000_000_000

// Skipped lists runs of numbers in order, each from Lower up to but excluding Upper.
type Skipped = pgtype.Multirange[pgtype.Range[pgtype.Int4]]

// Clock is the revision counter as it was when it was read.
type Clock struct {
	Latest int
	// Identity is renewed with each skip, so that no cache confuses the register with the one that it came from.
	Identity uuid.UUID
	Skipped  Skipped
}

// Next returns the number of the next revision.
func (c Clock) Next() int {
	if len(c.Skipped) == 0 {
		return c.Latest + 1
	}
	return max(c.Latest+1, int(c.Skipped[len(c.Skipped)-1].Upper.Int32))
}

// Check is the one test of a revision that a client holds. It returns nil if the register has the revision,
// and otherwise a fault. Every register has revision 0.
func (c Clock) Check(revision int) error {
	if revision < 0 {
		return fault.New(fault.BadInput, "a revision cannot be negative")
	}
	if err := c.CheckKept(revision); err != nil || revision <= c.Latest {
		return err
	}
	return fault.New(fault.UnknownRevision, "this register has not reached revision %d; its latest is %d. "+
		"If that revision came from here, the register has been restored or replaced: start again with a full read",
		revision, c.Latest)
}

// CheckKept is like Check, but passes a revision that may be yet to come.
func (c Clock) CheckKept(revision int) error {
	at := slices.IndexFunc(c.Skipped, func(run pgtype.Range[pgtype.Int4]) bool {
		return int(run.Lower.Int32) <= revision && revision < int(run.Upper.Int32)
	})
	if at < 0 {
		return nil
	}
	return fault.New(fault.UnknownRevision, "this register was restored to revision %d, and has no revision %d: start again with a full read",
		c.Skipped[at].Lower.Int32-1, revision)
}

// Read returns the clock, without waiting for the revision lock.
func Read(ctx context.Context, conn dbsqlc.DBTX) (Clock, error) {
	row, err := dbsqlc.New(conn).RevisionGet(ctx)
	if err != nil {
		return Clock{}, fmt.Errorf("read the revision: %w", err)
	}
	return Clock{Latest: int(row.Revision), Identity: row.Identity, Skipped: row.Skipped}, nil
}

// Lock takes the revision lock until tx ends. If the database has been restored or has failed over, it first skips.
func Lock(ctx context.Context, tx pgx.Tx) (Clock, error) {
	clock, err := tryLock(ctx, tx)
	if !errors.Is(err, pgx.ErrNoRows) {
		return clock, err
	}
	if err := dbsqlc.New(tx).RevisionAwaitLock(ctx); err != nil {
		return Clock{}, fmt.Errorf("wait for the revision lock: %w", err)
	}
	return tryLock(ctx, tx)
}

// tryLock fails with [pgx.ErrNoRows] if another transaction has the lock.
func tryLock(ctx context.Context, tx pgx.Tx) (Clock, error) {
	row, err := dbsqlc.New(tx).RevisionTryLock(ctx)
	if err != nil {
		return Clock{}, fmt.Errorf("take the revision lock: %w", err)
	}
	if row.HasMoved {
		return Skip(ctx, tx, 0)
	}
	return Clock{Latest: int(row.Revision), Identity: row.Identity, Skipped: row.Skipped}, nil
}

// Conn is a pool or a connection.
type Conn interface {
	dbsqlc.DBTX
	db.Beginner
}

// Settle makes at once the skip that the next writer would make, if any, so that readers need not wait for one.
// It does not wait for the lock, whose holder has skipped already.
func Settle(ctx context.Context, conn Conn) error {
	unsettled, err := dbsqlc.New(conn).RevisionIsUnsettled(ctx)
	if err != nil {
		return fmt.Errorf("find whether the database has been restored: %w", err)
	}
	if !unsettled {
		return nil
	}
	return db.InTx(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tryLock(ctx, tx); !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		return nil
	})
}

// Skip passes over the numbers that may have been given out after the latest revision, and at least up to reached.
func Skip(ctx context.Context, conn dbsqlc.DBTX, reached int) (Clock, error) {
	if reached < 0 || reached > maxReached {
		return Clock{}, fault.New(fault.BadInput, "no register has reached revision %d", reached)
	}
	row, err := dbsqlc.New(conn).RevisionSkip(ctx, recordsql.Int4(reached))
	if err != nil {
		return Clock{}, fmt.Errorf("skip the revisions that may have been lost: %w", err)
	}
	return Clock{Latest: int(row.Revision), Identity: row.Identity, Skipped: row.Skipped}, nil
}
