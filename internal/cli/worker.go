package cli

import (
	"context"

	"github.com/gias-register/gias/internal/app"
)

type workerCommand struct{}

func (workerCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		if err := a.StartWorkers(ctx); err != nil {
			return err
		}
		s.printf("gias is working jobs\n")
		<-ctx.Done()
		return nil
	})
}
