// Package edge is what every HTTP request passes before its route. It protects the node from clients
// that are too many, too eager or too slow, opens the API to other sites, and keeps count.
package edge

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gias-register/gias/internal/access/zone"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

// StaleHeader says for how many seconds the node has been unable to confirm that its answers are the latest.
const StaleHeader = "Gias-Stale-Seconds"

var (
	errTooFast  = fault.New(fault.RateLimited, "too many requests from this address; slow down")
	errTooMany  = fault.New(fault.RateLimited, "too many requests in progress from this address; send fewer at a time")
	errOverload = fault.New(fault.Unavailable, "the service is overloaded; try again shortly")

	noSniffing = []string{"nosniff"}
)

// Config holds what an Edge needs.
type Config struct {
	Limits  Limits
	Rate    Rate
	Proxies Proxies
	// Shared lists the prefixes of the paths that other sites may read.
	Shared    []string
	Telemetry *telemetry.Telemetry
	// Route names a request's route, from a fixed set, for metrics and logs.
	Route func(*http.Request) string
	// Staleness is zero while the node is in touch with the database.
	Staleness func() time.Duration
	// WriteTrouble returns nil while the database takes writes.
	WriteTrouble func() error
}

// Edge is an http.Handler in front of the routes. It answers /healthz, /readyz and /metrics itself, under any load.
type Edge struct {
	config   Config
	routes   http.Handler
	accounts accounts
	node     share
	// streams lets shutdown wait for WebSockets, of which the HTTP server loses sight.
	streams sync.WaitGroup

	// draining ends when the node is told to stop, and closing when it stops listening.
	draining, closing context.Context
	drain, close      context.CancelFunc
}

// New returns an edge in front of routes.
func New(config Config, routes http.Handler) *Edge {
	e := &Edge{config: config, routes: routes, accounts: newAccounts(config.Rate)}
	e.draining, e.drain = context.WithCancel(context.Background())
	e.closing, e.close = context.WithCancel(context.Background())
	config.Telemetry.Gauge("gias_http_streams", "Open WebSockets and event streams.",
		func() float64 { return float64(e.node.streams.Load()) })
	config.Telemetry.Gauge("gias_http_load_ratio", "Requests in progress, as a share of what the node admits.",
		func() float64 { return float64(e.node.weight.Load()) / float64(config.Limits.Weight) })
	return e
}

func (e *Edge) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !zone.From(r.Context()).Serves(r.URL.Path) {
		http.NotFound(w, r)
		return
	}
	if e.answerProbe(w, r) {
		return
	}
	ctx, request := e.config.Telemetry.BeginRequest(r, e.config.Route(r))
	answer := &response{ResponseWriter: w, requestID: [1]string{request.ID}}
	defer func() {
		cause := recover()
		if cause != nil && cause != http.ErrAbortHandler { //nolint:errorlint // net/http compares it so too.
			slog.ErrorContext(ctx, "a handler panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			if answer.status == 0 {
				httpfault.Refuse(answer, fault.New(fault.Internal, "something went wrong on our side"))
				cause = nil
			}
		}
		request.End(ctx, cmp.Or(answer.status, http.StatusOK))
		if cause != nil {
			panic(http.ErrAbortHandler) // Only a broken connection tells the client that the answer is not whole.
		}
	}()

	header := w.Header()
	header[telemetry.RequestIDHeader], header["X-Content-Type-Options"] = answer.requestID[:], noSniffing
	if !e.shareAcrossSites(answer, r) {
		e.admit(ctx, answer, r)
	}
}

// admit passes a request on if its client and the node both have room for it.
func (e *Edge) admit(ctx context.Context, w *response, r *http.Request) {
	admitted := &w.admitted
	admitted.edge, admitted.subscriber = e, subscriberOf(e.config.Proxies.Client(r))
	if e.config.Rate != 0 {
		if admitted.client = e.accounts.of(admitted.subscriber); !admitted.client.requests.Allow() {
			httpfault.Refuse(w, errTooFast)
			return
		}
	}
	if refusal := admitted.take(claimOf(r)); refusal != nil {
		httpfault.Refuse(w, refusal)
		return
	}
	defer admitted.release()

	w.clock.Context, w.clock.admitted, w.clock.due = ctx, admitted, time.Now().Add(e.allowTime(w, r)) //nolint:fatcontext // It is set once, for this request alone.
	defer w.clock.end()
	e.routes.ServeHTTP(w, r.WithContext(&w.clock))
}

// allowTime returns how long the node may take to begin its answer.
func (e *Edge) allowTime(w http.ResponseWriter, r *http.Request) time.Duration {
	limits := &e.config.Limits
	if stale := e.config.Staleness(); stale > 0 {
		w.Header().Set(StaleHeader, strconv.Itoa(int(stale.Seconds())))
		return limits.OutageTime
	}
	if r.ContentLength > smallBody || strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(limits.UploadTime)) // Fails only if there is none.
		return limits.UploadTime
	}
	return limits.AnswerTime
}

func claimOf(r *http.Request) claim {
	body := min(r.ContentLength, smallBody)
	if body < 0 {
		body = smallBody
	}
	return claim{weight: requestWeight + body}
}
