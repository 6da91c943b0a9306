package backup

import (
	"context"
	"errors"
	"io"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	emptyDatabase = `begin;
set local client_min_messages = warning;
select format('drop schema %I cascade', nspname) from pg_namespace
where nspname !~ '^pg_' and nspname <> 'information_schema' and pg_has_role(nspowner, 'usage') \gexec
create schema if not exists public;
`
	// Whatever opens the register next then skips the revisions that it has lost. The first release's backups lack the column.
	markAsMoved = `alter table public.revision_counter add column if not exists home text;
update public.revision_counter set home = 'a backup';
`
)

// Restore loads the backup, and returns the revision of the register that it replaced, if any.
// Each database is restored in one transaction, so a failure leaves it as it was.
// A database that holds tables is refused, unless replace is set.
func (f *File) Restore(ctx context.Context, into Databases, replace bool) (replaced int, err error) {
	register, err := target(ctx, into.Register, replace)
	if err != nil {
		return 0, err
	}
	if f.has(archiveEntry) {
		if into.Archive == "" {
			return 0, fault.New(fault.BadInput, "the backup holds an archive: set ARCHIVE_DATABASE_URL to the database for it")
		}
		archive, err := target(ctx, into.Archive, replace)
		if err != nil {
			return 0, err
		}
		if err := f.load(ctx, archive, archiveEntry, ""); err != nil {
			return 0, err
		}
	}
	return register.revision, f.load(ctx, register, registerEntry, markAsMoved)
}

func target(ctx context.Context, url string, replace bool) (*server, error) {
	server, err := connect(ctx, url)
	if err == nil && server.hasTables && !replace {
		return nil, fault.New(fault.Conflict, "the database %s is not empty: --replace discards all that it holds", server.database)
	}
	return server, err
}

// load goes through psql because pg_restore cannot add statements of ours to its transaction.
func (f *File) load(ctx context.Context, into *server, entry, lastly string) error {
	dump, err := f.archive.Open(entry)
	if err != nil {
		return err
	}
	defer dump.Close()

	script, writer := io.Pipe()
	unpacked := make(chan error, 1)
	go func() {
		defer writer.Close()
		// A write fails only once psql has, and psql says why.
		_, _ = io.WriteString(writer, emptyDatabase)
		err := into.run(ctx, dump, writer, "pg_restore", "--no-owner", "--no-privileges", "--no-comments", "--file=-")
		if err == nil {
			_, _ = io.WriteString(writer, lastly+"commit;\nanalyze;\n")
		}
		unpacked <- err
	}()

	err = into.run(ctx, script, nil, "psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--dbname", into.address)
	_ = script.Close()
	return errors.Join(err, <-unpacked)
}
