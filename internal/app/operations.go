package app

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

// standbyPollEvery is short because a standby passes on no notifications.
const standbyPollEvery = 100 * time.Millisecond

// sharedPaths are the beginnings of the addresses that other sites' scripts may read.
var sharedPaths = []string{graphQLPath, "/schema.graphql", "/edubase/", "/extracts/", "/reconcile"}

// OperationsConfig holds the settings for running gias as a service.
type OperationsConfig struct {
	ReadDatabaseURL string       `name:"read-database-url" env:"READ_DATABASE_URL" help:"A PostgreSQL read replica, for public reads."`
	RateLimit       edge.Rate    `default:"500" help:"Requests a second from one client, or off."`
	TrustedProxies  edge.Proxies `placeholder:"NETWORKS" help:"The addresses or networks, separated by commas, whose X-Forwarded-For is believed."`

	LogLevel  slog.Level `default:"info" help:"The least that is logged: debug, info, warn or error."`
	LogFormat string     `default:"text" enum:"text,json" help:"The form of the log: text or json."`
	AccessLog Switch     `default:"off" help:"Whether to log every request, and not only failed and slow ones."`
	Collector string     `name:"otlp-endpoint" env:"OTEL_EXPORTER_OTLP_ENDPOINT" placeholder:"URL" help:"An OTLP/HTTP collector, to which traces are sent."`

	// Limits replaces the default limits.
	Limits edge.Limits `kong:"-"`
}

// Logger returns the logger that the settings describe.
func (c *OperationsConfig) Logger(w io.Writer) *slog.Logger {
	return telemetry.NewLogger(w, c.LogFormat == "json", c.LogLevel)
}

func (a *App) openTelemetry(ctx context.Context) (err error) {
	a.Telemetry, err = telemetry.New(ctx, telemetry.Config{
		Collector: a.Config.Collector, AccessLog: a.Config.AccessLog.On,
		Client: func(r *http.Request) string { return a.Config.TrustedProxies.Client(r).String() },
	})
	if err == nil {
		a.onClose(a.Telemetry.Close)
	}
	return err
}

func (a *App) openPool(ctx context.Context, name, url string) (*pgxpool.Pool, error) {
	tracers := slices.Concat(a.Config.Tracers, a.Telemetry.SQL(), []pgx.QueryTracer{operation.Tracer{}, &edge.DatabaseShare{}})
	pool, err := db.Options{Name: a.heart.Name, Standby: url == a.Config.ReadDatabaseURL, Tracers: tracers}.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	a.onClose(func() error { pool.Close(); return nil })
	a.Telemetry.WatchPool(name, pool)
	return pool, nil
}

// openPublished gives public reads a pool of their own, even on the primary, so that writers who are
// waiting for the revision lock cannot starve them.
func (a *App) openPublished(ctx context.Context, redis *cache.Redis) error {
	config := published.Config{
		Redis: redis, Memory: max(a.Config.CacheMB, 1) << 20, PollEvery: a.Config.PollEvery, PollOnly: a.Config.PollOnly,
		PastDays: max(a.Config.PastDays, 1), ClientOf: edge.LimitedClient, Now: a.Config.Now,
	}
	if a.Config.ReadDatabaseURL != "" {
		config.PollOnly, config.PollEvery = true, min(config.PollEvery, standbyPollEvery)
	}
	var err error
	if config.Pool, err = a.openPool(ctx, "read", cmp.Or(a.Config.ReadDatabaseURL, a.Pool.Config().ConnString())); err != nil {
		return err
	}
	a.reads, a.Published = config.Pool, published.New(config)
	return nil
}

func (a *App) observeGraphQL(server *graph.Server) {
	server.Use(a.Telemetry.GraphQL())
	a.Telemetry.WatchCache("response", &server.Tally)
	a.Telemetry.WatchQueries(server.Queries.Compiled.Load, server.Queries.Declined.Load)
}

// behindEdge puts the limits, the probes and the metrics in front of the routes, which mux names.
func (a *App) behindEdge(mux *http.ServeMux, routes http.Handler) *edge.Edge {
	if a.Published.Ready() {
		a.Telemetry.WatchCache("memory", &a.Published.Tallies.Memory)
		a.Telemetry.WatchCache("redis", &a.Published.Tallies.Redis)
		a.Telemetry.Gauge("gias_served_revision", "The revision that this node answers from.",
			func() float64 { return float64(a.Published.Revision()) })
		a.Telemetry.Gauge("gias_stale_seconds", "How long this node has been out of touch with the database.",
			func() float64 { return a.Published.Staleness().Seconds() })
	}
	a.Telemetry.WatchDatabase(a.Pool)
	return edge.New(edge.Config{
		Limits: cmp.Or(a.Config.Limits, edge.DefaultLimits), Rate: a.Config.RateLimit, Proxies: a.Config.TrustedProxies,
		Shared: sharedPaths, Telemetry: a.Telemetry, Staleness: a.Published.Staleness, WriteTrouble: a.heart.Trouble,
		Route: func(r *http.Request) string {
			if r.URL.Path == graphQLPath {
				return graphQLPath
			}
			if r.Method == http.MethodConnect {
				return "none" // For these, the mux may give the client's own path as the pattern.
			}
			_, pattern := mux.Handler(r)
			return cmp.Or(pattern, "none")
		},
	}, routes)
}

// Probes returns a handler of /healthz, /readyz and /metrics alone, for a process that only works jobs.
func (a *App) Probes() *edge.Edge {
	none := http.NewServeMux()
	return a.behindEdge(none, none)
}
