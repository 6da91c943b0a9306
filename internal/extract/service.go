// Package extract makes, verifies, publishes and serves files of the register: the standard downloads,
// extracts that people define, and exports on demand.
//
// A file is written to storage, read back and verified, and only then published. Nothing but a published
// file's record leads to its content, so no failure can expose part of one.
package extract

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/files/store"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/seal"
)

// The names of the jobs that call [Service.Generate] and [Service.WriteExport].
const (
	ExtractsJob = "extracts"
	ExportJob   = "export"
)

// DefaultRetention is how long a published file is kept once a newer one exists.
const DefaultRetention = 14 * 24 * time.Hour

// Config holds what a Service works with. Storage, Jobs, History, Keyring and Index are required.
type Config struct {
	Storage store.Store
	Jobs    *queue.Queue
	// History gives history and private values, as the field rules allow.
	History *history.Service
	// Keyring seals the keys of the files that are made as an account.
	Keyring *seal.Keyring
	// Index returns the search index of a published revision.
	Index func(ctx context.Context, revision int) (*search.Index, error)
	// Published and Door are needed only to serve downloads.
	Published func(context.Context) *published.Snapshot
	Door      Door
	// Postcodes places the postcode of a filter by distance.
	Postcodes search.Directory
	Mailer    *notify.Mailer
	Retention time.Duration
	Logger    *slog.Logger
	Now       func() time.Time
}

// Door is what downloads need of the server that they are requested through.
type Door struct {
	// Client names whoever is asking, or gives nothing if clients have no limits.
	Client func(context.Context) string
	// AllowFileTime lets a request take as long as making a file does.
	AllowFileTime func(context.Context)
}

// Service is the one way to extracts and exports. It checks the viewer in each context.
type Service struct {
	pool     *pgxpool.Pool
	queries  *dbsqlc.Queries
	config   Config
	onDemand onDemand
}

// NewService does not touch the database or storage.
func NewService(pool *pgxpool.Pool, config Config) *Service {
	config.Retention = cmp.Or(config.Retention, DefaultRetention)
	config.Logger = cmp.Or(config.Logger, slog.Default())
	if config.Now == nil {
		config.Now = time.Now
	}
	return &Service{pool: pool, queries: dbsqlc.New(pool), config: config, onDemand: newOnDemand()}
}
