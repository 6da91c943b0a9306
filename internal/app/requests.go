package app

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// KeyFile holds the embedded database's key when no setting gives one.
func (c *Config) KeyFile() string { return filepath.Join(c.Folder(), "encryption.key") }

// RequestsConfig holds the settings for change requests.
type RequestsConfig struct {
	EncryptionKeys []string      `name:"encryption-keys" placeholder:"KEY" help:"Keys for governors' private values, newest first, each 32 bytes in base64. The embedded database makes its own."`
	URNRange       request.Range `name:"urn-range" default:"900000-999999" help:"Where new establishments' URNs come from."`
	UIDRange       request.Range `name:"uid-range" default:"900000-999999" help:"Where new groups' UIDs come from."`
	GIDRange       request.Range `name:"gid-range" default:"900000000-999999999" help:"Where new governors' GIDs come from."`
	DecisionDays   int           `default:"7" help:"Days from a request's submission until its decision is due."`
}

func (a *App) openRequests(context.Context) (err error) {
	keys := a.Config.EncryptionKeys
	if len(keys) == 0 && a.Embedded != nil {
		key, err := seal.KeyFile(a.Config.KeyFile())
		if err != nil {
			return fmt.Errorf("read the encryption key: %w", err)
		}
		keys = []string{key}
	}
	if a.Keyring, err = seal.NewKeyring(keys...); err != nil {
		return err
	}
	a.Requests = request.NewService(request.Config{
		Pool: a.Pool, Writer: a.Writer, Keyring: a.Keyring, Mailer: a.Mailer,
		URNs: a.Config.URNRange, UIDs: a.Config.UIDRange, GIDs: a.Config.GIDRange, DecisionDays: a.Config.DecisionDays,
	})
	jobs.AddDaily(a.Queue, a.Writer, a.Requests)
	jobs.AddDigest(a.Queue, a.Requests, a.Mailer)
	return nil
}
