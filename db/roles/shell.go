package roles

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/embedded"
)

// Shell returns psql, ready to run on the pool's database, read-only and with the public views on its path. If it is
// confined it can read nothing else, which takes a database user that may create roles.
//
// That keeps its user from slips. It keeps nothing secret from them, as they have the database's address.
func Shell(ctx context.Context, pool *pgxpool.Pool, args ...string) (cmd *exec.Cmd, isConfined bool, err error) {
	installed := embedded.Find(ctx, "psql")
	if len(installed) == 0 {
		return nil, false, errors.New("psql is not installed: it comes with PostgreSQL's client programs")
	}
	options := fmt.Sprintf("-c default_transaction_read_only=on -c search_path=%s,%s", Sharing, Provider)
	role, err := ensureViewer(ctx, pool)
	const notAllowed = "42501"
	if refusal, ok := errors.AsType[*pgconn.PgError](err); err == nil {
		options += " -c role=" + role
	} else if !ok || refusal.Code != notAllowed {
		return nil, false, fmt.Errorf("prepare the role that reads the public views: %w", err)
	}
	config := pool.Config().ConnConfig
	cmd = exec.CommandContext(ctx, installed[0].Path, append(args, "--dbname", db.ForLibpq(config.ConnString(), options))...)
	cmd.Env = append(os.Environ(), "PGPASSWORD="+config.Password)
	return cmd, err == nil, nil
}

// ensureViewer returns a role that the pool's user can take, and that has every public view. Nobody can log in as it.
func ensureViewer(ctx context.Context, pool *pgxpool.Pool) (role string, err error) {
	err = db.InTx(ctx, pool, func(tx pgx.Tx) error {
		var exists bool
		// Roles belong to the whole server, where other users may have registers of their own.
		err := tx.QueryRow(ctx, `
			select name, exists (select from pg_roles where rolname = name)
			from concat('gias_viewer_', (select oid from pg_roles where rolname = current_user)) name,
				pg_advisory_xact_lock(hashtextextended('gias.viewer', 0))`).Scan(&role, &exists)
		if err != nil {
			return err
		}
		if !exists {
			if _, err := tx.Exec(ctx, fmt.Sprintf("create role %[1]s nologin; grant %[1]s to current_user", role)); err != nil {
				return err
			}
		}
		var lacking *string
		err = tx.QueryRow(ctx, `
			select string_agg(view, ', ') from pg_views, format('%I.%I', schemaname, viewname) view
			where (schemaname = $2 and viewname like 'vw\_%\_public' or schemaname = $3 and viewname like $4)
				and not has_table_privilege($1::name, view, 'select')`, role, Sharing, Provider, readable[Provider]).Scan(&lacking)
		if err != nil || lacking == nil {
			return err
		}
		_, err = tx.Exec(ctx, fmt.Sprintf("grant usage on schema %s, %s to %[3]s; grant select on %[4]s to %[3]s", Sharing, Provider, role, *lacking))
		return err
	})
	return role, err
}
