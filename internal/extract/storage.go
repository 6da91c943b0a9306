package extract

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/google/uuid"
)

// removeStored deletes all that storage has of a file, which after a kill may be a temporary part.
func (s *Service) removeStored(ctx context.Context, id uuid.UUID) error {
	objects, err := s.config.Storage.List(ctx, id.String())
	if err != nil {
		return fmt.Errorf("find file %s: %w", id, err)
	}
	for key := range objects {
		if err := s.config.Storage.Delete(ctx, key); err != nil {
			return fmt.Errorf("delete file %s: %w", id, err)
		}
	}
	return nil
}

// scratch is a temporary file that even a killed worker does not leave behind.
func scratch() (*os.File, error) {
	file, err := os.CreateTemp("", "gias-extract-*")
	if err != nil {
		return nil, fromStorage(err)
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// storageError is a failure of storage, which another attempt may not meet. Its detail can name
// hosts and paths, so it is for the log and not for a file's record.
type storageError struct{ cause error }

func (e *storageError) Error() string { return "storage failed: " + e.cause.Error() }
func (e *storageError) Unwrap() error { return e.cause }

func fromStorage(err error) error {
	if err == nil {
		return nil
	}
	return &storageError{err}
}
