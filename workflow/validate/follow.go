package validate

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
)

// Follow returns changes that no rule may refuse, such as a date brings about, with all that follows from them.
func Follow(ctx context.Context, set *workflow.ChangeSet, changes []workflow.Change) ([]workflow.Change, error) {
	world, err := loadUnruled(ctx, set, changes)
	if err != nil {
		return nil, err
	}
	result, err := world.Try(ctx, changes, Conditions{Today: set.Today()})
	return result.Changes, err
}

// FollowClosures returns what would have followed from closing some establishments that are stored as closed.
func FollowClosures(ctx context.Context, set *workflow.ChangeSet, urns []int32) ([]workflow.Change, error) {
	closings := make([]workflow.Change, len(urns))
	for i, urn := range urns {
		closings[i] = workflow.Set(register.Key{ID: int(urn)}, establishment.Status, register.StatusClosed)
	}
	world, err := loadUnruled(ctx, set, closings)
	if err != nil {
		return nil, err
	}
	for _, closing := range closings {
		if r := world.get(closing.Table, closing.Key.ID); isClosed(r) {
			r.stored.Set(establishment.Status, register.StatusProposedToClose)
		}
	}
	result, err := world.Try(ctx, closings, Conditions{Today: set.Today()})
	return slices.DeleteFunc(result.Changes, func(change workflow.Change) bool { return change.Table == register.Establishments }), err
}

func loadUnruled(ctx context.Context, set *workflow.ChangeSet, changes []workflow.Change) (*World, error) {
	codes, err := set.Codes(ctx)
	if err != nil {
		return nil, err
	}
	return Load(ctx, set.Tx, codes, new(rules.Book), changes)
}
