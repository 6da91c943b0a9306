package extract

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const progressEvery = 500 * time.Millisecond

// draft is a file on its way to being published.
type draft struct {
	*File
	// previousRows is the size of the last published file, if a sudden shrink is a failure.
	previousRows int
	// err is why the file failed, with internal detail.
	err error

	spool   *spool
	encoder encoder
	headers []string
}

// produce reads the rows once for all their formats, and leaves each draft verified or with its error.
func (s *Service) produce(ctx context.Context, revision int, rows dataset, drafts []*draft, progress func(done, total int)) error {
	defer s.storeAll(ctx, drafts)
	return s.write(ctx, revision, rows, drafts, progress)
}

// write is the part of produce that needs the snapshot. It must be followed by storeAll.
func (s *Service) write(ctx context.Context, revision int, rows dataset, drafts []*draft, progress func(done, total int)) error {
	expected, err := rows.count(ctx)
	if err != nil {
		return fmt.Errorf("count the rows: %w", err)
	}
	columns, err := json.Marshal(rows.columns())
	if err != nil {
		return err
	}
	ids := make([]uuid.UUID, len(drafts))
	for i, d := range drafts {
		ids[i], d.ExpectedRows = d.ID, &expected
		d.err = s.claim(ctx, d, dbsqlc.ExtractFileBeginParams{
			ID: d.ID, Attempt: d.attempt, Revision: int32(revision), Columns: columns, RowsExpected: int32(expected),
		})
		if d.err == nil {
			d.err = s.begin(ctx, d, rows)
		}
	}

	written, reportedAt := 0, time.Now()
	readErr := rows.each(ctx, func() error {
		for _, d := range drafts {
			if d.err == nil {
				d.err = d.encoder.encodeRow()
			}
		}
		if written++; written%256 != 0 || time.Since(reportedAt) < progressEvery {
			return nil
		}
		reportedAt = time.Now()
		progress(written, expected)
		return s.queries.ExtractFileProgress(ctx, dbsqlc.ExtractFileProgressParams{Ids: ids, RowsWritten: int32(written)})
	})

	for _, d := range drafts {
		d.err, d.Rows, d.headers = cmp.Or(d.err, readErr), written, rows.headers(d.Format)
	}
	return readErr
}

// storeAll completes, stores and verifies the drafts that were begun.
func (s *Service) storeAll(ctx context.Context, drafts []*draft) {
	for _, d := range drafts {
		if d.spool == nil {
			continue
		}
		if s.finish(ctx, d); d.err != nil {
			continue
		}
		d.err = s.queries.ExtractFileWritten(ctx, dbsqlc.ExtractFileWrittenParams{
			ID: d.ID, RowsWritten: int32(d.Rows), Size: *d.Size, Sha256: *d.SHA256, Transliterated: int32(d.Transliterated),
			Attempt: d.attempt, Blocks: d.blocks, SealedKey: d.sealedKey,
		})
		if d.err == nil {
			d.err = s.verify(ctx, d, d.headers)
		}
	}
}

var errTakenOver = errors.New("another worker has taken over")

// claim makes the draft its file's latest attempt, unless another has begun since it was read.
func (s *Service) claim(ctx context.Context, d *draft, params dbsqlc.ExtractFileBeginParams) error {
	if claimed, err := s.queries.ExtractFileBegin(ctx, params); err != nil || claimed == 0 {
		return cmp.Or(err, errTakenOver)
	}
	d.attempt++
	return nil
}

func (s *Service) begin(ctx context.Context, d *draft, rows dataset) (err error) {
	if d.spool, err = s.newSpool(d.File); err != nil {
		return err
	}
	encoder, err := rows.newEncoder(ctx, d.Format, d.spool)
	if err == nil {
		d.encoder = encoder
	}
	return err
}

// finish completes the file and, unless there was an error, stores it.
func (s *Service) finish(ctx context.Context, d *draft) {
	defer d.spool.disk.Close()
	if d.encoder != nil {
		transliterated, err := d.encoder.finish()
		d.Transliterated, d.err = transliterated, cmp.Or(d.err, err)
	}
	if d.err == nil {
		d.err = s.put(ctx, d.File, d.spool)
	}
	d.spool, d.encoder = nil, nil
}

// conclude records the failures, and publishes the rest together.
func (s *Service) conclude(ctx context.Context, drafts []*draft) error {
	var verified []uuid.UUID
	for _, d := range drafts {
		if d.err == nil {
			verified = append(verified, d.ID)
			continue
		}
		s.config.Logger.WarnContext(ctx, "a file failed", "file", d.plainName(), "error", d.err)
		if err := s.queries.ExtractFileFail(ctx, dbsqlc.ExtractFileFailParams{ID: d.ID, Attempt: d.attempt, Failure: explain(d.err)}); err != nil {
			return fmt.Errorf("record the failure of %s: %w", d.FileName(), err)
		}
	}
	published, err := s.queries.ExtractFilePublish(ctx, dbsqlc.ExtractFilePublishParams{Ids: verified, Now: s.config.Now()})
	if err == nil && int(published) != len(verified) {
		err = errTakenOver
	}
	if err != nil {
		return fmt.Errorf("publish the files: %w", err)
	}
	return nil
}

// explain words a failure for a file's record, without internal detail.
func explain(err error) string {
	if _, ok := errors.AsType[*storageError](err); ok {
		return "storage failed or is full"
	}
	if cause, ok := errors.AsType[*fault.Error](err); ok {
		return cause.Message
	}
	return "an internal error, which the run log explains"
}
