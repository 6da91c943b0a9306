package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/embedded"
)

// bench holds what the cases share.
type bench struct {
	*options

	// scratch is removed at the end.
	scratch string
	// program is the gias binary, and files the register's folder.
	program, files string
	postgres       *embedded.Server
	register       *database
	sample         *sample
	// peer is nil if PostGraphile is left out.
	peer *server

	report  report
	closers []func() error
}

func (b *bench) onClose(release func() error) { b.closers = append(b.closers, release) }

func (b *bench) close() (err error) {
	for _, release := range slices.Backward(b.closers) {
		err = errors.Join(err, release())
	}
	return err
}

// home holds the programs and the databases.
func (b *bench) home() string { return cmp.Or(b.Keep, b.scratch) }

// prepare builds gias, loads the register, and starts the peer.
func (b *bench) prepare(ctx context.Context) (err error) {
	if b.scratch, err = os.MkdirTemp("", "gias-bench-"); err != nil {
		return err
	}
	b.onClose(func() error { return os.RemoveAll(b.scratch) })
	if b.postgres, err = embedded.Start(ctx, b.home()); err != nil {
		return err
	}
	b.onClose(b.postgres.Close)
	if err := b.build(ctx, b.home()); err != nil {
		return err
	}
	if b.files, err = b.Files(b.scratch); err != nil {
		return err
	}
	if b.register, err = b.openDatabase(ctx, embedded.Database); err != nil {
		return err
	}
	if err := b.loadOnce(ctx, b.register, "source"); err != nil {
		return err
	}
	if b.sample, err = b.drawSample(ctx, b.register); err != nil {
		return err
	}
	if err := b.describe(ctx); err != nil {
		return err
	}
	if b.Peer && (slices.Contains(b.Cases, "uncached") || slices.Contains(b.Cases, "mix")) {
		return b.startPeer(ctx)
	}
	return nil
}

func (b *bench) build(ctx context.Context, dir string) error {
	log.Print("building gias")
	b.program = filepath.Join(dir, "gias")
	args := []string{"build", "-o", b.program}
	if b.Profiles != "" {
		args = append(args, "-tags", "pprof")
	}
	if output, err := exec.CommandContext(ctx, "go", append(args, "github.com/gias-register/gias")...).CombinedOutput(); err != nil {
		return fmt.Errorf("build gias: %w\n%s", err, output)
	}
	return nil
}

// loadOnce marks a database once it is loaded, so that a kept one is never taken for another register.
func (b *bench) loadOnce(ctx context.Context, d *database, markName string) error {
	mark, source := filepath.Join(b.home(), markName), b.Source.String()
	if b.Data != "" {
		source = b.files
	}
	if kept, err := os.ReadFile(mark); err == nil {
		if string(kept) != source {
			return fmt.Errorf("%s holds another register (%s): delete it, or keep this one elsewhere", b.Keep, kept)
		}
		return nil
	}
	log.Print("importing ", source)
	if _, err := d.load(ctx, b.files); err != nil {
		return err
	}
	return os.WriteFile(mark, []byte(source), 0o600)
}

func (b *bench) describe(ctx context.Context) error {
	var version string
	var establishments, governors int
	err := b.register.pool.QueryRow(ctx, `select current_setting('server_version'),
		(select count(*) from gias_sharing.establishment_cache), (select count(*) from gias_sharing.staff_record_cache)`,
	).Scan(&version, &establishments, &governors)
	version, _, _ = strings.Cut(version, " ")
	b.report.note("Measured on %s (%s establishments, %s governors), with %d processors, %s/%s, %s and PostgreSQL %s.",
		b.Source, whole(establishments), whole(governors), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version(), version)
	b.report.note("Rounds: %d, of %v each, with %d clients, after %v of warm-up. Figures are medians, and ± is half the range.",
		b.Rounds, b.Duration, b.Clients, b.WarmUp)
	return err
}
