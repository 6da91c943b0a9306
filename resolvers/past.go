package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) EarliestTime(ctx context.Context) (*time.Time, error) {
	began, err := operation.Snapshot(ctx).Beginning()
	return nullIfZero(began), err
}

// snapshotAt returns the snapshot that a field's atRevision or asOf argument asks for, and makes
// everything beneath the field read from it too.
func snapshotAt(ctx context.Context, atRevision *int, asOf *time.Time) (*published.Snapshot, error) {
	snapshot, err := chosenSnapshot(operation.Snapshot(ctx), atRevision, asOf)
	if err == nil && (atRevision != nil || asOf != nil) {
		operation.Pin(ctx, snapshot)
	}
	return snapshot, err
}

// indexAt is snapshotAt for a field that also searches.
func indexAt(ctx context.Context, atRevision *int, asOf *time.Time) (*published.Snapshot, *search.Index, error) {
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, nil, err
	}
	if err := checkBudget(snapshot); err != nil {
		return nil, nil, err
	}
	index, err := snapshot.Index()
	return snapshot, index, err
}

func chosenSnapshot(present *published.Snapshot, atRevision *int, asOf *time.Time) (*published.Snapshot, error) {
	switch {
	case atRevision != nil && asOf != nil:
		return nil, fault.Invalid("asOf", "give atRevision or asOf, not both")
	case atRevision != nil:
		return present.At(*atRevision)
	case asOf != nil:
		return present.AsOf(*asOf)
	default:
		return present, nil
	}
}

// datedQuery is extractQuery with the revision that the input's time stands for.
func datedQuery(ctx context.Context, in model.ExtractQueryInput) (extract.Query, error) {
	query := extractQuery(in)
	if in.AtRevision == nil && in.AsOf == nil {
		return query, nil
	}
	then, err := chosenSnapshot(operation.Snapshot(ctx), in.AtRevision, in.AsOf)
	if err != nil {
		return query, err
	}
	shown := valueOrZero(in.AsOf)
	if in.AsOf == nil {
		shown, err = then.AppliedAt()
	}
	query.Past = &extract.Past{Revision: then.Revision(), Day: register.Today(shown)}
	return query, err
}
