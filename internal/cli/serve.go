package cli

import (
	"context"
	"fmt"
	"net"
	"time"

	"github.com/gias-register/gias/internal/app"
)

type serveCommand struct {
	Addr       string        `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen."`
	NoWorkers  bool          `help:"Work no jobs, as on a read node."`
	DrainDelay time.Duration `default:"0s" help:"How long to go on serving, with /readyz failing, after being told to stop."`

	// prepare, if set, runs once queries can be answered and before anyone is let in.
	prepare func() error
}

func (c *serveCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error { return c.serve(ctx, s, a) })
}

func (c *serveCommand) serve(ctx context.Context, s *session, a *app.App) error {
	handler, err := a.Handler(ctx)
	if err == nil && c.prepare != nil {
		err = c.prepare()
	}
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr or GIAS_ADDR", err)
	}
	defer listener.Close()
	if !c.NoWorkers {
		if err := a.StartWorkers(ctx); err != nil {
			return err
		}
	}
	s.printf("gias is serving revision %d at http://%s\n  Try queries at http://%[2]s/graphiql\n  Send them to   http://%[2]s/graphql\n",
		a.Replica.Revision(), listener.Addr())
	return handler.Serve(ctx, listener, c.DrainDelay)
}
