package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/published"
)

// snapshotAt returns the snapshot that a field's atRevision or asOf argument asks for, and makes
// everything beneath the field read from it too.
func snapshotAt(ctx context.Context, atRevision *int, asOf *time.Time) (snapshot *published.Snapshot, err error) {
	snapshot = operation.Snapshot(ctx)
	switch {
	case atRevision != nil && asOf != nil:
		return nil, fault.Invalid("asOf", "give atRevision or asOf, not both")
	case atRevision != nil:
		snapshot, err = snapshot.At(*atRevision)
	case asOf != nil:
		snapshot, err = snapshot.AsOf(*asOf)
	default:
		return snapshot, nil
	}
	if err == nil {
		operation.Pin(ctx, snapshot)
	}
	return snapshot, err
}

func checkKeyCount(argument string, count int) error {
	if count > limits.MaxPage {
		return fault.Invalid(argument, "%s holds %d values; ask for at most %d at a time", argument, count, limits.MaxPage)
	}
	return nil
}

// keep returns the items that pass, and leaves the slice, which caches share, as it was.
func keep[T any](items []T, passes func(T) bool) []T {
	kept := make([]T, 0, len(items))
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
