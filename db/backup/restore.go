package backup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/sealed"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// A node that starts meanwhile waits, as it would for a migration.
	emptyDatabase = `\o /dev/null
begin;
set local client_min_messages = warning;
` + db.LockMigrations + `;
select format('drop schema %I cascade', nspname) from pg_namespace
where nspname !~ '^pg_' and nspname <> 'information_schema' and pg_has_role(nspowner, 'usage') \gexec
create schema if not exists public;
`
	// Whatever opens the register next then skips the revisions that it has lost. The first release's backups lack the column.
	markAsMoved = `set local search_path = public;
alter table revision_counter add column if not exists home text;
update revision_counter set home = 'a backup';
`
)

// Options say what a restore may do.
type Options struct {
	// Replace allows a database that holds tables, so long as nothing is using it.
	Replace bool
	// AcceptKeys hears the IDs of the keys that the backup's values need. Its error abandons the restore.
	AcceptKeys func(ids []string) error
}

// Restore loads the backup, and returns the highest revision of the register that it replaced, if any.
// Each database is restored in one transaction, so a failure leaves it as it was.
func (f *File) Restore(ctx context.Context, into Databases, options Options) (replaced int, err error) {
	register, err := target(ctx, into.Register, options.Replace)
	if err != nil {
		return 0, err
	}
	var archive *server
	if f.has(archiveEntry) {
		if into.Archive == "" {
			return 0, fault.New(fault.BadInput, "the backup holds an archive: set ARCHIVE_DATABASE_URL to the database for it")
		}
		if archive, err = target(ctx, into.Archive, options.Replace); err != nil {
			return 0, err
		}
	}
	return register.revision, f.load(ctx, register, registerEntry, func(ask asker) error {
		ids, err := ask(markAsMoved + sealed.KeyIDsQuery())
		if err != nil {
			return err
		}
		if err := options.AcceptKeys(strings.Fields(ids)); err != nil || archive == nil {
			return err
		}
		return f.load(ctx, archive, archiveEntry, func(asker) error { return nil })
	})
}

func target(ctx context.Context, url string, replace bool) (*server, error) {
	server, err := connect(ctx, url)
	switch {
	case err != nil || !server.hasTables:
		return server, err
	case !replace:
		return nil, fault.New(fault.Conflict, "the database %s is not empty: --replace discards all that it holds", server.database)
	default:
		return server, server.requireUnused(ctx)
	}
}

// asker runs statements, of which only the last selects anything, and returns its one line.
type asker func(statements string) (string, error)

// load goes through psql because pg_restore cannot add statements of ours to its transaction.
func (f *File) load(ctx context.Context, into *server, entry string, beforeCommit func(asker) error) error {
	dump, err := f.archive.Open(entry)
	if err != nil {
		return err
	}
	defer dump.Close()
	// A pipe of the system's, as exec would wait on any other even after psql had failed.
	stdin, script, err := os.Pipe()
	if err != nil {
		return err
	}
	answers, stdout := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		err := into.run(ctx, stdin, stdout, "psql", "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1", "--dbname", into.address)
		ended <- errors.Join(err, stdin.Close(), stdout.Close())
	}()

	// A write fails only once psql has, and psql says why.
	_, _ = io.WriteString(script, emptyDatabase)
	err = into.run(ctx, dump, script, "pg_restore", "--no-owner", "--no-privileges", "--no-comments", "--file=-")
	if err == nil {
		err = beforeCommit(func(statements string) (string, error) {
			_, _ = io.WriteString(script, "\\o\n"+statements+";\n")
			line, err := bufio.NewReader(answers).ReadString('\n')
			if err != nil {
				return "", fmt.Errorf("inspect the backup: %w", err)
			}
			return line, nil
		})
	}
	if err == nil {
		_, _ = io.WriteString(script, "commit;\nanalyze;\n")
	}
	return errors.Join(script.Close(), answers.Close(), <-ended, err)
}
