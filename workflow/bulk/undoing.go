package bulk

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/dbsqlc"
)

// Undoing is how far an upload has been reversed.
type Undoing struct {
	// LatestID is the last upload that was confirmed to reverse it.
	LatestID int64
	// IsPending says that a reversal awaits a worker, a decision or its date.
	IsPending bool
	// IsWhole says that as many requests have been undone as it applied.
	IsWhole bool
}

// Undoing returns nil unless a reversal of the upload has undone something, or is about to.
func (s *Service) Undoing(ctx context.Context, upload *Upload) (*Undoing, error) {
	if upload.ChangeSetID == nil {
		return nil, nil
	}
	row, err := s.queries.BulkUpdateUndoing(ctx, dbsqlc.BulkUpdateUndoingParams{ID: upload.ID, SetID: *upload.ChangeSetID})
	if err != nil {
		return nil, fmt.Errorf("read the reversals of bulk update %d: %w", upload.ID, err)
	}
	if row.Undone+row.Pending == 0 {
		return nil, nil
	}
	return &Undoing{LatestID: row.LatestID, IsPending: row.Pending > 0, IsWhole: row.Undone >= row.Applied}, nil
}
