package app

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/store"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/reseal"
)

// ExtractsConfig holds the settings for extracts and exports.
type ExtractsConfig struct {
	ExtractStorage       string `placeholder:"FOLDER|URL" help:"Where extracts are kept: a folder, azblob://container or s3://bucket. By default, extracts/ in the data folder."`
	ExtractRetentionDays int    `default:"14" help:"Days for which an extract's file is kept once there is a newer one."`
}

func (a *App) openExtracts(context.Context) error {
	const longestRetentionDays = 36_500
	days := a.Config.ExtractRetentionDays
	if days < 1 || days > longestRetentionDays {
		return fault.New(fault.BadInput, "--extract-retention-days must be between 1 and %d", longestRetentionDays)
	}
	storage, err := store.Open(cmp.Or(a.Config.ExtractStorage, filepath.Join(a.Config.Folder(), "extracts")))
	if err != nil {
		return fmt.Errorf("open the storage for extracts: %w", err)
	}
	a.Extracts = extract.NewService(a.Pool, extract.Config{
		Storage: storage, Jobs: a.Queue, History: a.History, Keyring: a.Keyring,
		Index: a.Published.IndexAt, Postcodes: geography.Directory{DB: a.Pool}, Mailer: a.Mailer,
		Published: a.Published.Snapshot, Door: extract.Door{Client: edge.LimitedClient, AllowFileTime: edge.AllowFileTime},
		Retention: time.Duration(days) * 24 * time.Hour, Now: a.Config.Now,
	})
	jobs.AddExtracts(a.Queue, a.Extracts)
	jobs.AddReseal(a.Queue, reseal.Service{Writer: a.Writer, Keyring: a.Keyring}.Reseal, a.Extracts.Reseal, a.Webhooks.Reseal)
	return nil
}

// checkExtracts keeps a restored register from listing files that it lacks until its first sweep.
// A node serves all the same while storage is down.
func (a *App) checkExtracts(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if err := a.Extracts.CheckStorage(ctx); err != nil {
		slog.WarnContext(ctx, "checking the stored extracts", "error", err)
	}
}
