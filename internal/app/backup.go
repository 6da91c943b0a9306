package app

import (
	"context"
	"errors"

	"github.com/gias-register/gias/db/backup"
	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/db/revisions"
)

// Backup writes the databases to a file. It migrates nothing, so it can be the first step of an upgrade.
func Backup(ctx context.Context, config Config, path string) error {
	return withDatabases(ctx, config, func(databases backup.Databases) error { return backup.Write(ctx, path, databases) })
}

// Restore loads a backup, migrates it if an earlier release wrote it, and returns its clock.
func Restore(ctx context.Context, config Config, path string, replace bool) (clock revisions.Clock, err error) {
	file, err := backup.Open(path)
	if err != nil {
		return clock, err
	}
	defer file.Close()

	err = withDatabases(ctx, config, func(databases backup.Databases) error {
		replaced, err := file.Restore(ctx, databases, replace)
		if err == nil {
			clock, err = Recovered(ctx, config, replaced)
		}
		return err
	})
	return clock, err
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
