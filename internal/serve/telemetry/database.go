package telemetry

import (
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

const scrapeTimeout = 2 * time.Second

// storedGauge is a gauge that the database holds, so every node reports the same, and a restart loses nothing.
type storedGauge struct {
	*prometheus.Desc
	// query returns the values of the labels, as an array, and the gauge's value.
	query string
}

func stored(name, help, query string, labels ...string) storedGauge {
	return storedGauge{Desc: prometheus.NewDesc(name, help, labels, nil), query: query}
}

var (
	databaseUp = prometheus.NewDesc("gias_database_up", "Whether the primary database answered this scrape.", nil, nil)

	storedGauges = []storedGauge{
		stored("gias_committed_revision", "The latest revision.",
			`select '{}'::text[], revision::float8 from revision_counter`),
		stored("gias_published_revision", "The latest revision in the public views.",
			`select '{}'::text[], revision::float8 from gias_sharing.published`),
		stored("gias_publishing_lag_seconds", "The age of the oldest revision that is not yet published.",
			`select '{}'::text[], coalesce(extract(epoch from now() - min(applied_at)), 0)::float8
			from revision where revision > (select revision from gias_sharing.published)`),
		stored("gias_queue_jobs", "Jobs that are unfinished, or were given up.",
			`select array[kind, state::text], count(*)::float8 from river_job
			where state in ('available', 'running', 'retryable', 'scheduled', 'discarded') group by kind, state`, "kind", "state"),
		stored("gias_queue_wait_seconds", "How long the oldest job that is ready has waited for a worker.",
			`select '{}'::text[], coalesce(extract(epoch from now() - min(scheduled_at)), 0)::float8
			from river_job where state = 'available'`),
		// Not "job", which is the label that Prometheus gives to its targets.
		stored("gias_job_last_success_age_seconds", "The time since each named job last succeeded.",
			`select array[job], extract(epoch from now() - max(finished_at))::float8 from job_runs
			where state = 'SUCCEEDED' and not dry_run group by job`, "kind"),
		stored("gias_job_failing", "Whether each named job failed, or was held, in its last run.",
			`select distinct on (job) array[job], (state <> 'SUCCEEDED')::int::float8 from job_runs
			where state in ('SUCCEEDED', 'FAILED', 'HELD') and not dry_run order by job, id desc`, "kind"),
	}
)

// WatchDatabase reports on revisions, queues and jobs, by asking the database at each scrape.
func (t *Telemetry) WatchDatabase(pool *pgxpool.Pool) {
	t.registry.MustRegister(databaseCollector{pool})
}

// WatchPool reports how busy a pool of connections is.
func (t *Telemetry) WatchPool(name string, pool *pgxpool.Pool) {
	add, labels := promauto.With(t.registry), prometheus.Labels{"pool": name}
	add.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "gias_database_connections_in_use", Help: "Connections taken from each pool.", ConstLabels: labels,
	}, func() float64 { return float64(pool.Stat().AcquiredConns()) })
	add.NewCounterFunc(prometheus.CounterOpts{
		Name: "gias_database_wait_seconds_total", Help: "Time spent waiting for a connection.", ConstLabels: labels,
	}, func() float64 { return pool.Stat().EmptyAcquireWaitTime().Seconds() })
}

type databaseCollector struct{ pool *pgxpool.Pool }

func (databaseCollector) Describe(out chan<- *prometheus.Desc) {
	out <- databaseUp
	for _, gauge := range storedGauges {
		out <- gauge.Desc
	}
}

func (c databaseCollector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	var batch pgx.Batch
	for _, gauge := range storedGauges {
		batch.Queue(gauge.query).Query(func(rows pgx.Rows) error {
			var labels []string
			var value float64
			_, err := pgx.ForEachRow(rows, []any{&labels, &value}, func() error {
				out <- prometheus.MustNewConstMetric(gauge.Desc, prometheus.GaugeValue, max(value, 0), labels...)
				return nil
			})
			return err
		})
	}
	up := 1.0
	if err := c.pool.SendBatch(ctx, &batch).Close(); err != nil {
		slog.WarnContext(ctx, "reading metrics from the database", "error", err)
		up = 0
	}
	out <- prometheus.MustNewConstMetric(databaseUp, prometheus.GaugeValue, up)
}
