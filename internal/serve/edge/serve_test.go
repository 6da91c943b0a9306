package edge_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/serve/edge"
)

const moment = 100 * time.Millisecond

// serve returns the edge's address, and a function that stops it and waits.
func serve(t *testing.T, e *edge.Edge, notice time.Duration) (addr string, stop func() error) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- e.Serve(ctx, listener, notice) }()
	return listener.Addr().String(), func() error { cancel(); return <-ended }
}

func begin(t *testing.T, addr, text string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(20*time.Second)))
	_, err = io.WriteString(conn, text)
	require.NoError(t, err)
	return conn
}

func rest(t *testing.T, conn net.Conn) string {
	t.Helper()
	answer, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(answer)
}

func TestClientsThatSendSlowlyAreDropped(t *testing.T) {
	t.Parallel()
	addr, _ := serve(t, newEdge(t, func(c *edge.Config) {
		c.Limits.HeaderTime, c.Limits.BodyTime, c.Limits.IdleTime, c.Limits.Connections = moment, moment, moment, 1
	}, func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }), 0)

	// Each waits for the only connection, which the one before must lose.
	head := begin(t, addr, "GET / HTTP/1.1\r\nHost: gias\r\n")
	body := begin(t, addr, "POST / HTTP/1.1\r\nHost: gias\r\nContent-Length: 10\r\n\r\nhalf")
	idle := begin(t, addr, "GET / HTTP/1.1\r\nHost: gias\r\n\r\n")
	require.Contains(t, rest(t, idle), "200 OK")
	require.Contains(t, rest(t, body), "Connection: close")
	require.Empty(t, rest(t, head))
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	failed := make(chan error, 1)
	addr, _ := serve(t, newEdge(t, func(c *edge.Config) { c.Limits.StepTime = moment }, func(w http.ResponseWriter, _ *http.Request) {
		_, err := w.Write(make([]byte, 64<<20))
		failed <- err
	}), 0)

	begin(t, addr, "GET / HTTP/1.1\r\nHost: gias\r\n\r\n")
	require.ErrorContains(t, <-failed, "timeout")
}

func TestShutdownWarnsThenEndsStreamsAndFinishesRequests(t *testing.T) {
	t.Parallel()
	arrived, finish := make(chan bool), make(chan bool)
	e := newEdge(t, asIs, func(w http.ResponseWriter, r *http.Request) {
		closing := r.Context()
		if r.URL.Path == "/stream" {
			closing, _ = edge.BeginStream(closing)
		}
		arrived <- true
		select {
		case <-finish:
			_, _ = io.WriteString(w, "finished")
		case <-closing.Done():
			_, _ = io.WriteString(w, "ended")
		}
	})
	addr, stop := serve(t, e, moment)
	request := begin(t, addr, "GET / HTTP/1.1\r\nHost: gias\r\nAccept: application/json, text/event-stream\r\n\r\n")
	stream := begin(t, addr, "GET /stream HTTP/1.1\r\nHost: gias\r\n\r\n")
	<-arrived
	<-arrived

	stopped := make(chan error)
	go func() { stopped <- stop() }()
	require.Contains(t, rest(t, stream), "ended")
	require.Contains(t, ask(t.Context(), e, "192.0.2.1", "/readyz").Body.String(), "shutting down")

	close(finish)
	require.Contains(t, rest(t, request), "finished")
	require.NoError(t, <-stopped)
}
