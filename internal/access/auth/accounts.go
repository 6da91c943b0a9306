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
)

// Grant gives the account a scope, creating the account if it is new. A name, if given, replaces the account's.
// It is for back office, and for ops where the account is a partner's.
func (s *Service) Grant(ctx context.Context, email, name string, scope Scope) (account *Account, err error) {
	email, name = foldEmail(email), strings.TrimSpace(name)
	scope = scope.tidy()
	if err := requireManagerOf(ctx, scope); err != nil {
		return nil, err
	}
	if err := checkEmail(email); err != nil {
		return nil, err
	}
	if err := checkText("name", name); err != nil {
		return nil, err
	}
	if err := checkScope(ctx, s.pool, scope); err != nil {
		return nil, err
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		id, err := queries.AccountEnsure(ctx, dbsqlc.AccountEnsureParams{Email: email, Name: name})
		if err != nil {
			return nameTaken(err, "email", email)
		}
		added, err := queries.AccountScopeAdd(ctx, scope.row(id))
		if err != nil {
			return fmt.Errorf("add a scope: %w", err)
		}
		if account, err = accountByID(ctx, tx, id); err != nil {
			return err
		}
		if err := requireManagerOf(ctx, account.Scopes...); err != nil || added == 0 {
			return err
		}
		return Log(ctx, tx, "account.grant", email, scope.String())
	})
	return account, err
}

// RemoveScope takes a scope from an account. Who may is as for Grant.
func (s *Service) RemoveScope(ctx context.Context, email string, scope Scope) (*Account, error) {
	scope = scope.tidy()
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if err := checkScope(ctx, tx, scope); err != nil {
			return err
		}
		removed, err := dbsqlc.New(tx).AccountScopeRemove(ctx, dbsqlc.AccountScopeRemoveParams(scope.row(account.ID)))
		if err != nil {
			return fmt.Errorf("remove a scope: %w", err)
		}
		if removed == 0 {
			return fault.New(fault.NotFound, "%s does not have the scope %s.", account.Email, scope)
		}
		return Log(ctx, tx, "account.remove-scope", account.Email, scope.String())
	})
}

// Disable ends an account's access and its sessions. Who may is as for Grant.
func (s *Service) Disable(ctx context.Context, email, reason string) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if own := ViewerFrom(ctx).Account; own != nil && own.ID == account.ID {
			return fault.Invalid("email", "You cannot disable your own account.")
		}
		if err := checkText("reason", reason); err != nil || account.IsDisabled() {
			return err
		}
		return disable(ctx, tx, account, reason)
	})
}

// Enable gives a disabled account its access back, through the tokens that it had.
// Its next sign-in binds it to the provider's user afresh. Who may is as for Grant.
func (s *Service) Enable(ctx context.Context, email string) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if !account.IsDisabled() {
			return nil
		}
		if err := dbsqlc.New(tx).AccountEnable(ctx, account.ID); err != nil {
			return fmt.Errorf("enable an account: %w", err)
		}
		return Log(ctx, tx, "account.enable", account.Email, "")
	})
}

// SetLimits changes those of an account's limits that are given. Who may is as for Grant.
func (s *Service) SetLimits(ctx context.Context, email string, quota *int, registeredOnly *bool) (*Account, error) {
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		limits := Limits{Quota: *cmp.Or(quota, &account.Quota), RegisteredOnly: *cmp.Or(registeredOnly, &account.RegisteredOnly)}
		if limits.Quota < 0 || limits.Quota > math.MaxInt32 {
			return fault.Invalid("quota", "A quota is between 1 and %d, or 0 for the default.", math.MaxInt32)
		}
		if limits == account.Limits {
			return nil
		}
		err := dbsqlc.New(tx).AccountSetLimits(ctx, dbsqlc.AccountSetLimitsParams{
			ID: account.ID, Quota: int32(limits.Quota), RegisteredOnly: limits.RegisteredOnly,
		})
		if err != nil {
			return fmt.Errorf("set an account's limits: %w", err)
		}
		return Log(ctx, tx, "account.set-limits", account.Email,
			fmt.Sprintf("quota %d, registered operations only: %t", limits.Quota, limits.RegisteredOnly))
	})
}

// DisableOutcome says what DisableByEmail found.
type DisableOutcome string

// The outcomes of DisableByEmail.
const (
	Disabled        DisableOutcome = "DISABLED"
	AlreadyDisabled DisableOutcome = "ALREADY_DISABLED"
	NoAccount       DisableOutcome = "NO_ACCOUNT"
)

// DisableByEmail disables the account with the email, in any letter case, as part of the caller's transaction.
// It is for jobs and back office.
func DisableByEmail(ctx context.Context, tx pgx.Tx, email, reason string) (DisableOutcome, error) {
	if _, err := RequireGroup(ctx, BackOffice); err != nil {
		return "", err
	}
	account, err := lockAccount(ctx, tx, email)
	switch {
	case fault.CodeOf(err) == fault.NotFound:
		return NoAccount, nil
	case err != nil:
		return "", err
	case account.IsDisabled():
		return AlreadyDisabled, nil
	default:
		return Disabled, disable(ctx, tx, account, reason)
	}
}

func disable(ctx context.Context, tx pgx.Tx, account *Account, reason string) error {
	if err := dbsqlc.New(tx).AccountDisable(ctx, dbsqlc.AccountDisableParams{ID: account.ID, Reason: reason}); err != nil {
		return fmt.Errorf("disable an account: %w", err)
	}
	if err := revokeAll(ctx, tx, account.ID, kindSession, kindLink); err != nil {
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
	return page[:min(first, len(page))], len(page) > first, err
}

// nameTaken explains a clash of user names, which an email is until it is given another.
func nameTaken(err error, field, name string) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "accounts_user_name" {
		return &fault.Error{Code: fault.Conflict, Field: field, Message: fmt.Sprintf("Another account has the user name %q.", name)}
	}
	return fmt.Errorf("save an account: %w", err)
}
