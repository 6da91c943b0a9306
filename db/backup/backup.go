// Package backup copies the databases to one file, and back.
//
// The file is a zip of pg_dump's custom format, with an entry for each database, so PostgreSQL's own tools can read it.
package backup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	registerEntry = "register.dump"
	archiveEntry  = "archive.dump"
)

// Databases holds the addresses of what is backed up or restored. Archive may be empty.
type Databases struct {
	Register, Archive string
}

// Write saves the databases while they are in use. The file appears only once it is whole, and is its owner's alone.
func Write(ctx context.Context, path string, from Databases) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.Conflict, "%s exists: name a new file for the backup", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".gias-backup-*")
	if err != nil {
		return fmt.Errorf("create the backup: %w", err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	archive := zip.NewWriter(draft)
	// Rows are archived before they leave the register, so in this order a row on its way is in at least one dump.
	if err := dump(ctx, archive, registerEntry, from.Register); err != nil {
		return err
	}
	if from.Archive != "" {
		if err := dump(ctx, archive, archiveEntry, from.Archive); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), draft.Sync()); err != nil {
		return fmt.Errorf("finish the backup: %w", err)
	}
	return os.Rename(draft.Name(), path)
}

func dump(ctx context.Context, archive *zip.Writer, entry, url string) error {
	server, err := connect(ctx, url)
	switch {
	case err != nil:
		return err
	case !server.hasTables && entry == registerEntry:
		return fault.New(fault.NotFound, "there is no register here to back up: check DATABASE_URL and GIAS_DATA_DIR")
	case !server.hasTables:
		return nil
	}
	// pg_dump compresses what it writes.
	out, err := archive.CreateHeader(&zip.FileHeader{Name: entry, Method: zip.Store, Modified: time.Now()})
	if err != nil {
		return err
	}
	return server.run(ctx, nil, out, "pg_dump", "--format=custom", "--compress=1", "--dbname", server.address)
}

// File is a backup that has been read through and found whole.
type File struct {
	archive *zip.ReadCloser
}

// Open checks a backup, so that a damaged one is refused before any database is touched.
func Open(path string) (*File, error) {
	archive, err := zip.OpenReader(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	}
	if err != nil {
		return nil, fault.New(fault.BadInput, "%s is not a gias backup, or has been cut short", path)
	}
	file := &File{archive: archive}
	if !file.has(registerEntry) {
		return nil, errors.Join(fault.New(fault.BadInput, "%s is not a gias backup: it has no %s", path, registerEntry), file.Close())
	}
	for _, entry := range archive.File {
		if err := readThrough(entry); err != nil {
			return nil, errors.Join(fault.New(fault.BadInput, "%s is damaged: %s: %v", path, entry.Name, err), file.Close())
		}
	}
	return file, nil
}

func (f *File) Close() error { return f.archive.Close() }

func (f *File) has(entry string) bool {
	_, err := fs.Stat(f.archive, entry)
	return err == nil
}

func readThrough(entry *zip.File) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(io.Discard, content)
	return err
}
