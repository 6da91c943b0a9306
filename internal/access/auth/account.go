package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/mail"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	maxEmailLength = 254
	maxTextLength  = 200
)

// Account is a person or a program that can sign in.
type Account struct {
	ID int64
	// Email is in lower case.
	Email string
	Name  string
	// UserName is for REST and SOAP. By default it is the email.
	UserName       string
	Scopes         []Scope
	CreatedAt      time.Time
	LastSignInAt   *time.Time
	DisabledAt     *time.Time
	DisabledReason string
	Limits
}

// Limits bound what an account's programs may ask.
type Limits struct {
	// Quota is a partner's query cost a minute, or 0 for the default.
	Quota int
	// RegisteredOnly allows no GraphQL operation but those registered for the account.
	RegisteredOnly bool
}

func (l Limits) describe() string {
	quota, operations := "the default quota", "any operation"
	if l.Quota != 0 {
		quota = fmt.Sprint("a quota of ", l.Quota)
	}
	if l.RegisteredOnly {
		operations = "registered operations only"
	}
	return quota + " and " + operations
}

// IsDisabled reports whether the account has lost its access.
func (a *Account) IsDisabled() bool { return a.DisabledAt != nil }

// Viewer returns the account as a viewer.
func (a *Account) Viewer() Viewer { return Viewer{Account: a} }

// AccountsByID returns those of the accounts that exist, disabled ones too. It checks no permission.
func AccountsByID(ctx context.Context, conn dbsqlc.DBTX, ids ...int64) (map[int64]*Account, error) {
	accounts, err := accountsOf(dbsqlc.New(conn).AccountsByID(ctx, ids))
	if err != nil {
		return nil, err
	}
	byID := make(map[int64]*Account, len(accounts))
	for _, account := range accounts {
		byID[account.ID] = account
	}
	return byID, nil
}

// AccountsInGroups returns the enabled accounts with a scope in any of the groups. It checks no permission.
func AccountsInGroups(ctx context.Context, conn dbsqlc.DBTX, groups ...Group) ([]*Account, error) {
	return accountsOf(dbsqlc.New(conn).AccountsInGroups(ctx, strings.Fields(joinGroups(groups, " "))))
}

// AccountByEmail finds an account in any letter case, or gives a NotFound fault. It checks no permission.
func AccountByEmail(ctx context.Context, conn dbsqlc.DBTX, email string) (*Account, error) {
	row, err := dbsqlc.New(conn).AccountByEmail(ctx, foldEmail(email))
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, noAccount(email)
	}
	if err != nil {
		return nil, fmt.Errorf("read an account: %w", err)
	}
	return accountOf(row)
}

// ViewerByEmail returns the viewer as which a command acts, or a fault if the account is unknown or disabled.
func ViewerByEmail(ctx context.Context, conn dbsqlc.DBTX, email string) (Viewer, error) {
	account, err := AccountByEmail(ctx, conn, email)
	if err != nil {
		return Viewer{}, err
	}
	return enabledViewer(account)
}

// ViewerByID is like ViewerByEmail, for a job that carries on an account's work.
func ViewerByID(ctx context.Context, conn dbsqlc.DBTX, id int64) (Viewer, error) {
	account, err := accountByID(ctx, conn, id)
	if err != nil {
		return Viewer{}, err
	}
	return enabledViewer(account)
}

func enabledViewer(account *Account) (Viewer, error) {
	if account.IsDisabled() {
		return Viewer{}, fault.New(fault.Forbidden, "The account %s is disabled.", account.Email)
	}
	return account.Viewer(), nil
}

func accountByID(ctx context.Context, conn dbsqlc.DBTX, id int64) (*Account, error) {
	accounts, err := AccountsByID(ctx, conn, id)
	if err != nil {
		return nil, err
	}
	if accounts[id] == nil {
		return nil, fault.New(fault.NotFound, "There is no account %d.", id)
	}
	return accounts[id], nil
}

// lockAccount reads an account, and keeps others from changing it until the transaction ends.
func lockAccount(ctx context.Context, tx pgx.Tx, email string) (*Account, error) {
	if _, err := dbsqlc.New(tx).AccountLock(ctx, foldEmail(email)); err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return nil, fmt.Errorf("lock an account: %w", err)
	}
	return AccountByEmail(ctx, tx, email)
}

func accountOf(row dbsqlc.AccountDetail) (*Account, error) {
	account := &Account{
		ID: row.ID, Email: row.Email, Name: row.Name, UserName: row.UserName, CreatedAt: row.CreatedAt,
		LastSignInAt: row.LastSignInAt, DisabledAt: row.DisabledAt, DisabledReason: row.DisabledReason,
		Limits: Limits{RegisteredOnly: row.RegisteredOnly},
	}
	if row.Quota != nil {
		account.Quota = int(*row.Quota)
	}
	if err := json.Unmarshal(row.Scopes, &account.Scopes); err != nil {
		return nil, fmt.Errorf("read the scopes of account %d: %w", row.ID, err)
	}
	return account, nil
}

func accountsOf(rows []dbsqlc.AccountDetail, err error) ([]*Account, error) {
	if err != nil {
		return nil, fmt.Errorf("read accounts: %w", err)
	}
	accounts := make([]*Account, len(rows))
	for i, row := range rows {
		if accounts[i], err = accountOf(row); err != nil {
			return nil, err
		}
	}
	return accounts, nil
}

func noAccount(email string) error {
	return &fault.Error{Code: fault.NotFound, Field: "email", Message: fmt.Sprintf("No account has the email %q.", email)}
}

func conflict(field, format string, args ...any) error {
	return &fault.Error{Code: fault.Conflict, Field: field, Message: fmt.Sprintf(format, args...)}
}

func foldEmail(email string) string { return storable(strings.ToLower(strings.TrimSpace(email))) }

// storable replaces what PostgreSQL's text cannot hold, so that looking it up finds nothing instead of failing.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
}

func checkEmail(email string) error {
	if address, err := mail.ParseAddress(email); err != nil || address.Address != email || len(email) > maxEmailLength {
		return fault.Invalid("email", "Give an email address alone, like name@example.org.")
	}
	return nil
}

func checkText(field, text string) error {
	if !utf8.ValidString(text) || utf8.RuneCountInString(text) > maxTextLength || strings.ContainsFunc(text, unicode.IsControl) {
		return fault.Invalid(field, "The %s must be one line of at most %d characters.", field, maxTextLength)
	}
	return nil
}
