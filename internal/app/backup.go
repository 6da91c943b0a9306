package app

import (
	"context"
	"errors"

	"github.com/gias-register/gias/db/backup"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/embedded"
)

// Backup writes the databases to a file. It migrates nothing, so it can be the first step of an upgrade.
func Backup(ctx context.Context, config Config, path string) error {
	return withDatabases(ctx, config, func(databases backup.Databases) error { return backup.Write(ctx, path, databases) })
}

// Restore loads a backup, migrates it if an earlier release wrote it, and returns its revision.
func Restore(ctx context.Context, config Config, path string, replace bool) (revision int, err error) {
	file, err := backup.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()

	err = withDatabases(ctx, config, func(databases backup.Databases) error {
		if err := file.Restore(ctx, databases, replace); err != nil {
			return err
		}
		a, err := Open(ctx, config)
		if err != nil {
			return err
		}
		latest, err := dbsqlc.New(a.Pool).RevisionGet(ctx)
		revision = int(latest.Revision)
		return errors.Join(err, a.Close())
	})
	return revision, err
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
