package resolvers

import (
	"errors"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/fault"
)

type mutationResolver struct{ *Resolver }

// Mutation implements [generated.ResolverRoot].
func (r *Resolver) Mutation() generated.MutationResolver { return mutationResolver{r} }

// userErrors turns the faults in err, which may be joined, into a payload's userErrors.
// What the sender cannot put right by sending something else stays an error of the whole field.
func userErrors(err error) ([]*model.UserError, error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []*model.UserError
		for _, each := range joined.Unwrap() {
			some, err := userErrors(each)
			if err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
		return all, nil
	}
	known, ok := errors.AsType[*fault.Error](err)
	if !ok || known.Code == fault.Unauthenticated || known.Code == fault.Unavailable || known.Code == fault.Internal {
		return nil, err
	}
	return []*model.UserError{{Code: string(known.Code), Field: nullIfZero(known.Field), Message: known.Message}}, nil
}

func nullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
