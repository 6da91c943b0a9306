package telemetry

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"github.com/gias-register/gias/internal/base/version"
	"github.com/gias-register/gias/internal/read/cache"
)

const flushTimeout = 5 * time.Second

// Buckets run from a cached answer to the longest that a request may take.
var latencyBuckets = []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 30}

// processorTime picks the runtime's metrics that give the garbage collector's share of the work.
var processorTime = collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/cpu/classes/(total|idle|gc/total):`)}

// Config holds the settings of a Telemetry.
type Config struct {
	// Collector is the base address of an OTLP/HTTP collector. Without one, nothing is traced.
	Collector string
	// AccessLog logs every request, where otherwise only failed and slow ones are.
	AccessLog bool
	// Client returns the address that a request came from.
	Client func(*http.Request) string
}

// Telemetry holds one process's metrics and traces.
type Telemetry struct {
	config   Config
	registry *prometheus.Registry
	metrics  http.Handler

	requests, operations, jobs *prometheus.HistogramVec
	graphQLErrors              *prometheus.CounterVec
	// requestSeries saves hashing the labels of every request.
	requestSeries sync.Map

	// provider and tracer are nil when nothing is traced.
	provider *sdktrace.TracerProvider
	tracer   trace.Tracer
}

// New returns a Telemetry, which must be closed to flush its traces.
func New(ctx context.Context, config Config) (*Telemetry, error) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(processorTime)), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGauge(prometheus.GaugeOpts{
		Name: "gias_build_info", Help: "The running version.", ConstLabels: prometheus.Labels{"version": version.String()},
	}).Set(1)
	histogram := func(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
		return add.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}

	t := &Telemetry{
		config: config, registry: registry,
		metrics: promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
		requests: histogram("gias_http_request_duration_seconds", "HTTP requests.",
			latencyBuckets, "route", "status"),
		operations: histogram("gias_graphql_operation_duration_seconds", "Queries and mutations that were executed, by first field.",
			latencyBuckets, "type", "field"),
		jobs: histogram("gias_job_duration_seconds", "Attempts at jobs on this node.",
			prometheus.ExponentialBuckets(0.01, 6, 8), "kind", "outcome"),
		graphQLErrors: add.NewCounterVec(prometheus.CounterOpts{
			Name: "gias_graphql_errors_total", Help: "GraphQL responses with errors, by the code of the first.",
		}, []string{"code"}),
	}
	if config.Collector == "" {
		return t, nil
	}
	return t, t.startTracing(ctx)
}

// startTracing leaves sampling, batching and the service's name to OpenTelemetry's standard variables.
func (t *Telemetry) startTracing(ctx context.Context) error {
	client, err := newCollector(t.config.Collector)
	if err != nil {
		return err
	}
	exporter, err := otlptrace.New(ctx, client)
	if err != nil {
		return fmt.Errorf("export traces: %w", err)
	}
	service, err := resource.New(ctx, resource.WithAttributes(
		attribute.String("service.name", "gias"), attribute.String("service.version", version.String()),
	), resource.WithHost(), resource.WithFromEnv())
	if err != nil {
		return fmt.Errorf("describe this process for traces: %w", err)
	}
	t.provider = sdktrace.NewTracerProvider(sdktrace.WithBatcher(exporter), sdktrace.WithResource(service))
	t.tracer = t.provider.Tracer("gias")
	return nil
}

// Close sends the last traces. Losing them is no reason for a command to fail.
func (t *Telemetry) Close() error {
	if t.provider == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
	defer cancel()
	if err := t.provider.Shutdown(ctx); err != nil {
		slog.WarnContext(ctx, "the last traces were not sent", "error", err)
	}
	return nil
}

// Metrics serves the metrics to Prometheus.
func (t *Telemetry) Metrics() http.Handler { return t.metrics }

// Gauge adds a metric that is read at each scrape.
func (t *Telemetry) Gauge(name, help string, read func() float64) {
	promauto.With(t.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// WatchCache reports the hits and misses of one tier.
func (t *Telemetry) WatchCache(tier string, tally *cache.Tally) {
	for result, count := range map[string]func() int64{"hit": tally.Hits.Load, "miss": tally.Misses.Load} {
		promauto.With(t.registry).NewCounterFunc(prometheus.CounterOpts{
			Name: "gias_cache_lookups_total", Help: "Look-ups in each cache tier.",
			ConstLabels: prometheus.Labels{"tier": tier, "result": result},
		}, func() float64 { return float64(count()) })
	}
}
