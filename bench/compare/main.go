// Command compare measures gias beside PostGraphile and beside a bare HTTP handler, and prints the results
// as Markdown. Run it from the repository's root. docs/performance.md gives the method.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/gias-register/gias/bench/dataset"
)

type options struct {
	dataset.Source `embed:""`

	Cases     []string      `default:"uncached,mix,cached,release,copy,import,extracts,daily" enum:"uncached,mix,cached,release,copy,import,extracts,daily,tenfold" help:"What to measure, of: ${enum}."`
	Workloads []string      `default:"School,Trust,Browse,Find" enum:"School,Trust,Browse,Find" help:"The operations to send, of: ${enum}."`
	Duration  time.Duration `default:"5s" help:"The length of each run. Those with one client take a third of it."`
	Rounds    int           `default:"3" help:"How many runs each server gets."`
	WarmUp    time.Duration `default:"15s" help:"How long the peer, and gias in the mix, are under load before they are timed."`
	Clients   int           `default:"32" help:"How many connections make the load."`
	Variables int           `default:"5000" help:"The most sets of variables for an operation."`
	Peer      bool          `default:"true" negatable:"" help:"Whether to run PostGraphile."`
	Release   string        `placeholder:"TAG" help:"The tag or commit to run beside gias in the release case."`
	Profiles  string        `type:"path" placeholder:"FOLDER" help:"Write profiles of gias's processor time and allocations for each workload, from a further run."`
	Keep      string        `type:"path" placeholder:"FOLDER" help:"Keep the database here, and import only if it holds no register."`
}

func (o *options) Validate() error {
	if o.Rounds < 1 || o.Clients < 1 || o.Variables < 1 || o.Duration <= 0 {
		return errors.New("--rounds, --clients, --variables and --duration must be above zero")
	}
	return nil
}

func (o *options) Run(ctx context.Context) (err error) {
	b := &bench{options: o}
	defer func() { err = errors.Join(err, b.close()) }()
	if err := b.prepare(ctx); err != nil {
		return err
	}
	// What was measured is worth having even if a later case fails.
	defer b.report.print(os.Stdout)

	for _, c := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"uncached", b.uncached},
		{"mix", b.mix},
		{"cached", b.cached},
		{"release", b.beyondTheFour},
		{"copy", b.firstImport},
		{"import", b.duringImport},
		{"extracts", b.duringExtracts},
		{"daily", b.dailyExtracts},
		{"tenfold", b.tenfold},
	} {
		if slices.Contains(o.Cases, c.name) {
			if err := c.run(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func main() {
	log.SetFlags(log.Ltime)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var commands struct {
		Measure options     `cmd:"" default:"withargs" help:"Run the comparison."`
		Bare    bareCommand `cmd:"" hidden:""`
	}
	command := kong.Parse(&commands, kong.Name("compare"), kong.BindTo(ctx, (*context.Context)(nil)))
	err := command.Run()
	stop()
	command.FatalIfErrorf(err)
}
