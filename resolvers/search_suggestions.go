package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Suggest(
	ctx context.Context, text string, kinds []model.SuggestionKind, first int, atRevision *int, asOf *time.Time,
) ([]*model.Suggestion, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	wanted := make([]search.SuggestionKind, len(kinds))
	for i, kind := range kinds {
		wanted[i] = search.SuggestionKind(kind)
	}
	found, effort, err := index.Suggest(text, wanted, first)
	if err := cmp.Or(err, snapshot.Spend(effort)); err != nil {
		return nil, err
	}
	suggestions := make([]*model.Suggestion, len(found))
	for i, s := range found {
		suggestions[i] = &model.Suggestion{
			Kind: model.SuggestionKind(s.Kind), Name: s.Name, Detail: s.Detail, IsOpen: s.IsOpen,
			URN: s.URN, UID: s.UID, LocalAuthorities: s.LocalAuthorities,
		}
	}
	return suggestions, nil
}

type suggestionResolver struct{}

// Suggestion implements [generated.ResolverRoot].
func (*Resolver) Suggestion() generated.SuggestionResolver { return suggestionResolver{} }

func (suggestionResolver) Establishment(ctx context.Context, s *model.Suggestion) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(valueOrZero(s.URN))
}

func (suggestionResolver) Group(ctx context.Context, s *model.Suggestion) (*register.Group, error) {
	return operation.Snapshot(ctx).Group(valueOrZero(s.UID))
}
