package extract

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/pack"
)

// A file has shrunk suddenly if it has lost both this share and this number of its rows.
const (
	ShrinkPercent = 10
	ShrinkRows    = 20
)

const (
	verifyAttempts = 3
	verifyWait     = 200 * time.Millisecond
)

// Unverified is the code of a stored file that is not what it should be.
const Unverified fault.Code = "UNVERIFIED"

// verify checks the stored file, and audits each attempt. Only a failure to read it is worth another.
func (s *Service) verify(ctx context.Context, d *draft, headers []string) error {
	for attempt := 1; ; attempt++ {
		err := s.readBack(ctx, d, headers)
		audit := dbsqlc.ExtractFileVerificationAddParams{ID: d.ID, FileAttempt: d.attempt}
		if err != nil {
			audit.Failure = explain(err)
		}
		if err := s.queries.ExtractFileVerificationAdd(ctx, audit); err != nil {
			return fmt.Errorf("audit a verification: %w", err)
		}
		if _, transient := errors.AsType[*storageError](err); !transient || attempt == verifyAttempts {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Duration(attempt) * verifyWait):
		}
	}
}

func (s *Service) readBack(ctx context.Context, d *draft, headers []string) error {
	// Parquet and XLSX are read from their end, so the file is fetched once, to disk.
	local, err := scratch()
	if err != nil {
		return err
	}
	defer local.Close()
	if err := s.copyStored(ctx, local, d.File); errors.Is(err, pack.ErrDamaged) {
		return fault.New(Unverified, "the stored file's checksum is not that of what was written")
	} else if err != nil {
		return fromStorage(err)
	}

	found, err := d.Format.Inspect(io.NewSectionReader(local, 0, *d.Size))
	lost := d.previousRows - found.Rows
	switch {
	case err != nil:
		return errors.Join(fault.New(Unverified, "the stored file cannot be read as %s", d.Format), err)
	case found.Headers != nil && !slices.Equal(found.Headers, headers):
		return fault.New(Unverified, "the stored file's header is not its layout's")
	case found.Rows != *d.ExpectedRows:
		return fault.New(Unverified, "the stored file has %d rows, and the database %d", found.Rows, *d.ExpectedRows)
	case lost >= ShrinkRows && 100*lost > ShrinkPercent*d.previousRows:
		return fault.New(Unverified, "the file has shrunk from %d rows to %d; if that is right, run the extract with acceptShrink", d.previousRows, found.Rows)
	}
	return nil
}
