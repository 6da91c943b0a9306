package backup

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/internal/base/fault"
)

// leavingTime is how long the sessions of a process that has just stopped are given to end.
const leavingTime = 2 * time.Second

// server is a database as PostgreSQL's own programs reach it.
type server struct {
	url string
	// address is free of the password, which would show in the list of processes.
	address, password string
	database          string
	major             int
	hasTables         bool
	// revision is the highest that the database's register has given out or skipped, or zero if there is none to read.
	revision int
}

func connect(ctx context.Context, address string) (*server, error) {
	pool, err := db.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	defer pool.Close()

	s := &server{url: address, address: db.ForLibpq(address, ""), password: pool.Config().ConnConfig.Password}
	err = pool.QueryRow(ctx, `
		select current_database(), current_setting('server_version_num')::int / 10000,
			exists (select from pg_stat_user_tables)`).Scan(&s.database, &s.major, &s.hasTables)
	if err != nil {
		return nil, fmt.Errorf("inspect the database: %w", err)
	}
	// The second fails on the first release's register, and both may on a damaged one, which must still be replaceable.
	_ = pool.QueryRow(ctx, "select revision from revision_counter").Scan(&s.revision)
	_ = pool.QueryRow(ctx, "select greatest(revision, upper(skipped) - 1) from revision_counter").Scan(&s.revision)
	return s, nil
}

// requireUnused refuses a database that a node is connected to. The first release's sessions have no name, so
// all of this role's count.
func (s *server) requireUnused(ctx context.Context) error {
	pool, err := db.Open(ctx, s.url)
	if err != nil {
		return err
	}
	defer pool.Close()
	const others = `
		select coalesce(string_agg(distinct coalesce(nullif(application_name, ''), 'a session') || coalesce(' at ' || host(client_addr), ''), ', '), '')
		from pg_stat_activity
		where datname = current_database() and pid <> pg_backend_pid()
			and (usename = session_user and backend_type = 'client backend' or starts_with(application_name, $1))`
	var users string
	for began := time.Now(); time.Since(began) < leavingTime; time.Sleep(leavingTime / 20) {
		if err := pool.QueryRow(ctx, others, db.Application).Scan(&users); err != nil || users == "" {
			return err
		}
	}
	return fault.New(fault.Conflict, "the database %s is in use by %s: stop every node, and PgBouncer if there is one, before --replace", s.database, users)
}

// run runs the oldest installed version of a program that can work with the server.
// A newer one may write settings that the server does not know.
func (s *server) run(ctx context.Context, in io.Reader, out io.Writer, name string, args ...string) error {
	for _, program := range slices.Backward(embedded.Find(ctx, name)) {
		if program.Major < s.major {
			continue
		}
		var complaint bytes.Buffer
		cmd := exec.CommandContext(ctx, program.Path, args...)
		cmd.Env = append(os.Environ(), "PGPASSWORD="+s.password)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, &complaint
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("%s: %w\n%s", name, err, complaint.Bytes())
		}
		return nil
	}
	return fmt.Errorf("%s %d or later is not installed: it comes with PostgreSQL's client programs", name, s.major)
}
