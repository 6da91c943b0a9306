package app

import (
	"context"
	"time"

	"github.com/gias-register/gias/internal/archive"
	"github.com/gias-register/gias/internal/postgres"
	"github.com/gias-register/gias/internal/quality"
	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/bulk"
)

// ArchiveConfig holds the archive's settings, besides its address.
type ArchiveConfig struct {
	ArchiveWait time.Duration `default:"5m" help:"How long the archive's database may take to wake."`
}

// Stewardship holds the services for stewards' large changes.
type Stewardship struct {
	Bulk    *bulk.Service
	Quality *quality.Service
	// Archive is nil if there is none.
	Archive *archive.Archive
}

func (a *App) openBulk(context.Context) error {
	if a.Config.ArchiveDatabaseURL != "" || a.Embedded != nil {
		a.Archive = archive.New(archive.Config{Register: a.Pool, Locate: a.locateArchive, Wait: a.Config.ArchiveWait, Now: a.Config.Now})
		a.onClose(a.Archive.Close)
	}
	a.Bulk = bulk.NewService(bulk.Config{Pool: a.Pool, Writer: a.Writer, Requests: a.Requests, Runner: a.Runner, Mailer: a.Mailer, Archive: a.Archive})
	a.Quality = quality.NewService(a.Pool, a.Writer, a.Requests, a.Mailer)
	jobs.AddBulkUpdate(a.Runner, a.Bulk)
	jobs.AddArchive(a.Runner, a.Archive)
	jobs.AddReminders(a.Runner, a.Quality, a.Mailer)
	return nil
}

func (a *App) locateArchive(ctx context.Context) (string, error) {
	if url := a.Config.ArchiveDatabaseURL; url != "" {
		return url, nil
	}
	return a.Embedded.EnsureDatabase(ctx, postgres.ArchiveDatabase)
}
