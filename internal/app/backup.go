package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gias-register/gias/db/backup"
	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/workflow/seal"
)

func keyBeside(backup string) seal.KeyFile { return seal.KeyFile(backup + ".key") }

// Backup writes the databases to a file. It migrates nothing, so it can be the first step of an upgrade.
// If gias made the key, it returns the copy that it wrote beside the backup.
func Backup(ctx context.Context, config Config, path string) (copied seal.KeyFile, err error) {
	err = withDatabases(ctx, config, func(databases backup.Databases) error { return backup.Write(ctx, path, databases) })
	if err != nil || config.KeyFile() == "" {
		return "", err
	}
	keys, err := config.readKeys()
	if err != nil || len(keys) == 0 {
		return "", err
	}
	return keyBeside(path), keyBeside(path).Add(keys)
}

// Restoration is what to restore.
type Restoration struct {
	Path string
	// Key is by default the file beside the backup, if there is one.
	Key     seal.KeyFile
	Replace bool
}

// Restored is what a restore did.
type Restored struct {
	Clock revisions.Clock
	// Key is the file that the backup's keys came from, if they are not in the settings.
	Key seal.KeyFile
}

// Restore loads a backup, and migrates it if an earlier release wrote it. If gias makes its own key, it takes on the backup's.
func Restore(ctx context.Context, config Config, what Restoration) (restored Restored, err error) {
	file, err := backup.Open(what.Path)
	if err != nil {
		return restored, err
	}
	defer file.Close()
	keyFile := cmp.Or(what.Key, keyBeside(what.Path))
	brought, broughtErr := keyFile.Read()
	held, heldErr := config.readKeys()
	own, ownErr := config.keyring(held)
	if err := cmp.Or(broughtErr, heldErr, ownErr); err != nil {
		return restored, err
	}
	all, err := config.keyring(slices.Concat(held, brought))
	if err != nil {
		return restored, err
	}
	acceptKeys := func(needed []string) error {
		remedy := "Nothing was restored. Put the key at " + string(keyBeside(what.Path)) + ", name its file with --key, or add it to GIAS_ENCRYPTION_KEYS."
		if err := all.Require(needed, remedy); err != nil {
			return err
		}
		if len(own.Missing(needed)) > 0 {
			restored.Key = keyFile
		}
		if config.KeyFile() == "" || len(brought) == 0 {
			return nil
		}
		return config.KeyFile().Add(brought)
	}

	err = withDatabases(ctx, config, func(databases backup.Databases) error {
		replaced, err := file.Restore(ctx, databases, backup.Options{Replace: what.Replace, AcceptKeys: acceptKeys})
		if err == nil {
			restored.Clock, err = Recovered(ctx, config, replaced)
		}
		return err
	})
	return restored, err
}

// Recovered tells the register that its database has gone back, from a revision no lower than reached.
func Recovered(ctx context.Context, config Config, reached int) (revisions.Clock, error) {
	a, err := Open(ctx, config)
	if err != nil {
		return revisions.Clock{}, err
	}
	clock, err := revisions.Skip(ctx, a.Pool, reached)
	return clock, errors.Join(err, a.Close())
}

func withDatabases(ctx context.Context, config Config, work func(backup.Databases) error) (err error) {
	databases := backup.Databases{Register: config.DatabaseURL, Archive: config.ArchiveDatabaseURL}
	if databases.Register != "" {
		return work(databases)
	}
	server, err := embedded.Start(ctx, config.Folder())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	databases.Register = server.URL(embedded.Database)
	if databases.Archive == "" {
		if databases.Archive, err = server.EnsureDatabase(ctx, embedded.ArchiveDatabase); err != nil {
			return err
		}
	}
	return work(databases)
}
