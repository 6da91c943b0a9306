package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
)

// Rename changes an account's name. If expected is given and is not the name, it gives a Conflict fault.
// Who may is as for Grant.
func (s *Service) Rename(ctx context.Context, email, name string, expected *string) (*Account, error) {
	name = strings.TrimSpace(name)
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if err := checkText("name", name); err != nil || name == account.Name {
			return err
		}
		if expected != nil && *expected != account.Name {
			return renamedMeanwhile(*expected, account.Name)
		}
		if err := dbsqlc.New(tx).AccountRename(ctx, dbsqlc.AccountRenameParams{ID: account.ID, Name: name}); err != nil {
			return fmt.Errorf("rename an account: %w", err)
		}
		return Log(ctx, tx, "account.rename", account.Email, fmt.Sprintf("from %q to %q", account.Name, name))
	})
}

func renamedMeanwhile(expected, current string) error {
	return conflict("name", "Someone has changed the name from %q to %q since you read it.", expected, current)
}

// Disable ends an account's access, and revokes all its credentials. Who may is as for Grant.
func (s *Service) Disable(ctx context.Context, email, reason string) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if own := ViewerFrom(ctx).Account; own != nil && own.ID == account.ID {
			return fault.Invalid("email", "You cannot disable your own account.")
		}
		if err := checkText("reason", reason); err != nil || account.IsDisabled() {
			return err
		}
		if err := disable(ctx, tx, account, reason); err != nil || !account.Viewer().In(BackOffice) {
			return err
		}
		return keepBackOffice(ctx, tx)
	})
}

// Enable lets a disabled account sign in and be given tokens. Its next sign-in binds it to the provider's user afresh.
// If expectedReason is given and is not why it is disabled, that is a Conflict fault. Who may is as for Grant.
func (s *Service) Enable(ctx context.Context, email string, expectedReason *string) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if !account.IsDisabled() {
			return nil
		}
		if expectedReason != nil && *expectedReason != account.DisabledReason {
			return fault.New(fault.Conflict, "The account has been disabled again since you read it, for the reason %q.", account.DisabledReason)
		}
		// A sign-in or a rotation that raced the disabling can have left one.
		if err := revokeAll(ctx, tx, account.ID, everyKind...); err != nil {
			return err
		}
		if err := dbsqlc.New(tx).AccountEnable(ctx, account.ID); err != nil {
			return fmt.Errorf("enable an account: %w", err)
		}
		return Log(ctx, tx, "account.enable", account.Email, "")
	})
}

// SetLimits changes those of an account's limits that are given. If expected is given and is not what they are,
// it gives a Conflict fault. Who may is as for Grant.
func (s *Service) SetLimits(ctx context.Context, email string, quota *int, registeredOnly *bool, expected *Limits) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		limits := Limits{Quota: *cmp.Or(quota, &account.Quota), RegisteredOnly: *cmp.Or(registeredOnly, &account.RegisteredOnly)}
		if limits.Quota < 0 || limits.Quota > math.MaxInt32 {
			return fault.Invalid("quota", "A quota is between 1 and %d, or 0 for the default.", math.MaxInt32)
		}
		if limits == account.Limits {
			return nil
		}
		if expected != nil && *expected != account.Limits {
			return fault.New(fault.Conflict, "Someone has changed the limits since you read them, from %s, to %s.", expected.describe(), account.describe())
		}
		err := dbsqlc.New(tx).AccountSetLimits(ctx, dbsqlc.AccountSetLimitsParams{
			ID: account.ID, Quota: int32(limits.Quota), RegisteredOnly: limits.RegisteredOnly,
		})
		if err != nil {
			return fmt.Errorf("set an account's limits: %w", err)
		}
		return Log(ctx, tx, "account.set-limits", account.Email, limits.describe())
	})
}

func disable(ctx context.Context, tx pgx.Tx, account *Account, reason string) error {
	if err := dbsqlc.New(tx).AccountDisable(ctx, dbsqlc.AccountDisableParams{ID: account.ID, Reason: reason}); err != nil {
		return fmt.Errorf("disable an account: %w", err)
	}
	if err := revokeAll(ctx, tx, account.ID, everyKind...); err != nil {
		return err
	}
	return Log(ctx, tx, "account.disable", account.Email, reason)
}

// change runs edit on a locked account that the viewer manages, and returns the account as it then is.
func (s *Service) change(ctx context.Context, email string, edit func(pgx.Tx, *Account) error) (account *Account, err error) {
	if err := requireManagerOf(ctx); err != nil {
		return nil, err
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		if account, err = lockAccount(ctx, tx, email); err != nil {
			return err
		}
		if err := requireManagerOf(ctx, account.Scopes...); err != nil {
			return err
		}
		if err := edit(tx, account); err != nil {
			return err
		}
		account, err = accountByID(ctx, tx, account.ID)
		return err
	})
	return account, err
}

// Account returns an account to its owner, back office or ops.
func (s *Service) Account(ctx context.Context, email string) (*Account, error) {
	if err := requireOwnEmailOrStaff(ctx, email); err != nil {
		return nil, err
	}
	account, err := AccountByEmail(ctx, s.pool, email)
	if err != nil {
		return nil, err
	}
	if err := RequireOwnerOrManager(ctx, account); err != nil {
		return nil, err
	}
	return account, nil
}

// AccountFilter chooses accounts. The zero value chooses all.
type AccountFilter struct {
	// Search is part of an email or a name.
	Search   string
	Group    Group
	Disabled *bool
}

// Accounts returns a page in order of email. Back office see all accounts, and ops see partners'.
func (s *Service) Accounts(ctx context.Context, filter AccountFilter, first int, after string) (page []*Account, more bool, err error) {
	viewer, err := RequireGroup(ctx, BackOffice, Ops)
	if err != nil {
		return nil, false, err
	}
	if !viewer.In(BackOffice) {
		if filter.Group != "" && filter.Group != Partner {
			return nil, false, nil
		}
		filter.Group = Partner
	}
	limit, err := pageLimit(first)
	if err != nil {
		return nil, false, err
	}
	page, err = accountsOf(s.queries.AccountsList(ctx, dbsqlc.AccountsListParams{
		After: storable(after), Search: storable(strings.TrimSpace(filter.Search)), Disabled: filter.Disabled,
		UserGroup: storable(string(filter.Group)), MaxRows: limit,
	}))
	page, more = paging.Cut(page, first)
	return page, more, err
}

// nameTaken explains a clash of user names, which an email is until it is given another.
func nameTaken(err error, field, name string) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "accounts_user_name" {
		return conflict(field, "Another account has the user name %q.", name)
	}
	return fmt.Errorf("save an account: %w", err)
}
