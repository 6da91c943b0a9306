package auth

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/crypto/bcrypt"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// maxPasswordBytes is as much as bcrypt reads.
const maxPasswordBytes = 72

// CarryOver gives an account the user name and the password that it had in the old service. Either may be empty,
// which leaves it as it is. One that would displace another gives a Conflict fault, unless replace is set.
// The password works only in REST and SOAP. Who may is as for Grant.
func (s *Service) CarryOver(ctx context.Context, email, userName, password string, replace bool) (*Account, error) {
	userName = strings.TrimSpace(userName)
	return s.change(ctx, email, func(tx pgx.Tx, account *Account) error {
		if !replace {
			if err := s.checkVacant(ctx, tx, account, userName, password); err != nil {
				return err
			}
		}
		if userName != "" {
			if err := setUserName(ctx, tx, account, userName); err != nil {
				return err
			}
		}
		if password != "" {
			return setPassword(ctx, tx, account, password)
		}
		return nil
	})
}

// checkVacant refuses a user name or a password in place of one that the account's programs may be using.
func (s *Service) checkVacant(ctx context.Context, tx pgx.Tx, account *Account, userName, password string) error {
	if userName != "" && account.UserName != account.Email && !strings.EqualFold(userName, account.UserName) {
		return conflict("userName", "%s already has the user name %q. To change it, ask to replace it.", account.Email, account.UserName)
	}
	live, err := dbsqlc.New(tx).CredentialsLive(ctx, dbsqlc.CredentialsLiveParams{AccountID: account.ID, Kind: kindPassword})
	if err != nil {
		return fmt.Errorf("read a password: %w", err)
	}
	if password != "" && len(live) > 0 && !s.matches(live[0].Hash, password) {
		return conflict("password", "%s already has another password. To change it, ask to replace it.", account.Email)
	}
	return nil
}

func setUserName(ctx context.Context, tx pgx.Tx, account *Account, name string) error {
	if err := checkText("userName", name); err != nil {
		return err
	}
	if strings.Contains(name, ":") {
		return fault.Invalid("userName", "Basic authentication cannot send a user name that holds a colon.")
	}
	if err := dbsqlc.New(tx).AccountSetUserName(ctx, dbsqlc.AccountSetUserNameParams{ID: account.ID, UserName: &name}); err != nil {
		return nameTaken(err, "userName", name)
	}
	return Log(ctx, tx, "account.set-user-name", account.Email, name)
}

func setPassword(ctx context.Context, tx pgx.Tx, account *Account, password string) error {
	if _, err := enabledViewer(account); err != nil {
		return err
	}
	if len(password) > maxPasswordBytes {
		return fault.Invalid("password", "A password can have at most %d bytes.", maxPasswordBytes)
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	if err != nil {
		return fmt.Errorf("hash a password: %w", err)
	}
	if err := revokeAll(ctx, tx, account.ID, kindPassword); err != nil {
		return err
	}
	_, err = dbsqlc.New(tx).CredentialCreate(ctx, dbsqlc.CredentialCreateParams{
		AccountID: account.ID, Kind: kindPassword, Hash: hash, Label: "Carried over", LifetimeSeconds: maxTokenLifetime.Seconds(),
	})
	if err != nil {
		return fmt.Errorf("store a password: %w", err)
	}
	return Log(ctx, tx, "account.set-password", account.Email, "")
}

// AuthenticatePassword returns the viewer whom a user name proves, with one of its tokens or its carried-over
// password, or ErrBadCredentials.
func (s *Service) AuthenticatePassword(ctx context.Context, userName, password string) (Viewer, error) {
	if viewer, err := s.AuthenticateToken(ctx, password); !errors.Is(err, ErrBadCredentials) {
		if err == nil && !strings.EqualFold(viewer.Account.UserName, userName) {
			return Viewer{}, ErrBadCredentials
		}
		return viewer, err
	}
	hash, err := s.queries.CredentialPassword(ctx, storable(userName))
	if errors.Is(err, pgx.ErrNoRows) {
		return Viewer{}, ErrBadCredentials
	}
	if err != nil {
		return Viewer{}, fmt.Errorf("read a password: %w", err)
	}
	if !s.matches(hash, password) {
		return Viewer{}, ErrBadCredentials
	}
	return authenticate(ctx, s.pool, kindPassword, hash)
}

// matches remembers each right password's digest, as partners send theirs with every call and bcrypt is slow.
func (s *Service) matches(hash []byte, password string) bool {
	salted := digest(string(hash) + password)
	if known, ok := s.passwords.Load(string(hash)); ok && subtle.ConstantTimeCompare(known.([]byte), salted) == 1 {
		return true
	}
	if len(password) > maxPasswordBytes || bcrypt.CompareHashAndPassword(hash, []byte(password)) != nil {
		return false
	}
	s.passwords.Store(string(hash), salted)
	return true
}
