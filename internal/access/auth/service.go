package auth

import (
	"context"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
)

// Service manages accounts and their credentials. It caches no permission, so a change holds at once on every node.
type Service struct {
	pool    *pgxpool.Pool
	queries *dbsqlc.Queries

	watchers  watchers
	passwords sync.Map
}

// NewService returns a service on the primary database.
func NewService(pool *pgxpool.Pool) *Service {
	return &Service{pool: pool, queries: dbsqlc.New(pool), watchers: watchers{streams: map[*stream]bool{}}}
}

// requireManagerOf admits back office, and ops where the scopes are a partner's alone.
// If ops could issue a steward's token, they would have that steward's powers.
func requireManagerOf(ctx context.Context, scopes ...Scope) error {
	viewer, err := RequireGroup(ctx, BackOffice, Ops)
	if err != nil {
		return err
	}
	if !viewer.In(BackOffice) && slices.ContainsFunc(scopes, func(s Scope) bool { return s.Group != Partner }) {
		return fault.New(fault.Forbidden, "Ops may manage only partners' accounts.")
	}
	return nil
}

// RequireOwnerOrManager admits the account itself, back office, and ops where the account is a partner's.
func RequireOwnerOrManager(ctx context.Context, account *Account) error {
	if own := ViewerFrom(ctx).Account; own != nil && own.ID == account.ID {
		return nil
	}
	return requireManagerOf(ctx, account.Scopes...)
}

// requireOwnEmailOrStaff comes before a look-up, so that its answer tells others nothing of who has an account.
func requireOwnEmailOrStaff(ctx context.Context, email string) error {
	if own := ViewerFrom(ctx).Account; own != nil && own.Email == foldEmail(email) {
		return nil
	}
	_, err := RequireGroup(ctx, BackOffice, Ops)
	return err
}

// pageLimit returns how many rows to fetch: one spare, which shows whether there are more.
func pageLimit(first int) (int32, error) {
	if err := paging.CheckSize("first", first, paging.Max); err != nil {
		return 0, err
	}
	return int32(first) + 1, nil
}
