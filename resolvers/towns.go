package resolvers

import (
	"context"

	"github.com/gias-register/gias/internal/read/search"
)

func (queryResolver) Towns(ctx context.Context) ([]*search.Town, error) {
	snapshot, index, err := indexAt(ctx, nil, nil)
	if err != nil {
		return nil, err
	}
	if err := snapshot.Spend(index.TownsEffort()); err != nil {
		return nil, err
	}
	return pointersTo(index.Towns()), nil
}
