package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/register"
)

type changeResolver struct{}

// Change implements [generated.ResolverRoot].
func (*Resolver) Change() generated.ChangeResolver { return changeResolver{} }

func (changeResolver) Record(_ context.Context, c *feed.Change) (model.RecordKind, error) {
	return model.KindOf(c.Table), nil
}

func (changeResolver) OldLabel(ctx context.Context, c *feed.Change) (*string, error) {
	return labelOf(ctx, c.Definition(), c.OldValue), nil
}

func (changeResolver) NewLabel(ctx context.Context, c *feed.Change) (*string, error) {
	return labelOf(ctx, c.Definition(), c.NewValue), nil
}

func labelOf(ctx context.Context, field *register.Field, value *string) *string {
	if field == nil || value == nil {
		return value
	}
	return new(operation.Snapshot(ctx).Codes().Describe(field, *value))
}

func (changeResolver) Values(ctx context.Context, c *feed.Change) ([]*feed.FieldValue, error) {
	return c.Values(operation.Snapshot(ctx))
}

func (changeResolver) Establishment(ctx context.Context, c *feed.Change) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(valueOrZero(c.URN))
}

func (changeResolver) LinkedEstablishment(ctx context.Context, c *feed.Change) (*register.Establishment, error) {
	return operation.Snapshot(ctx).Establishment(valueOrZero(c.LinkedURN()))
}

func (changeResolver) Group(ctx context.Context, c *feed.Change) (*register.Group, error) {
	return operation.Snapshot(ctx).Group(valueOrZero(c.UID))
}

func (changeResolver) Governor(ctx context.Context, c *feed.Change) (*register.Governor, error) {
	return operation.Snapshot(ctx).Governor(valueOrZero(c.GID()))
}
