package cli

import (
	"context"
	"time"

	"github.com/gias-register/gias/internal/app"
)

type serveCommand struct {
	Addr        string        `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen."`
	PartnerAddr string        `placeholder:"HOST:PORT" help:"A listener of their own for partners, who then cannot use the first."`
	AdminAddr   string        `placeholder:"HOST:PORT" help:"A listener of their own for back office and ops, who then cannot use the first."`
	NoWorkers   bool          `help:"Work no jobs, as on a read node."`
	DrainDelay  time.Duration `default:"0s" help:"How long to go on serving, with /readyz failing, after being told to stop."`

	// prepare, if set, runs once queries can be answered and before anyone is let in.
	prepare func() error
}

func (c *serveCommand) Run(ctx context.Context, s *session) error {
	return s.withKeys(ctx, func(a *app.App) error { return c.serve(ctx, s, a) })
}

func (c *serveCommand) serve(ctx context.Context, s *session, a *app.App) error {
	isNode.Store(true)
	handler, err := a.Handler(ctx)
	if err == nil && c.prepare != nil {
		err = c.prepare()
	}
	if err != nil {
		return err
	}
	ports, err := c.listen(ctx)
	if err != nil {
		return err
	}
	defer ports.close()
	if !c.NoWorkers {
		if err := a.StartWorkers(ctx); err != nil {
			return err
		}
	}
	s.printf("gias is serving revision %d at http://%s\n  Try queries at http://%[2]s/graphiql\n  Send them to   http://%[2]s/graphql\n",
		a.Published.Revision(), ports[0].Addr())
	return ports.serve(ctx, s, handler, c.DrainDelay)
}
