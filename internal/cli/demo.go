package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/frontend/tour"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli/demo"
)

type demoCommand struct {
	Server serveCommand `embed:""`

	Seed  uint64  `default:"1" env:"GIAS_DEMO_SEED" help:"The same seed invents the same register."`
	Scale float64 `default:"0.1" env:"GIAS_DEMO_SCALE" help:"The register's size, where 1 is that of the real one."`
	Write string  `type:"path" placeholder:"FOLDER" env:"GIAS_DEMO_WRITE" help:"Only write the register to a folder, as official files."`
}

func (c *demoCommand) Run(ctx context.Context, s *session) error {
	if c.Write != "" {
		return c.write(c.Write)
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

func (c *demoCommand) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return demo.Write(dir, demo.Options{Seed: c.Seed, Scale: c.Scale})
}

// fill invents the register, unless an earlier run has.
func (c *demoCommand) fill(ctx context.Context, s *session, a *app.App) error {
	latest, err := dbsqlc.New(a.Pool).RevisionGet(ctx)
	if err != nil || latest.Revision > 0 {
		return err
	}
	dir, err := os.MkdirTemp("", "gias-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := c.write(dir); err != nil {
		return err
	}
	return (&importCommand{Paths: []string{dir}}).load(ctx, s, a)
}
