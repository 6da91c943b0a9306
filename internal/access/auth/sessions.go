package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// SessionLifetime is a working day, with room to spare.
	SessionLifetime = 12 * time.Hour
	// LinkLifetime is how long a one-time sign-in link waits to be used.
	LinkLifetime = time.Hour
)

// Identity is a person for whom the OpenID Connect provider vouches.
type Identity struct {
	Issuer, Subject string
	Email, Name     string
	// FirstScope, if set, is asked about a person who has no account. If it gives a scope, they get one with it.
	FirstScope func(context.Context) (*Scope, error)
}

// AuthenticateSession returns the viewer whom a session's secret proves, or ErrBadCredentials.
func (s *Service) AuthenticateSession(ctx context.Context, secret string) (Viewer, error) {
	return authenticate(ctx, s.pool, kindSession, digest(secret))
}

// CreateLink returns the secret of a one-time sign-in link. Who may is as for Grant.
func (s *Service) CreateLink(ctx context.Context, email string) (secret string, err error) {
	_, err = s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if _, err := enabledViewer(account); err != nil {
			return err
		}
		if _, secret, err = issue(ctx, tx, account.ID, kindLink, "", LinkLifetime); err != nil {
			return err
		}
		return Log(ctx, tx, "link.create", account.Email, "")
	})
	return secret, err
}

// SignInByLink uses up a link, and returns the secret of a new session, or ErrBadCredentials.
func (s *Service) SignInByLink(ctx context.Context, link string) (session string, err error) {
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		viewer, err := authenticate(ctx, tx, kindLink, digest(link))
		if err != nil {
			return err
		}
		used, err := dbsqlc.New(tx).CredentialRevoke(ctx, viewer.CredentialID)
		if err != nil {
			return fmt.Errorf("use up a link: %w", err)
		}
		if used == 0 {
			return ErrBadCredentials
		}
		session, err = openSession(ctx, tx, viewer.Account, "one-time link")
		return err
	})
	return session, err
}

// SignInByProvider returns the secret of a new session for the identity's account.
// A person who has no account, or a disabled one, gets a Forbidden fault, and the refusal is logged.
func (s *Service) SignInByProvider(ctx context.Context, identity Identity) (session string, err error) {
	identity.Email = foldEmail(identity.Email)
	if checkText("name", identity.Name) != nil {
		identity.Name = ""
	}
	signIn := func(tx pgx.Tx) error {
		account, err := bindIdentity(ctx, tx, identity)
		if err == nil {
			session, err = openSession(ctx, tx, account, identity.Issuer)
		}
		return err
	}
	err = db.InTx(ctx, s.pool, signIn)
	if errors.Is(err, errNoAccount) && identity.FirstScope != nil {
		if err = s.enrol(ctx, identity); err == nil {
			err = db.InTx(ctx, s.pool, signIn)
		}
	}
	if fault.CodeOf(err) == fault.Forbidden {
		return "", errors.Join(err, Log(ctx, s.pool, "session.refuse", identity.Email, err.Error()))
	}
	return session, err
}

func (s *Service) enrol(ctx context.Context, identity Identity) error {
	scope, err := identity.FirstScope(ctx)
	if err != nil || scope == nil {
		return cmp.Or[error](err, errNoAccount)
	}
	first := grant{email: identity.Email, name: identity.Name, scope: *scope, onlyNew: true, fromProvider: true}
	_, err = s.give(WithViewer(ctx, System()), first)
	if fault.CodeOf(err) == fault.BadInput {
		return fault.New(fault.Forbidden, "No account could be made for you. %v", err)
	}
	return err
}

var errNoAccount = fault.New(fault.Forbidden, "You have no account in this register. Ask its back office for one.")

// bindIdentity ties an account to the first identity that signs in with its email,
// so that someone who is later given the same address does not inherit the account.
func bindIdentity(ctx context.Context, tx pgx.Tx, identity Identity) (*Account, error) {
	queries, key := dbsqlc.New(tx), storable(identity.Issuer+" "+identity.Subject)
	row, err := queries.AccountForProvider(ctx, dbsqlc.AccountForProviderParams{Identity: key, Email: identity.Email})
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil, errNoAccount
	case err != nil:
		return nil, fmt.Errorf("find an identity's account: %w", err)
	case row.DisabledAt != nil:
		return nil, fault.New(fault.Forbidden, "Your account is disabled.")
	case row.ProviderIdentity != nil && *row.ProviderIdentity != key:
		return nil, fault.New(fault.Forbidden, "The account with your email belongs to another sign-in. Ask back office to reset it.")
	}
	if err := queries.AccountBindProvider(ctx, dbsqlc.AccountBindProviderParams{ID: row.ID, Identity: key, Name: identity.Name}); err != nil {
		return nil, fmt.Errorf("bind an identity: %w", err)
	}
	return accountByID(ctx, tx, row.ID)
}

func openSession(ctx context.Context, tx pgx.Tx, account *Account, means string) (string, error) {
	queries := dbsqlc.New(tx)
	if err := queries.AccountNoteSignIn(ctx, account.ID); err != nil {
		return "", fmt.Errorf("note a sign-in: %w", err)
	}
	if err := queries.CredentialsPruneSessions(ctx, account.ID); err != nil {
		return "", fmt.Errorf("remove old sessions: %w", err)
	}
	_, secret, err := issue(ctx, tx, account.ID, kindSession, "", SessionLifetime)
	if err != nil {
		return "", err
	}
	return secret, Log(WithViewer(ctx, account.Viewer()), tx, "session.sign-in", account.Email, means)
}

// SignOut ends a session. One that has ended already is no error.
func (s *Service) SignOut(ctx context.Context, secret string) error {
	return db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		viewer, err := authenticate(ctx, tx, kindSession, digest(secret))
		if errors.Is(err, ErrBadCredentials) {
			return nil
		}
		if err != nil {
			return err
		}
		if _, err := dbsqlc.New(tx).CredentialRevoke(ctx, viewer.CredentialID); err != nil {
			return fmt.Errorf("end a session: %w", err)
		}
		return Log(WithViewer(ctx, viewer), tx, "session.sign-out", viewer.Actor(), "")
	})
}
