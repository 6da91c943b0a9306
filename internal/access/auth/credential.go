package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	kindToken    = "TOKEN"
	kindSession  = "SESSION"
	kindLink     = "LINK"
	kindPassword = "PASSWORD"

	// secretPrefix lets scanners recognise a secret that has leaked.
	secretPrefix = "gias_"
	hintLength   = 4
)

var everyKind = []string{kindToken, kindSession, kindLink, kindPassword}

// ErrBadCredentials does not say which of its causes holds, as that would help someone who guesses.
var ErrBadCredentials = fault.New(fault.Unauthenticated,
	"The credentials are wrong, expired or revoked, or their account is disabled.")

// digest needs no salt or stretching, because secrets are random and too long to guess.
func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func issue(ctx context.Context, tx pgx.Tx, accountID int64, kind, label string, lifetime time.Duration) (dbsqlc.Credential, string, error) {
	secret := secretPrefix + rand.Text()
	row, err := dbsqlc.New(tx).CredentialCreate(ctx, dbsqlc.CredentialCreateParams{
		AccountID: accountID, Kind: kind, Hash: digest(secret), Label: label,
		Hint: secret[len(secret)-hintLength:], LifetimeSeconds: lifetime.Seconds(),
	})
	if err != nil {
		return row, "", fmt.Errorf("store a credential: %w", err)
	}
	return row, secret, nil
}

// authenticate returns the viewer whom a live credential of an enabled account proves, or ErrBadCredentials.
func authenticate(ctx context.Context, conn dbsqlc.DBTX, kind string, hash []byte) (Viewer, error) {
	queries := dbsqlc.New(conn)
	row, err := queries.CredentialViewer(ctx, dbsqlc.CredentialViewerParams{Hash: hash, Kind: kind})
	if errors.Is(err, pgx.ErrNoRows) {
		return Viewer{}, ErrBadCredentials
	}
	if err != nil {
		return Viewer{}, fmt.Errorf("check a credential: %w", err)
	}
	if !row.UsedLately {
		if err := queries.CredentialNoteUse(ctx, row.CredentialID); err != nil {
			return Viewer{}, fmt.Errorf("note the use of a credential: %w", err)
		}
	}
	account, err := accountOf(row.AccountDetail)
	if err == nil {
		err = confine(ctx, account)
	}
	if err != nil {
		return Viewer{}, err
	}
	return Viewer{Account: account, CredentialID: row.CredentialID}, nil
}

func revokeAll(ctx context.Context, tx pgx.Tx, accountID int64, kinds ...string) error {
	err := dbsqlc.New(tx).CredentialsRevokeKinds(ctx, dbsqlc.CredentialsRevokeKindsParams{AccountID: accountID, Kinds: kinds})
	if err != nil {
		return fmt.Errorf("revoke credentials: %w", err)
	}
	return nil
}
