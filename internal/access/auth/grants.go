package auth

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// Add makes an account with a scope. It changes no account that exists: a known email gives a Conflict fault,
// unless that account is already all that was asked for. Who may is as for Grant.
func (s *Service) Add(ctx context.Context, email, name string, scope Scope) (*Account, error) {
	return s.give(ctx, grant{email: email, name: name, scope: scope, onlyNew: true})
}

// Grant gives the account a scope, and makes the account if it is new. A name, if given, must be the account's.
// It is for back office, and for ops where the account is a partner's.
func (s *Service) Grant(ctx context.Context, email, name string, scope Scope) (*Account, error) {
	return s.give(ctx, grant{email: email, name: name, scope: scope})
}

type grant struct {
	email, name           string
	scope                 Scope
	onlyNew, fromProvider bool
}

func (s *Service) give(ctx context.Context, g grant) (account *Account, err error) {
	g.email, g.name, g.scope = foldEmail(g.email), strings.TrimSpace(g.name), g.scope.tidy()
	if err := s.check(ctx, g); err != nil {
		return nil, err
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		if account, err = g.account(ctx, tx); err != nil {
			return err
		}
		added, err := dbsqlc.New(tx).AccountScopeAdd(ctx, dbsqlc.AccountScopeAddParams{
			AccountID: account.ID, UserGroup: string(g.scope.Group), FromProvider: g.fromProvider,
			URN: int32(g.scope.URN), UID: int32(g.scope.UID), LocalAuthorityCode: g.scope.LocalAuthorityCode,
		})
		if err != nil {
			return fmt.Errorf("add a scope: %w", err)
		}
		if account, err = accountByID(ctx, tx, account.ID); err != nil || added == 0 {
			return err
		}
		return Log(ctx, tx, "account.grant", g.email, g.scope.String())
	})
	return account, err
}

func (s *Service) check(ctx context.Context, g grant) error {
	if err := requireManagerOf(ctx, g.scope); err != nil {
		return err
	}
	if err := checkEmail(g.email); err != nil {
		return err
	}
	if err := checkText("name", g.name); err != nil {
		return err
	}
	if err := checkScope(ctx, s.pool, g.scope); err != nil {
		return err
	}
	return checkCovered(ctx, s.pool, g.scope)
}

// account locks the account that the grant is for, having made it if it is new.
func (g grant) account(ctx context.Context, tx pgx.Tx) (*Account, error) {
	made, err := dbsqlc.New(tx).AccountCreate(ctx, dbsqlc.AccountCreateParams{Email: g.email, Name: g.name})
	if err != nil {
		return nil, nameTaken(err, "email", g.email)
	}
	account, err := lockAccount(ctx, tx, g.email)
	if err != nil || made == 1 {
		return account, err
	}
	if err := requireManagerOf(ctx, account.Scopes...); err != nil {
		return nil, err
	}
	sameName := g.name == "" || g.name == account.Name
	switch {
	case g.onlyNew && (!sameName || account.IsDisabled() || !slices.Contains(account.Scopes, g.scope)):
		return nil, conflict("email", "There is already an account for %s. To give it more access, grant it a scope.", g.email)
	case !sameName:
		return nil, conflict("name", "The account %s is named %q. Leave the name out, or rename the account.", g.email, account.Name)
	default:
		return account, nil
	}
}

// checkCovered refuses a scope for a number that is not yet given out, which would cover whatever is given it later.
func checkCovered(ctx context.Context, conn dbsqlc.DBTX, scope Scope) error {
	exists, err := dbsqlc.New(conn).ScopeRecordExists(ctx, dbsqlc.ScopeRecordExistsParams{
		URN: int32(scope.URN), UID: int32(scope.UID), LocalAuthorityCode: scope.LocalAuthorityCode,
	})
	switch kind := scope.Kind(); {
	case err != nil:
		return fmt.Errorf("look for what a scope covers: %w", err)
	case exists || kind == ScopeNone:
		return nil
	case kind == ScopeEstablishment:
		return fault.Invalid("urn", "The register has no establishment with the URN %d.", scope.URN)
	case kind == ScopeGroup:
		return fault.Invalid("uid", "The register has no group with the UID %d.", scope.UID)
	default:
		return fault.Invalid("localAuthorityCode", "The register has no local authority with the code %s.", scope.LocalAuthorityCode)
	}
}

// RemoveScope takes a scope from an account. Who may is as for Grant.
func (s *Service) RemoveScope(ctx context.Context, email string, scope Scope) (*Account, error) {
	scope = scope.tidy()
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if err := checkScope(ctx, tx, scope); err != nil {
			return err
		}
		if !slices.Contains(account.Scopes, scope) {
			return fault.New(fault.NotFound, "%s does not have the scope %s.", account.Email, scope)
		}
		if err := removeScope(ctx, tx, account, scope); err != nil || scope.Group != BackOffice {
			return err
		}
		return keepBackOffice(ctx, tx)
	})
}

func removeScope(ctx context.Context, tx pgx.Tx, account *Account, scope Scope) error {
	err := dbsqlc.New(tx).AccountScopeRemove(ctx, dbsqlc.AccountScopeRemoveParams{
		AccountID: account.ID, UserGroup: string(scope.Group),
		URN: int32(scope.URN), UID: int32(scope.UID), LocalAuthorityCode: scope.LocalAuthorityCode,
	})
	if err != nil {
		return fmt.Errorf("remove a scope: %w", err)
	}
	return Log(ctx, tx, "account.remove-scope", account.Email, scope.String())
}

// keepBackOffice refuses a transaction that has left nobody to manage accounts. The operator can always add someone.
func keepBackOffice(ctx context.Context, tx pgx.Tx) error {
	if ViewerFrom(ctx).IsSuperuser() {
		return nil
	}
	// Without the lock, two people could each remove the other at once.
	if _, err := dbsqlc.New(tx).UserGroupLock(ctx, string(BackOffice)); err != nil {
		return fmt.Errorf("lock back office: %w", err)
	}
	left, err := AccountsInGroups(ctx, tx, BackOffice)
	if err == nil && len(left) == 0 {
		return fault.New(fault.Conflict, "That would leave nobody in back office. Give someone else that access first.")
	}
	return err
}
