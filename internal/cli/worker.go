package cli

import (
	"context"
	"net"

	"github.com/gias-register/gias/internal/app"
)

type workerCommand struct {
	MetricsAddr string `placeholder:"HOST:PORT" help:"Where to serve /metrics and /healthz. Without it, the worker listens nowhere."`
}

func (c *workerCommand) Run(ctx context.Context, s *session) error {
	return s.withKeys(ctx, func(a *app.App) error {
		if err := a.StartWorkers(ctx); err != nil {
			return err
		}
		s.printf("gias is working jobs\n")
		if c.MetricsAddr == "" {
			<-ctx.Done()
			return nil
		}
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.MetricsAddr)
		if err != nil {
			return err
		}
		return a.Probes().Serve(ctx, listener, 0)
	})
}
