package auth

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// Day is the unit in which tokens' lifetimes are given.
const Day = 24 * time.Hour

// Days returns a lifetime that no count can overflow into a valid one.
func Days(n int) time.Duration { return time.Duration(min(max(n, -1), 100_000)) * Day }

// Hours is like Days.
func Hours(n int) time.Duration { return time.Duration(min(max(n, -1), 100_000)) * time.Hour }

const (
	maxTokenLifetime = 3650 * Day
	maxOverlap       = 90 * Day
	maxLiveTokens    = 50
)

// Token describes a bearer token, or a password that a partner brought from the old service.
type Token struct {
	ID         int64
	Label      string
	Hint       string
	IsPassword bool
	CreatedAt  time.Time
	ExpiresAt  time.Time
	RevokedAt  *time.Time
	LastUsedAt *time.Time
}

// IsActive reports whether the token is neither revoked nor expired.
func (t Token) IsActive() bool { return t.RevokedAt == nil && time.Now().Before(t.ExpiresAt) }

// IssuedToken is a new token with its secret, which cannot be read again.
type IssuedToken struct {
	Token
	Secret string
}

func tokenOf(row dbsqlc.Credential) Token {
	return Token{
		ID: row.ID, Label: row.Label, Hint: row.Hint, IsPassword: row.Kind == kindPassword,
		CreatedAt: row.CreatedAt, ExpiresAt: row.ExpiresAt, RevokedAt: row.RevokedAt, LastUsedAt: row.LastUsedAt,
	}
}

// AuthenticateToken returns the viewer whom a bearer token proves, or ErrBadCredentials.
func (s *Service) AuthenticateToken(ctx context.Context, secret string) (Viewer, error) {
	return authenticate(ctx, s.pool, kindToken, digest(secret))
}

// CreateToken issues a token. It is for the account's owner and its managers.
func (s *Service) CreateToken(ctx context.Context, email, label string, lifetime time.Duration) (issued IssuedToken, err error) {
	if err := requireOwnEmailOrStaff(ctx, email); err != nil {
		return issued, err
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		account, err := lockAccount(ctx, tx, email)
		if err != nil {
			return err
		}
		if err := RequireOwnerOrManager(ctx, account); err != nil {
			return err
		}
		issued, err = createToken(ctx, tx, account, label, lifetime)
		return err
	})
	return issued, err
}

func createToken(ctx context.Context, tx pgx.Tx, account *Account, label string, lifetime time.Duration) (IssuedToken, error) {
	if _, err := enabledViewer(account); err != nil {
		return IssuedToken{}, err
	}
	if lifetime <= 0 || lifetime > maxTokenLifetime {
		return IssuedToken{}, fault.Invalid("days", "A token lasts between 1 and %d days.", maxTokenLifetime/Day)
	}
	if err := checkText("label", label); err != nil {
		return IssuedToken{}, err
	}
	live, err := dbsqlc.New(tx).CredentialsLive(ctx, dbsqlc.CredentialsLiveParams{AccountID: account.ID, Kind: kindToken})
	if err != nil {
		return IssuedToken{}, fmt.Errorf("count an account's tokens: %w", err)
	}
	if len(live) >= maxLiveTokens {
		return IssuedToken{}, fault.New(fault.LimitExceeded, "An account can have %d active tokens. Revoke one first.", maxLiveTokens)
	}
	row, secret, err := issue(ctx, tx, account.ID, kindToken, label, lifetime)
	if err != nil {
		return IssuedToken{}, err
	}
	return IssuedToken{Token: tokenOf(row), Secret: secret}, Log(ctx, tx, "token.create", account.Email, fmt.Sprint("token ", row.ID))
}

// Tokens returns an account's latest 200 tokens, newest first. Who may is as for CreateToken.
func (s *Service) Tokens(ctx context.Context, account *Account) ([]Token, error) {
	if err := RequireOwnerOrManager(ctx, account); err != nil {
		return nil, err
	}
	rows, err := s.queries.CredentialsOfAccount(ctx, account.ID)
	if err != nil {
		return nil, fmt.Errorf("read an account's tokens: %w", err)
	}
	tokens := make([]Token, len(rows))
	for i, row := range rows {
		tokens[i] = tokenOf(row)
	}
	return tokens, nil
}

// RevokeToken ends a token at once. Who may is as for CreateToken.
func (s *Service) RevokeToken(ctx context.Context, id int64) (token Token, err error) {
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		var account *Account
		if token, account, err = managedToken(ctx, tx, id); err != nil {
			return err
		}
		revoked, err := dbsqlc.New(tx).CredentialRevoke(ctx, id)
		if err != nil || revoked == 0 {
			return err
		}
		token.RevokedAt = new(time.Now())
		return Log(ctx, tx, "token.revoke", account.Email, fmt.Sprint("token ", id))
	})
	return token, err
}

// RotateToken issues a token with the same label and lifetime as an active one, which then lasts at most the overlap.
// Who may is as for CreateToken.
func (s *Service) RotateToken(ctx context.Context, id int64, overlap time.Duration) (issued IssuedToken, err error) {
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		old, account, err := managedToken(ctx, tx, id)
		switch {
		case err != nil:
			return err
		case overlap < 0 || overlap > maxOverlap:
			return fault.Invalid("overlapHours", "An overlap lasts between 0 and %d hours.", maxOverlap/time.Hour)
		case !old.IsActive():
			return fault.New(fault.Conflict, "Token %d has expired or was revoked. Create a new one.", id)
		}
		lifetime := old.ExpiresAt.Sub(old.CreatedAt)
		if issued, err = createToken(ctx, tx, account, old.Label, lifetime); err != nil {
			return err
		}
		if err := dbsqlc.New(tx).CredentialShorten(ctx, dbsqlc.CredentialShortenParams{ID: id, Seconds: overlap.Seconds()}); err != nil {
			return fmt.Errorf("shorten a token's life: %w", err)
		}
		return Log(ctx, tx, "token.rotate", account.Email, fmt.Sprintf("token %d replaces %d within %s", issued.ID, id, overlap))
	})
	return issued, err
}

// managedToken treats a token that the viewer may not manage as one that does not exist.
func managedToken(ctx context.Context, tx pgx.Tx, id int64) (Token, *Account, error) {
	if _, err := RequireSignIn(ctx); err != nil {
		return Token{}, nil, err
	}
	unknown := fault.New(fault.NotFound, "There is no token %d that you may manage.", id)
	row, err := dbsqlc.New(tx).CredentialByID(ctx, id)
	if errors.Is(err, pgx.ErrNoRows) || row.Kind == kindSession || row.Kind == kindLink {
		return Token{}, nil, unknown
	}
	if err != nil {
		return Token{}, nil, fmt.Errorf("read a token: %w", err)
	}
	account, err := accountByID(ctx, tx, row.AccountID)
	if err != nil {
		return Token{}, nil, err
	}
	if RequireOwnerOrManager(ctx, account) != nil {
		return Token{}, nil, unknown
	}
	return tokenOf(row), account, nil
}
