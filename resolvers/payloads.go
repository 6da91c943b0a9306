package resolvers

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/gias-register/gias/graph/connection"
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

// forwardPage describes a page of a list that is read only forwards, from the cursor after.
func forwardPage[T any](page []T, more bool, after *string, cursor func(T) string) *connection.PageInfo {
	info := &connection.PageInfo{HasNextPage: more, HasPreviousPage: valueOrZero(after) != ""}
	if len(page) > 0 {
		info.StartCursor, info.EndCursor = new(cursor(page[0])), new(cursor(page[len(page)-1]))
	}
	return info
}

// serialCursor reads the cursor of a list that is in order of id. None is zero.
func serialCursor(after *string) (int64, error) {
	id, err := strconv.ParseInt(cmp.Or(valueOrZero(after), "0"), 10, 64)
	if err != nil {
		return 0, fault.Invalid("after", "after is not a cursor from this list")
	}
	return id, nil
}

func nullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
