package app

import (
	"context"
	"path/filepath"

	"github.com/gias-register/gias/db/sealed"
	"github.com/gias-register/gias/workflow/seal"
)

// KeysConfig holds the settings for encrypting private values.
type KeysConfig struct {
	EncryptionKeys []string `name:"encryption-keys" placeholder:"KEY" help:"Keys for governors' private values, newest first, each 32 bytes in base64. The embedded database makes its own."`
	LostKeys       []string `name:"lost-keys" placeholder:"ID" help:"The IDs of keys that are lost for good. gias then runs without them, and withholds the values that they encrypted."`
}

// KeyFile holds the keys if gias makes them itself, and is otherwise empty.
func (c *Config) KeyFile() seal.KeyFile {
	if c.DatabaseURL != "" || len(c.EncryptionKeys) > 0 {
		return ""
	}
	return seal.KeyFile(filepath.Join(c.Folder(), "encryption.key"))
}

func (c *Config) readKeys() ([]string, error) {
	if file := c.KeyFile(); file != "" {
		return file.Read()
	}
	return c.EncryptionKeys, nil
}

func (c *Config) keyring(keys []string) (*seal.Keyring, error) {
	ring, err := seal.NewKeyring(keys...)
	if err == nil {
		ring.GiveUp(c.LostKeys...)
	}
	return ring, err
}

func (a *App) openKeys(ctx context.Context) error {
	keys, err := a.Config.readKeys()
	if err != nil {
		return err
	}
	if a.Keyring, err = a.Config.keyring(keys); err != nil || len(keys) > 0 || a.Config.KeyFile() == "" {
		return err
	}
	// A new key would hide that the old one has gone.
	needed, err := sealed.KeyIDs(ctx, a.Pool)
	if err != nil || len(a.Keyring.Missing(needed)) > 0 {
		return err
	}
	if keys, err = a.Config.KeyFile().Create(); err == nil {
		a.Keyring, err = a.Config.keyring(keys)
	}
	return err
}

// CheckKeys returns a fault if the register holds private values that this process has no key for.
// Whatever may read or store one calls it first.
func (a *App) CheckKeys(ctx context.Context) error {
	needed, err := sealed.KeyIDs(ctx, a.Pool)
	if err != nil {
		return err
	}
	remedy := "Add it to GIAS_ENCRYPTION_KEYS."
	if file := a.Config.KeyFile(); file != "" {
		remedy = "Put it back in " + string(file) + ": gias backup writes a copy beside each backup."
	}
	return a.Keyring.Require(needed, remedy)
}
