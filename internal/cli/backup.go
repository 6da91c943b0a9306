package cli

import (
	"context"

	"github.com/gias-register/gias/internal/app"
)

type backupCommand struct {
	File string `arg:"" type:"path" help:"The file to write, such as register.zip."`
}

func (c *backupCommand) Run(ctx context.Context, s *session) error {
	if err := app.Backup(ctx, s.config, c.File); err != nil {
		return err
	}
	s.printf("Wrote %s. It holds private data, but none of the keys in gias's settings: keep those too.\n", c.File)
	return nil
}

type restoreCommand struct {
	File    string `arg:"" type:"existingfile" help:"A file that gias backup wrote."`
	Replace bool   `env:"-" help:"Discard what the database holds. Without this, it must be empty."`
}

func (c *restoreCommand) Run(ctx context.Context, s *session) error {
	revision, err := app.Restore(ctx, s.config, c.File, c.Replace)
	if err != nil {
		return err
	}
	s.printf("Restored the register at revision %d.\n", revision)
	return nil
}
