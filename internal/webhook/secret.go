package webhook

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/seal"
)

const (
	secretPrefix = "whsec_"
	maxOverlap   = 90 * auth.Day
)

// secretField is what the keyring knows a secret as, so that no other sealed value opens in its place.
var secretField = &register.Field{Name: "webhookSecret", Sealed: true}

// RotateSecret returns a new secret. During the overlap, each message is signed with the old one as well.
func (s *Service) RotateSecret(ctx context.Context, id int64, overlap time.Duration) (w *Webhook, secret string, err error) {
	w, err = s.change(ctx, id, "rotate", func(_ pgx.Tx, w *Webhook) (err error) {
		if overlap < 0 || overlap > maxOverlap {
			return fault.Invalid("overlapHours", "The overlap must be between 0 and %d hours.", maxOverlap/time.Hour)
		}
		w.oldSecret, w.OldSecretUntil = "", nil
		if overlap > 0 {
			w.oldSecret, w.OldSecretUntil = w.secret, new(s.config.Now().Add(overlap))
		}
		secret, err = s.renewSecret(w)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return w, secret, nil
}

func (s *Service) renewSecret(w *Webhook) (secret string, err error) {
	secret = secretPrefix + seal.NewKey()
	w.secret, err = s.seal(secret)
	return secret, err
}

// seal leaves a secret as it is in a register that has no key.
func (s *Service) seal(secret string) (string, error) {
	if !s.config.Keyring.CanSeal() {
		return secret, nil
	}
	return s.config.Keyring.Seal(secretField, secret)
}

func (s *Service) open(stored string) (string, error) {
	if strings.HasPrefix(stored, secretPrefix) {
		return stored, nil
	}
	return s.config.Keyring.Open(secretField, stored)
}

var errSecretLost = errors.New("The register no longer has the key to this webhook's secret. Rotate the secret.")

// sign returns the signatures of a message, as its header lists them.
func (s *Service) sign(w *Webhook, m message, at time.Time) (string, error) {
	signature, err := s.signWith(w.secret, m, at)
	if err != nil {
		return "", errSecretLost
	}
	if w.OldSecretUntil != nil && s.config.Now().Before(*w.OldSecretUntil) {
		// An old secret that is lost must not spoil the rotation that replaced it.
		if old, err := s.signWith(w.oldSecret, m, at); err == nil {
			signature += " " + old
		}
	}
	return signature, nil
}

func (s *Service) signWith(stored string, m message, at time.Time) (string, error) {
	secret, err := s.open(stored)
	if err != nil {
		return "", err
	}
	signer, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return "", err
	}
	return signer.Sign(m.id, at, m.body)
}

// Reseal encrypts every secret under the newest key, and returns how many that changed.
func (s *Service) Reseal(ctx context.Context) (total int, err error) {
	ids, err := dbsqlc.New(s.config.Pool).WebhookListIDs(ctx)
	if err != nil {
		return 0, fmt.Errorf("list webhooks: %w", err)
	}
	for _, id := range ids {
		err := db.InTx(ctx, s.config.Pool, func(tx pgx.Tx) error {
			w, err := webhookOf(dbsqlc.New(tx).WebhookLock(ctx, id))
			if err != nil {
				return err
			}
			for _, stored := range []*string{&w.secret, &w.oldSecret} {
				// One whose key has gone stays as it is, until its owner rotates it.
				secret, lost := s.open(*stored)
				if lost != nil || secret == "" || strings.HasPrefix(*stored, s.config.Keyring.Prefix()) {
					continue
				}
				if *stored, err = s.seal(secret); err != nil {
					return err
				}
				total++
			}
			return w.save(ctx, tx)
		})
		if err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return total, err
		}
	}
	return total, nil
}
