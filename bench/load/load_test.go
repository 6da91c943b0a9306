package load_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/load"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if strings.Contains(string(body), "busy") {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	w.Write(body)
}

func TestOnlyDataWithoutErrorsIsAnAnswer(t *testing.T) {
	conn, err := load.Dial(t.Context(), serve(t, echo))
	require.NoError(t, err)
	defer conn.Close()

	inChunks := `{"data":{"name":"` + strings.Repeat("a", 100_000) + `"}}`
	for _, body := range []string{`{"data":{"urn":1}}`, inChunks, `{"data":{"name":"\"errors\": none"}}`} {
		answer, err := conn.Do(load.Post([]byte(body)))
		require.NoError(t, err)
		require.Equal(t, body, string(answer))
	}
	for _, body := range []string{`{"data":{"urn":null},"errors":[]}`, `{"data":null}`, `{"data":{"name":"busy"}}`, ``} {
		_, err := conn.Do(load.Post([]byte(body)))
		require.ErrorContains(t, err, "in answer to "+body)
	}
}

func TestARunCountsEveryAnswer(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var served atomic.Int64
	addr := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if served.Add(1) == 200 {
			stop()
		}
		echo(w, r)
	})
	result, err := load.Run(ctx, []string{addr}, 4, &load.Script{Requests: []load.Request{load.Post([]byte(`{"data":{}}`))}})
	require.NoError(t, err)
	require.EqualValues(t, served.Load(), result.Requests)
	require.IsNonDecreasing(t, []int64{1, int64(result.Median), int64(result.P99), int64(result.Slowest), int64(result.Elapsed)})
}

func TestOneErrorFailsARun(t *testing.T) {
	script := &load.Script{Requests: []load.Request{load.Post([]byte(`{"data":{}}`)), load.Post([]byte(`{"errors":[]}`))}}
	_, err := load.Run(t.Context(), []string{serve(t, echo)}, 4, script)
	require.ErrorContains(t, err, `{"errors":[]}`)
}

func TestANumberedScriptNeverRepeatsItself(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var bodies sync.Map
	var distinct atomic.Int64
	addr := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if _, isRepeat := bodies.LoadOrStore(string(body), true); isRepeat || distinct.Add(1) == 200 {
			stop()
		}
		w.Write(body)
	})
	script := &load.Script{Requests: []load.Request{load.Post([]byte(`{"data":{"a` + load.Serial + `":1}}`))}, IsNumbered: true}
	result, err := load.Run(ctx, []string{addr}, 4, script)
	require.NoError(t, err)
	require.EqualValues(t, distinct.Load(), result.Requests)
}
