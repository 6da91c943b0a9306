package extract

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
)

// Limits on definitions.
const (
	MaxPerPartner        = 20
	MaxReaders           = 100
	MaxDescriptionLength = 500
	// MaxRunsPerHour limits how often a partner may run one extract by hand.
	MaxRunsPerHour = 4
)

// Delete removes an extract that is not standard. Its files go out of reach at once, and out of storage soon after.
func (s *Service) Delete(ctx context.Context, name string) error {
	d, err := s.managed(ctx, name)
	if err != nil {
		return err
	}
	if d.IsStandard {
		return fault.Invalid("name", "programs rely on the standard extracts, so they cannot be deleted")
	}
	return db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		if err := dbsqlc.New(tx).ExtractDefinitionDelete(ctx, d.ID); err != nil {
			return fmt.Errorf("delete extract %s: %w", name, err)
		}
		return auth.Log(ctx, tx, "extract.delete", name, "")
	})
}

// Start queues a run of one extract, unless the same run is already waiting or at work.
func (s *Service) Start(ctx context.Context, name string, acceptShrink bool) (*Definition, error) {
	d, err := s.managed(ctx, name)
	if err != nil {
		return nil, err
	}
	viewer := auth.ViewerFrom(ctx)
	if !viewer.In(auth.BackOffice) {
		allowed := MaxRunsPerHour * len(d.Formats)
		recent, _, err := s.History(ctx, d, allowed, 0)
		if err != nil {
			return nil, err
		}
		if len(recent) == allowed && s.config.Now().Sub(recent[allowed-1].CreatedAt) < time.Hour {
			return nil, fault.New(fault.RateLimited, "an extract may run %d times an hour", MaxRunsPerHour)
		}
	}
	return d, db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		if err := s.enqueue(ctx, tx, Options{Names: []string{name}, AcceptShrink: acceptShrink}, viewer.Actor()); err != nil {
			return err
		}
		return auth.Log(ctx, tx, "extract.run", name, "")
	})
}

// IsRunning reports whether a run that makes the extract is waiting or at work.
func (s *Service) IsRunning(ctx context.Context, d *Definition) (bool, error) {
	return s.queries.ExtractDefinitionIsRunning(ctx, dbsqlc.ExtractDefinitionIsRunningParams{Job: ExtractsJob, Name: d.Name, IsStandard: d.IsStandard})
}

// Unmended names the extracts that have published nothing since a file of theirs failed, whatever other runs have succeeded.
func (s *Service) Unmended(ctx context.Context) (string, error) {
	names, err := s.queries.ExtractDefinitionFailing(ctx)
	if len(names) == 0 {
		return "", err
	}
	return "these extracts failed when they last ran: " + strings.Join(names, ", "), err
}

func (s *Service) enqueue(ctx context.Context, tx pgx.Tx, options Options, startedBy string) error {
	encoded, err := json.Marshal(options)
	if err != nil {
		return err
	}
	_, err = dbsqlc.New(tx).ExtractRunUnfinished(ctx, dbsqlc.ExtractRunUnfinishedParams{Job: ExtractsJob, Options: encoded})
	if errors.Is(err, pgx.ErrNoRows) {
		_, err = s.config.Jobs.EnqueueTx(ctx, tx, queue.Request{Job: ExtractsJob, Options: options, StartedBy: startedBy})
	}
	return err
}
