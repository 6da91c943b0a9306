package telemetry_test

import (
	"bytes"
	"compress/gzip"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/serve/telemetry"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestLogsNameTheRequestAndHideSecrets(t *testing.T) {
	t.Parallel()
	watcher, err := telemetry.New(t.Context(), telemetry.Config{})
	require.NoError(t, err)
	ctx, request := watcher.BeginRequest(httptest.NewRequest(http.MethodGet, "/", nil), "/")

	var log bytes.Buffer
	telemetry.NewLogger(&log, true, slog.LevelInfo).With("client_secret", "hunter2").InfoContext(ctx, "calling",
		"url", "postgres://gias:hunter2@localhost/gias", "error", errors.New(`Get "http://localhost/?postcode=CB7&key=hunter2": refused`))

	require.Contains(t, log.String(), `"request_id":"`+request.ID+`"`)
	require.Contains(t, log.String(), "gias:[hidden]@localhost")
	require.Contains(t, log.String(), "postcode=CB7&key=[hidden]")
	require.NotContains(t, log.String(), "hunter2")
}

func TestMetricsCoverOperationsCachesAndJobs(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	node := apptest.Start(t, func(config *app.Config) { config.RedisURL = shared.URL })
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Larkfield", "status": register.StatusOpen}))
	for _, query := range []string{"name", "name", "links { urn }", "unknown"} {
		node.Post(`{ establishment(urn: 100001) { `+query+` } }`, nil)
	}
	_, err := node.Queue.RunHere(t.Context(), queue.Request{Job: "refresh"}, nil)
	require.NoError(t, err)

	metrics := node.Send(http.MethodGet, "/metrics", nil).Body
	for _, line := range []string{
		`gias_http_request_duration_seconds_count{route="/graphql",status="200"} 4`,
		`gias_graphql_operation_duration_seconds_count{field="establishment",type="query"} 2`,
		`gias_graphql_errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1`,
		`gias_cache_lookups_total{result="hit",tier="response"} 1`,
		`gias_cache_lookups_total{result="hit",tier="memory"} 2`,
		`gias_cache_lookups_total{result="miss",tier="redis"} 1`,
		`gias_queue_jobs{kind="publish",state="available"} 1`,
		`gias_job_duration_seconds_count{kind="refresh",outcome="succeeded"} 1`,
		`gias_job_last_success_age_seconds{kind="refresh"} `,
		"gias_served_revision 1", "gias_committed_revision 1", "gias_publishing_lag_seconds 0", "gias_database_up 1",
	} {
		assert.Contains(t, metrics, "\n"+line)
	}

	alerts, runbook := read(t, "../../../deploy/alerts.yml"), read(t, "../../../docs/monitoring.md")
	require.Regexp(t, `(?s)alert: \w+.*gias_\w+`, alerts)
	for _, name := range regexp.MustCompile(`gias_\w+`).FindAllString(strings.ReplaceAll(alerts+runbook, "gias_sharing.", ""), -1) {
		assert.Contains(t, metrics, "\n"+name)
	}
	for _, alert := range regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(alerts, -1) {
		assert.Contains(t, runbook, "### "+alert[1]+"\n")
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func TestOneTraceRunsFromRequestToSQLToJob(t *testing.T) {
	t.Parallel()
	const traceID = "0af7651916cd43dd8448eb211c80319c"
	var mu sync.Mutex
	var names []string
	var everything []byte
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var export tracepb.TracesData
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, errors.Join(err, proto.Unmarshal(body, &export)))
		assert.Equal(t, "/v1/traces", r.URL.Path)
		mu.Lock()
		defer mu.Unlock()
		everything = append(everything, body...)
		for _, span := range export.GetResourceSpans()[0].GetScopeSpans()[0].GetSpans() {
			if fmt.Sprintf("%x", span.GetTraceId()) == traceID {
				names = append(names, span.GetName())
			}
		}
	}))
	defer server.Close()
	node := apptest.Start(t, func(config *app.Config) { config.Collector = server.URL })
	node.Apply(apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "Larkfield", "status": register.StatusOpen}))
	token := authtest.Member(t, node.Pool, auth.Ops).Token
	require.NoError(t, node.StartWorkers(t.Context()))

	reply := node.WithToken(token).WithHeader("traceparent", "00-"+traceID+"-b7ad6b7169203331-01").Query(`mutation { startJob(name: "refresh") { run { id } } }`, nil)
	require.Equal(t, "JobRun:1", reply.Get("startJob.run.id").String())
	_, err := node.Queue.Follow(t.Context(), 1, nil)
	require.NoError(t, err)
	require.NoError(t, node.Close())

	require.Subset(t, names, []string{"POST /graphql", "JobRunInsert", "job refresh", "PublicationAdd"})
	require.NotContains(t, string(everything), token)
}

func TestTracesFollowTheStandardVariables(t *testing.T) {
	var calls atomic.Int32
	var received tracepb.TracesData
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) == 1 {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		assert.Equal(t, []string{"/otlp/v1/traces", "Basic a+b=", "schools", "gzip", "application/x-protobuf"}, []string{
			r.URL.Path, r.Header.Get("Authorization"), r.Header.Get("Tenant"), r.Header.Get("Content-Encoding"), r.Header.Get("Content-Type"),
		})
		if unpacked, err := gzip.NewReader(r.Body); assert.NoError(t, err) {
			body, err := io.ReadAll(unpacked)
			assert.NoError(t, errors.Join(err, proto.Unmarshal(body, &received)))
		}
	}))
	defer server.Close()
	authority := filepath.Join(t.TempDir(), "authority.pem")
	require.NoError(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	t.Setenv("OTEL_EXPORTER_OTLP_CERTIFICATE", authority)
	t.Setenv("OTEL_EXPORTER_OTLP_COMPRESSION", "gzip")
	t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "tenant=overridden")
	t.Setenv("OTEL_EXPORTER_OTLP_TRACES_HEADERS", "Authorization=Basic%20a+b=, tenant=schools")
	t.Setenv("OTEL_SERVICE_NAME", "register")

	node := apptest.Start(t, func(config *app.Config) { config.Collector = server.URL + "/otlp" })
	node.Query(`{ revision }`, nil)
	require.NoError(t, node.Close())
	server.Close()
	require.Contains(t, received.String(), "POST /graphql")
	require.Contains(t, received.String(), `"register"`)

	t.Setenv("OTEL_EXPORTER_OTLP_TRACES_HEADERS", "sesame")
	_, err := telemetry.New(t.Context(), telemetry.Config{Collector: server.URL})
	require.ErrorContains(t, err, "name=value")
	require.NotContains(t, err.Error(), "sesame")
}

// It takes over the process's log, and so runs alone.
func TestTheAccessLogNamesTheOperationAndTheAccount(t *testing.T) {
	node := apptest.Start(t, func(config *app.Config) { config.AccessLog.On = true })
	partner := authtest.Member(t, node.Pool, auth.Partner)
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(telemetry.NewLogger(&log, true, slog.LevelInfo))
	lineFor := func(body, token string) string {
		log.Reset()
		request := httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(body))
		request.Header.Set("Content-Type", "application/json")
		if token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		node.Routes.ServeHTTP(httptest.NewRecorder(), request)
		return log.String()
	}

	const latest = `{"query": "query Latest { revision }"}`
	for range 2 { // The second answer comes from memory.
		require.Contains(t, lineFor(latest, ""), `"operation":"Latest"`)
	}
	require.NotContains(t, log.String(), "account")
	require.Contains(t, lineFor(`[`+latest+`, {"query": "query Me { viewer { id } }"}]`, partner.Token), `"operation":"Latest,Me","account":"partner@example.org"`)
}
