package app

import (
	"cmp"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/internal/webhook"
)

// Config holds the settings that every command shares. The tags make each a flag and an environment variable.
type Config struct {
	DatabaseURL        string `name:"database-url" env:"DATABASE_URL" help:"PostgreSQL's address. Without it, gias runs its own under the data folder."`
	ArchiveDatabaseURL string `name:"archive-database-url" env:"ARCHIVE_DATABASE_URL" help:"The archive's database. With the embedded PostgreSQL, the default is a second database in it."`
	RedisURL           string `name:"redis-url" env:"REDIS_URL" help:"Redis's address. Without it, each node caches in memory alone."`
	DataDir            string `type:"path" help:"The folder for the embedded database and, by default, extracts."`

	DownloadURL string `name:"download-url" help:"Where the official files are published. Setting it makes gias mirror them daily."`

	CacheMB       int           `name:"cache-mb" default:"192" help:"The most megabytes of memberships and links that a node keeps in memory."`
	PastDays      int           `default:"6" help:"Past days whose search index a node keeps in memory."`
	ResponseCache Switch        `default:"on" help:"Whether to keep whole public responses in memory."`
	PollOnly      bool          `help:"Never use LISTEN, which a transaction-pooling proxy such as PgBouncer breaks."`
	PollEvery     time.Duration `default:"1s" help:"How often a node looks for a new revision, in case a notification was lost."`

	AccountsConfig   `embed:""`
	KeysConfig       `embed:""`
	RequestsConfig   `embed:""`
	ArchiveConfig    `embed:""`
	PartnersConfig   `embed:""`
	OperationsConfig `embed:""`
	PagesConfig      `embed:""`
	InboundConfig    `embed:""`
	ExtractsConfig   `embed:""`
	Webhooks         webhook.Network `embed:"" prefix:"webhook-"`

	// Now is the clock. Nil means the real one.
	Now func() time.Time `kong:"-"`
	// After is that clock's time.After, by which partners are slowed.
	After func(time.Duration) <-chan time.Time `kong:"-"`
	// Tracers see every SQL statement.
	Tracers []pgx.QueryTracer `kong:"-"`
}

// Folder returns the data folder.
func (c *Config) Folder() string { return cmp.Or(c.DataDir, embedded.DefaultDataDir()) }
