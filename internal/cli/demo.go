package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gias-register/gias/frontend/tour"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli/demo"
)

const demoYears = 10

type demoCommand struct {
	Server serveCommand `embed:""`

	Seed  uint64  `default:"1" env:"GIAS_DEMO_SEED" help:"The same seed invents the same register."`
	Scale float64 `default:"0.1" env:"GIAS_DEMO_SCALE" help:"The register's size, where 1 is that of the real one."`
	Years *uint8  `env:"GIAS_DEMO_YEARS" help:"Years of history to invent. The default is 10, or none with --write."`
	Write string  `type:"path" placeholder:"FOLDER" env:"GIAS_DEMO_WRITE" help:"Only write the register to a folder, as official files."`
}

func (c *demoCommand) Run(ctx context.Context, s *session) error {
	if c.Write != "" {
		return c.write(c.Write, time.Now(), 0)
	}
	// Invented records must never reach a real register, whatever the settings say.
	s.config.DatabaseURL, s.config.DownloadURL, s.config.DataDir = "", "", filepath.Clean(s.config.Folder())+"-demo"
	s.config.ReadDatabaseURL, s.config.ArchiveDatabaseURL = "", ""
	clock := new(tour.Clock)
	clock.GoBack(tour.FirstDay)
	s.config.Now, s.config.Personas = clock.Now, tour.Personas
	return s.withKeys(ctx, func(a *app.App) error {
		c.Server.prepare = func() error { return a.PrepareTour(ctx, clock) }
		if err := c.fill(ctx, s, a); err != nil {
			return err
		}
		s.printf("This register is invented. Delete %s to start again.\nFor the real one: make run DATA=folder-of-official-files\n", s.config.DataDir)
		return c.Server.serve(ctx, s, a)
	})
}

func (c *demoCommand) write(dir string, today time.Time, years uint8) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return demo.WriteYears(dir, demo.Options{Seed: c.Seed, Scale: c.Scale, Today: today}, int(*cmp.Or(c.Years, &years)))
}

// fill invents the register, unless an earlier run has.
func (c *demoCommand) fill(ctx context.Context, s *session, a *app.App) error {
	// Governors come with the last date, so a register that has none was interrupted.
	var isWhole bool
	if err := a.Pool.QueryRow(ctx, "select exists (select from governor)").Scan(&isWhole); err != nil || isWhole {
		return err
	}
	dir, err := os.MkdirTemp("", "gias-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := c.write(dir, a.Writer.Now(), demoYears); err != nil {
		return err
	}
	if err := (&importCommand{Paths: []string{dir}}).loadHistory(ctx, s, a); err != nil {
		return fmt.Errorf("%w\nDelete %s to start the demo again", err, s.config.DataDir)
	}
	return nil
}
