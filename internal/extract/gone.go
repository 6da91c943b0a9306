package extract

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
)

// The reasons for which a published file can be gone before its time.
const (
	heldErased   = "it may have held a governor who has since been erased"
	notInStorage = "it is missing from storage"
)

// markGone makes a published file read as purged, whether or not a sweep has yet recorded that.
func (f *File) markGone(reason string) {
	if f.State == Published {
		f.State, f.Failure = Purged, &reason
	}
}

// servedFileOf is fileOf for a row that a download may follow.
func servedFileOf(row dbsqlc.ExtractFile, holdsErased bool) *File {
	file := fileOf(row)
	if holdsErased {
		file.markGone(heldErased)
	}
	return file
}

// CheckStorage notes which published files cannot be served, as after a restore, and which have been put back.
// It deletes none of them, so a node that is given the wrong storage or keys loses nothing.
func (s *Service) CheckStorage(ctx context.Context) error {
	// The records are read first, as a file is stored before it is published.
	rows, err := s.queries.ExtractFilePublished(ctx)
	if err != nil || len(rows) == 0 {
		return err
	}
	sizes, err := s.config.Storage.List(ctx, "")
	if err != nil {
		return fmt.Errorf("list the stored files: %w", err)
	}
	var changed dbsqlc.ExtractFileSetMissingParams
	missing := 0
	for _, row := range rows {
		file := fileOf(row)
		size, isThere := sizes[file.storedName()]
		_, keyErr := s.indexOf(file)
		isWhole := isThere && size == file.storedSize() && keyErr == nil
		if !isWhole {
			missing++
		}
		if isWhole == row.IsMissing {
			changed.Ids, changed.AreMissing = append(changed.Ids, file.ID), append(changed.AreMissing, !isWhole)
		}
		if _, hasPlainCopy := sizes[file.plainName()]; hasPlainCopy && file.sealedKey != nil {
			if err := s.config.Storage.Delete(ctx, file.plainName()); err != nil {
				return fmt.Errorf("delete the plain copy of file %s: %w", file.ID, err)
			}
		}
	}
	if len(changed.Ids) == 0 {
		return nil
	}
	if missing > 0 {
		s.config.Logger.WarnContext(ctx, "published files are missing from storage, which all nodes must share", "files", missing)
	}
	return s.queries.ExtractFileSetMissing(ctx, changed)
}

// remake queues one run of the extracts whose newest files are gone.
func (s *Service) remake(ctx context.Context, tx pgx.Tx) error {
	queries := dbsqlc.New(tx)
	if err := queries.ExtractDefinitionLock(ctx); err != nil {
		return err
	}
	// Nodes that do not share their storage would otherwise remake each other's files without end.
	names, err := queries.ExtractDefinitionOwed(ctx, dbsqlc.ExtractDefinitionOwedParams{Job: ExtractsJob, ReplacedBefore: s.config.Now().AddDate(0, 0, -1)})
	if err != nil || len(names) == 0 {
		return err
	}
	return s.enqueue(ctx, tx, Options{Names: names}, auth.SystemActor)
}
