package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
)

// database is one register in the bench's PostgreSQL, on which gias's commands run.
type database struct {
	bench *bench
	// program is the gias whose commands they are.
	program string
	url     string
	dataDir string
	pool    *pgxpool.Pool
}

func (b *bench) openDatabase(ctx context.Context, name string) (d *database, err error) {
	d = &database{bench: b, program: b.program, dataDir: filepath.Join(b.scratch, "data-"+name)}
	if d.url, err = b.postgres.EnsureDatabase(ctx, name); err != nil {
		return nil, err
	}
	if d.pool, err = db.Open(ctx, d.url); err != nil {
		return nil, err
	}
	b.onClose(func() error { d.pool.Close(); return nil })
	return d, nil
}

// emptyDatabase replaces any database of that name that a kept folder holds.
func (b *bench) emptyDatabase(ctx context.Context, name string) (*database, error) {
	if _, err := b.register.pool.Exec(ctx, "drop database if exists "+pgx.Identifier{name}.Sanitize()); err != nil {
		return nil, err
	}
	return b.openDatabase(ctx, name)
}

// command leaves out the caller's own settings for gias, which might name a real Redis or an outside service.
func (d *database) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, d.program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return strings.HasPrefix(name, "GIAS_") || strings.HasPrefix(name, "OTEL_") || strings.HasSuffix(name, "_URL")
	})
	cmd.Env = append(cmd.Env, "DATABASE_URL="+d.url, "GIAS_DATA_DIR="+d.dataDir, "GIAS_RATE_LIMIT=off")
	return cmd
}

// run runs a command to its end, and returns how long it took.
func (d *database) run(ctx context.Context, args ...string) (time.Duration, error) {
	const someRowsRefused = 3
	began := time.Now()
	output, err := d.command(ctx, args...).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != someRowsRefused) {
		return 0, fmt.Errorf("gias %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return time.Since(began), nil
}

// load imports files, and then does the tidying that PostgreSQL would otherwise do during a timed run.
func (d *database) load(ctx context.Context, files string) (time.Duration, error) {
	took, err := d.run(ctx, "import", files)
	for _, statement := range []string{"vacuum analyze", "checkpoint"} {
		if err == nil {
			_, err = d.pool.Exec(ctx, statement)
		}
	}
	return took, err
}

// uncachedNode starts a read node that keeps no responses.
func (d *database) uncachedNode(ctx context.Context) (*server, error) {
	return d.serve(ctx, "--no-workers", "--response-cache=off")
}

// defaultNode starts a node with workers, and lets them finish whatever was due.
func (d *database) defaultNode(ctx context.Context) (*server, error) {
	began := time.Now()
	node, err := d.serve(ctx)
	if err != nil {
		return nil, err
	}
	// A worker's first sweep takes a moment to queue anything.
	const settled = 2 * time.Second
	busyAt := time.Now()
	return node, poll(ctx, func() (bool, error) {
		var busy bool
		// A job that an earlier node was stopped in is left marked as running.
		err := d.pool.QueryRow(ctx,
			`select exists (select from river_job where state = 'available' or state = 'running' and attempted_at >= $1)`, began).Scan(&busy)
		if busy {
			busyAt = time.Now()
		}
		return time.Since(busyAt) > settled, err
	})
}

func (d *database) serve(ctx context.Context, flags ...string) (*server, error) {
	node := d.bench.newServer("gias")
	var err error
	if node.profileAddr, err = freeAddr(ctx); err != nil {
		return nil, err
	}
	return node, node.start(ctx, func(addr string) *exec.Cmd {
		cmd := d.command(ctx, append([]string{"serve", "--addr", addr}, flags...)...)
		cmd.Env = append(cmd.Env, "GIAS_PPROF_ADDR="+node.profileAddr)
		return cmd
	})
}
