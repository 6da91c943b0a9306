package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/store"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/jobs"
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
		Storage: storage, Jobs: a.Queue, Requests: a.Requests,
		Index: a.Published.IndexAt, Postcodes: geography.Directory{DB: a.Pool}, Mailer: a.Mailer,
		Retention: time.Duration(days) * 24 * time.Hour, Now: a.Config.Now,
	})
	jobs.AddExtracts(a.Queue, a.Extracts)
	return nil
}
