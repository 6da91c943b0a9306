package auth

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
)

// ErrOutOfBounds means that the credentials are good, but for another of the register's addresses.
var ErrOutOfBounds = fault.New(fault.Forbidden, "This account cannot be used at this address.")

type boundaryKey struct{}

// WithBoundary returns a context in which credentials prove only the scopes whose groups are admitted.
// So on a listener that does not admit back office, no service sees a back-office viewer.
func WithBoundary(ctx context.Context, admits func(Group) bool) context.Context {
	return context.WithValue(ctx, boundaryKey{}, admits)
}

func confine(ctx context.Context, account *Account) error {
	admits, bounded := ctx.Value(boundaryKey{}).(func(Group) bool)
	if !bounded {
		return nil
	}
	account.Scopes = slices.DeleteFunc(account.Scopes, func(s Scope) bool { return !admits(s.Group) })
	if len(account.Scopes) == 0 {
		return ErrOutOfBounds
	}
	return nil
}
