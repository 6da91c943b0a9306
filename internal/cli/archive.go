package cli

import (
	"context"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
)

type archiveCommand struct {
	Activity archiveActivityCommand `cmd:"" help:"Copy one user's activity to the archive, and delete nothing."`
}

type archiveActivityCommand struct {
	Email string `required:"" help:"The account's email."`
}

func (c *archiveActivityCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		copied, err := a.Archive.CopyActivity(auth.WithViewer(ctx, auth.Operator()), c.Email)
		if err == nil {
			s.printf("Entries copied to the archive: %d.\n", copied)
		}
		return err
	})
}
