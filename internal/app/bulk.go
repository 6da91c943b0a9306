package app

import (
	"context"
	"time"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/admin"
	"github.com/gias-register/gias/workflow/archive"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/notice"
	"github.com/gias-register/gias/workflow/quality"
)

// ArchiveConfig holds the archive's settings, besides its address.
type ArchiveConfig struct {
	ArchiveWait time.Duration `default:"5m" help:"How long the archive's database may take to wake."`
}

// Stewardship holds the services that stewards use beside change requests.
type Stewardship struct {
	Office  *desk.Office
	History *history.Service
	Admin   *admin.Service
	Notices *notice.Service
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
	a.Bulk = bulk.NewService(bulk.Config{
		Pool: a.Pool, Writer: a.Writer, Office: a.Office, Requests: a.Requests, Queue: a.Queue, Mailer: a.Mailer, Archive: a.Archive,
	})
	a.Quality = quality.NewService(a.Pool, a.Writer, a.Office, a.Mailer)
	jobs.AddBulkUpdate(a.Queue, a.Bulk)
	jobs.AddArchive(a.Queue, a.Archive)
	jobs.AddReminders(a.Queue, a.Quality, a.Mailer)
	return nil
}

func (a *App) locateArchive(ctx context.Context) (string, error) {
	if url := a.Config.ArchiveDatabaseURL; url != "" {
		return url, nil
	}
	return a.Embedded.EnsureDatabase(ctx, embedded.ArchiveDatabase)
}
