package extract

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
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

	// spool holds the file until it is whole, so that storage takes it in one request that can be repeated.
	spool   *os.File
	encoder encoder
	digest  hash.Hash
	size    int64
}

// Write passes the encoder's bytes on to the spool.
func (d *draft) Write(p []byte) (int, error) {
	n, err := d.spool.Write(p)
	d.digest.Write(p[:n])
	d.size += int64(n)
	return n, fromStorage(err)
}

// produce reads the rows once for all their formats, and leaves each draft verified or with its error.
func (s *Service) produce(ctx context.Context, revision int, rows dataset, drafts []*draft, progress func(done, total int)) error {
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
		params := dbsqlc.ExtractFileBeginParams{ID: d.ID, Revision: int32(revision), Columns: columns, RowsExpected: int32(expected)}
		if d.err = s.queries.ExtractFileBegin(ctx, params); d.err == nil {
			d.err = d.begin(ctx, rows)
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
		d.err, d.Rows = cmp.Or(d.err, readErr), written
		if s.finish(ctx, d); d.err != nil {
			continue
		}
		d.err = s.queries.ExtractFileWritten(ctx, dbsqlc.ExtractFileWrittenParams{
			ID: d.ID, RowsWritten: int32(written), Size: d.size, Sha256: *d.SHA256, Transliterated: int32(d.Transliterated),
		})
		if d.err == nil {
			d.err = s.verify(ctx, d, rows.headers(d.Format))
		}
	}
	return readErr
}

func (d *draft) begin(ctx context.Context, rows dataset) (err error) {
	if d.spool, err = scratch(); err != nil {
		return err
	}
	d.digest = sha256.New()
	encoder, err := rows.newEncoder(ctx, d.Format, d)
	if err == nil {
		d.encoder = encoder
	}
	return err
}

// finish completes the file and, unless there was an error, stores it.
func (s *Service) finish(ctx context.Context, d *draft) {
	if d.spool == nil {
		return
	}
	defer d.spool.Close()
	if d.encoder != nil {
		transliterated, err := d.encoder.finish()
		d.Transliterated, d.err = transliterated, cmp.Or(d.err, err)
	}
	if d.err == nil {
		d.err = fromStorage(s.config.Storage.Put(ctx, d.key(), io.NewSectionReader(d.spool, 0, d.size)))
	}
	d.Size, d.SHA256 = &d.size, new(hex.EncodeToString(d.digest.Sum(nil)))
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
		s.config.Logger.WarnContext(ctx, "a file failed", "file", d.key(), "error", d.err)
		if err := s.queries.ExtractFileFail(ctx, dbsqlc.ExtractFileFailParams{ID: d.ID, Failure: explain(d.err)}); err != nil {
			return fmt.Errorf("record the failure of %s: %w", d.FileName(), err)
		}
	}
	published, err := s.queries.ExtractFilePublish(ctx, dbsqlc.ExtractFilePublishParams{Ids: verified, Now: s.config.Now()})
	if err == nil && int(published) != len(verified) {
		err = errors.New("another worker has taken over")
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
