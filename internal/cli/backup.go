package cli

import (
	"context"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/workflow/seal"
)

type backupCommand struct {
	File string `arg:"" type:"path" help:"The file to write, such as register.zip."`
}

func (c *backupCommand) Run(ctx context.Context, s *session) error {
	key, err := app.Backup(ctx, s.config, c.File)
	if err != nil {
		return err
	}
	s.printf("Wrote %s, which holds private data.\n", c.File)
	switch {
	case key != "":
		s.printf("Wrote %s, the key to governors' private values. A restore needs both: store the two apart.\n", key)
	case s.config.KeyFile() != "":
		s.warnf("There is no key to copy at %s. A restore needs it, if the register holds governors' private values.\n", s.config.KeyFile())
	default:
		s.printf("A restore also needs GIAS_ENCRYPTION_KEYS, if the nodes have it: store the two apart.\n")
	}
	return nil
}

type restoreCommand struct {
	File    string `arg:"" type:"existingfile" help:"A file that gias backup wrote."`
	Key     string `env:"-" type:"existingfile" placeholder:"FILE" help:"The backup's key, if it is not beside it or in the settings."`
	Replace bool   `env:"-" help:"Discard what the database holds, once every node has stopped. Without this, it must be empty."`
}

func (c *restoreCommand) Run(ctx context.Context, s *session) error {
	restored, err := app.Restore(ctx, s.config, app.Restoration{Path: c.File, Key: seal.KeyFile(c.Key), Replace: c.Replace})
	if err != nil {
		return err
	}
	s.printf("Restored the register at revision %d.\n", restored.Clock.Latest)
	s.printSkip(restored.Clock)
	switch {
	case restored.Key == "":
	case s.config.KeyFile() != "":
		s.printf("Copied its key from %s to %s.\n", restored.Key, s.config.KeyFile())
	default:
		s.printf("No node will start until GIAS_ENCRYPTION_KEYS holds the key that is in %s.\n", restored.Key)
	}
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
