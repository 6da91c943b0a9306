// Package app wires the services together. It holds no rules of its own.
package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/db/heartbeat"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/serve/telemetry"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/recovery"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// App is one process's services.
type App struct {
	Config    Config
	Telemetry *telemetry.Telemetry
	// Embedded is nil when DATABASE_URL names the database.
	Embedded *embedded.Server
	Pool     *pgxpool.Pool
	Queue    *queue.Queue
	Writer   *workflow.Writer
	// Published has read nothing until its first Sync, which commands that serve no reads never pay for.
	Published *published.Register
	Auth      *auth.Service
	SignIn    *signin.Handler
	// Mailer is nil, and queues nothing, until GOV.UK Notify is configured.
	Mailer   *notify.Mailer
	Keyring  *seal.Keyring
	Requests *request.Service
	Inbound
	Extracts *extract.Service
	Webhooks *webhook.Service
	Stewardship

	Meter      *quota.Meter
	Operations *persisted.Registry

	heart *heartbeat.Heart
	redis *cache.Redis
	// reads is the pool for the public register, which may be on a read replica.
	reads *pgxpool.Pool
	feed  *feed.Feed
	// inProcess runs GraphQL operations, once Handler has been called.
	inProcess api.Client
	closers   []func() error
}

// Open connects to the database, migrates it and builds the services. It starts no background work.
func Open(ctx context.Context, config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	a := &App{Config: config, heart: heartbeat.New()}
	// Each step may use what the earlier ones have built.
	for _, step := range []func(context.Context) error{
		a.openTelemetry,
		a.openDatabase,
		a.openKeys,
		a.openRegister,
		a.openAccounts,
		a.openRequests,
		a.openBulk,
		a.openInbound,
		a.openWebhooks,
		a.openExtracts,
		a.openPartners,
	} {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, a.Close())
		}
	}
	return a, nil
}

// Close releases everything, last opened first.
func (a *App) Close() error {
	var errs []error
	for _, release := range slices.Backward(a.closers) {
		errs = append(errs, release())
	}
	a.closers = nil
	return errors.Join(errs...)
}

func (a *App) onClose(release func() error) { a.closers = append(a.closers, release) }

func (a *App) openDatabase(ctx context.Context) (err error) {
	url := a.Config.DatabaseURL
	if url == "" {
		if a.Embedded, err = embedded.Start(ctx, a.Config.Folder()); err != nil {
			return err
		}
		a.onClose(a.Embedded.Close)
		url = a.Embedded.URL(embedded.Database)
	}
	if a.Pool, err = a.openPool(ctx, "main", url); err != nil {
		return err
	}
	a.inBackground(ctx, func(ctx context.Context) { a.heart.Run(ctx, a.Pool) })
	if err := db.Migrate(ctx, a.Pool); err != nil {
		return err
	}
	return revisions.Settle(ctx, a.Pool)
}

func (a *App) openRegister(ctx context.Context) error {
	redis, err := cache.OpenRedis(a.Config.RedisURL)
	if err != nil {
		return err
	}
	a.redis = redis
	a.onClose(redis.Close)
	if err := a.openPublished(ctx, redis); err != nil {
		return err
	}
	a.feed = feed.New(a.reads, a.Published)
	if a.Queue, err = queue.New(a.Pool, queue.Config{
		PollOnly: a.Config.PollOnly, MaxShare: a.Config.OverwriteLimit / 100, Now: a.Config.Now, Middleware: a.Telemetry.Jobs(),
	}); err != nil {
		return err
	}
	a.Writer = workflow.NewWriter(workflow.Config{Pool: a.Pool, Now: a.Config.Now, EnqueuePublish: jobs.AddPublish(a.Queue, a.Pool)})
	jobs.AddImport(a.Queue, a.Writer)
	jobs.AddImportLatest(a.Queue, a.Writer, a.Config.DownloadURL)
	jobs.AddRefresh(a.Queue, a.Pool)
	jobs.AddClearCaches(a.Queue, a.Published)
	return recovery.Apply(ctx, a.Pool, a.Writer)
}

// StartWorkers works jobs and follows schedules until the app is closed.
func (a *App) StartWorkers(ctx context.Context) error {
	a.onClose(func() error { a.Queue.Stop(); return nil })
	return a.Queue.Start(context.WithoutCancel(ctx))
}
