package db

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gias-register/gias/internal/base/fault"
)

const codeDiskFull = "53100"

var (
	errDatabaseDiskFull = fault.New(fault.Unavailable, "the database's disk is full: make room and try again")
	errLocalDiskFull    = fault.New(fault.Unavailable, "the disk is full: make room and try again")
)

// DiskFull returns a fault that says which disk is full, if that is why err happened, and otherwise nil.
func DiskFull(err error) error {
	refused, fromDatabase := errors.AsType[*pgconn.PgError](err)
	switch {
	case errors.Is(err, errDatabaseDiskFull), errors.Is(err, errLocalDiskFull):
		return err
	case fromDatabase && refused.Code == codeDiskFull:
		return fmt.Errorf("%w (%s)", errDatabaseDiskFull, refused.Message)
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("%w (%w)", errLocalDiskFull, err)
	}
	return nil
}
