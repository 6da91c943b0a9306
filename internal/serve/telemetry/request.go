package telemetry

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// RequestIDHeader carries the id that ties an answer to its lines in the log.
const RequestIDHeader = "X-Request-Id"

// slowRequest is the time past which a request is logged even without the access log.
const slowRequest = 5 * time.Second

var wellFormedID = regexp.MustCompile(`^[\w.:=-]{1,100}$`)

// RequestID returns the id of the request that ctx belongs to, or that enqueued its job.
func RequestID(ctx context.Context) string {
	if n := notesOf(ctx); n != nil {
		return n.id
	}
	return ""
}

// Request is an HTTP request under observation. Only its route is recorded, because a path or a query
// may hold a sign-in link or a private value.
type Request struct {
	ID string

	telemetry *Telemetry
	http      *http.Request
	route     string
	began     time.Time
}

// BeginRequest gives a request an id, which is a proxy's if it came with one, and a span.
func (t *Telemetry) BeginRequest(r *http.Request, route string) (context.Context, Request) {
	id := r.Header.Get(RequestIDHeader)
	if id == "" || !wellFormedID.MatchString(id) {
		id = strconv.FormatUint(rand.Uint64(), 36)
	}
	ctx := context.WithValue(r.Context(), notesKey{}, &notes{id: id})
	if t.tracer != nil {
		ctx = propagation.TraceContext{}.Extract(ctx, propagation.HeaderCarrier(r.Header))
		ctx, _ = t.tracer.Start(ctx, r.Method+" "+route, trace.WithSpanKind(trace.SpanKindServer), trace.WithAttributes(
			attribute.String("http.request.method", r.Method), attribute.String("http.route", route), attribute.String("gias.request_id", id)))
	}
	return ctx, Request{ID: id, telemetry: t, http: r, route: route, began: time.Now()}
}

// End records how the request was answered. It takes the context that BeginRequest returned.
func (r Request) End(ctx context.Context, status int) {
	t, took := r.telemetry, time.Since(r.began)
	t.requestObserver(r.route, status).Observe(took.Seconds())

	// A 503 is shed load, which would flood the log just when the node can least afford it.
	failed := status >= http.StatusInternalServerError && status != http.StatusServiceUnavailable
	if t.config.AccessLog || failed || took > slowRequest {
		slog.LogAttrs(ctx, slog.LevelInfo, "request", append([]slog.Attr{
			slog.String("method", r.http.Method), slog.String("route", r.route), slog.Int("status", status),
			slog.Float64("seconds", took.Seconds()), slog.Any("client", t.config.Client(r.http)),
		}, notesOf(ctx).attributes()...)...)
	}
	if t.tracer != nil {
		span := trace.SpanFromContext(ctx)
		span.SetAttributes(attribute.Int("http.response.status_code", status))
		if status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}

func (t *Telemetry) requestObserver(route string, status int) prometheus.Observer {
	type series struct {
		route  string
		status int
	}
	known, _ := t.requestSeries.Load(series{route, status})
	observer, ok := known.(prometheus.Observer)
	if !ok {
		observer = t.requests.WithLabelValues(route, strconv.Itoa(status))
		t.requestSeries.Store(series{route, status}, observer)
	}
	return observer
}
