package cli

import (
	"context"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/app"
)

type backupCommand struct {
	File string `arg:"" type:"path" help:"The file to write, such as register.zip."`
}

func (c *backupCommand) Run(ctx context.Context, s *session) error {
	if err := app.Backup(ctx, s.config, c.File); err != nil {
		return err
	}
	s.printf("Wrote %s, which holds private data.\nGovernors' private values are encrypted, so also keep %s.\n", c.File, keysOf(s.config))
	return nil
}

type restoreCommand struct {
	File    string `arg:"" type:"existingfile" help:"A file that gias backup wrote."`
	Replace bool   `env:"-" help:"Discard what the database holds. Without this, it must be empty."`
}

func (c *restoreCommand) Run(ctx context.Context, s *session) error {
	clock, err := app.Restore(ctx, s.config, c.File, c.Replace)
	if err != nil {
		return err
	}
	s.printf("Restored the register at revision %d.\n", clock.Latest)
	s.printSkip(clock)
	s.printf("Governors' private values open only if %s is as it was at the backup.\n", keysOf(s.config))
	return nil
}

type recoveredCommand struct {
	Reached int `env:"-" placeholder:"REVISION" help:"The highest revision that the register is known to have had."`
}

func (c *recoveredCommand) Run(ctx context.Context, s *session) error {
	clock, err := app.Recovered(ctx, s.config, c.Reached)
	if err == nil {
		s.printf("The register is at revision %d.\n", clock.Latest)
		s.printSkip(clock)
	}
	return err
}

func (s *session) printSkip(clock revisions.Clock) {
	s.printf("Its next will be %d. Whoever holds one in between is told to start again from a full read.\n", clock.Next())
}

func keysOf(config app.Config) string {
	if config.DatabaseURL == "" && len(config.EncryptionKeys) == 0 {
		return config.KeyFile()
	}
	return "GIAS_ENCRYPTION_KEYS"
}
