package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
)

// Tie is an enabled account that is bound to a person at the OpenID Connect provider.
type Tie struct {
	// Subject is the provider's id for the person, in lower case.
	Subject, Email string
	// Scopes are those that the provider gave, and back office did not.
	Scopes []Scope
}

// Ties returns every tie. It is for jobs and back office.
func Ties(ctx context.Context, conn dbsqlc.DBTX) ([]Tie, error) {
	if _, err := RequireGroup(ctx, BackOffice); err != nil {
		return nil, err
	}
	rows, err := dbsqlc.New(conn).AccountTies(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the accounts that are tied to the provider: %w", err)
	}
	ties := make([]Tie, len(rows))
	for i, row := range rows {
		ties[i] = Tie{Subject: row.Subject, Email: row.Email}
		if err := json.Unmarshal(row.Scopes, &ties[i].Scopes); err != nil {
			return nil, fmt.Errorf("read the scopes that the provider gave: %w", err)
		}
	}
	return ties, nil
}

// Withdraw takes away scopes that the provider gave, as part of the caller's transaction. Who may is as for Ties.
func (t Tie) Withdraw(ctx context.Context, tx pgx.Tx, scopes ...Scope) error {
	if _, err := RequireGroup(ctx, BackOffice); err != nil {
		return err
	}
	account, err := lockAccount(ctx, tx, t.Email)
	if err != nil {
		return err
	}
	for _, scope := range account.Scopes {
		if !slices.Contains(scopes, scope) {
			continue
		}
		if err := removeScope(ctx, tx, account, scope); err != nil {
			return err
		}
	}
	return nil
}

// DisableOutcome says what DisablePerson found.
type DisableOutcome string

// The outcomes of DisablePerson.
const (
	Disabled        DisableOutcome = "DISABLED"
	AlreadyDisabled DisableOutcome = "ALREADY_DISABLED"
	NoAccount       DisableOutcome = "NO_ACCOUNT"
)

// DisablePerson disables the account that is tied to the provider's subject, as part of the caller's transaction.
// The email finds only an account that is tied to nobody, since addresses change hands. Who may is as for Ties.
func DisablePerson(ctx context.Context, tx pgx.Tx, subject, email, reason string) (DisableOutcome, error) {
	if _, err := RequireGroup(ctx, BackOffice); err != nil {
		return "", err
	}
	id, err := dbsqlc.New(tx).AccountForSubject(ctx, dbsqlc.AccountForSubjectParams{Subject: storable(subject), Email: foldEmail(email)})
	if errors.Is(err, pgx.ErrNoRows) {
		return NoAccount, nil
	}
	if err != nil {
		return "", fmt.Errorf("find a person's account: %w", err)
	}
	account, err := accountByID(ctx, tx, id)
	switch {
	case err != nil:
		return "", err
	case account.IsDisabled():
		return AlreadyDisabled, nil
	default:
		return Disabled, disable(ctx, tx, account, reason)
	}
}
