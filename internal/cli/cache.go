package cli

import (
	"context"

	"github.com/gias-register/gias/internal/app"
)

type cacheCommand struct {
	Clear cacheClearCommand `cmd:"" help:"Empty memory on every node, and delete this register's keys from Redis."`
}

type cacheClearCommand struct{}

func (cacheClearCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		deleted, err := a.Published.ClearCaches(ctx)
		if err == nil {
			s.printf("Told every node to empty its memory, and deleted %d keys from Redis.\n", deleted)
		}
		return err
	})
}
