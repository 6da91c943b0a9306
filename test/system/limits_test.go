package system_test

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const (
	// refusalTime is far above what a refusal takes, and far below what obeying would.
	refusalTime = 15 * time.Second
	memoryCap   = 600 << 20
)

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func (n *node) requireModestMemory() {
	n.in.t.Helper()
	// What the runtime has ever taken from the system is the peak, or above it.
	require.Less(n.in.t, n.metric("go_memstats_sys_bytes"), float64(memoryCap))
}

func TestEachLimitOnARequestRefusesQuickly(t *testing.T) {
	t.Parallel()
	n := install(t, testenv.DatabaseURL(t)).serve()
	ask := func(body string, headers ...string) apptest.Reply {
		ctx, cancel := context.WithTimeout(t.Context(), refusalTime)
		defer cancel()
		return n.send(ctx, http.MethodPost, "/graphql", strings.NewReader(body), headers...)
	}

	for complaint, query := range map[string]string{
		"15000 tokens":  "{ revision " + strings.Repeat("@a ", 200_000) + "}",
		"many levels":   "{ lookup(name: " + strings.Repeat("[", 500_000) + ") }",
		"nesting":       "{ group(uid: 1) " + strings.Repeat("{ memberships { group ", 10) + "{ uid }" + strings.Repeat("}}", 10) + "}",
		"200 aliases":   "{" + numbered(201, "a%d_%d: revision ") + "}",
		"200 fragments": "{ revision } " + numbered(201, "fragment F%d_%d on Query { revision } "),
		"2500 fields":   "{ ...F0 } " + numbered(100, "fragment F%d on Query { ...F%[2]d ...F%[2]d } ") + "fragment F100 on Query { revision }",
		"query costs":   "{ groups(first: 100) { nodes { establishments(first: 100) { nodes { governors { gid surname } } } } } }",
		"100":           "{ establishments(first: 101) { nodes { urn } } }",
		"most 100":      "{ establishmentsByUrn(urns: [" + numbered(51, "%d %d ") + "]) { urn } }",
	} {
		reply := ask(fmt.Sprintf(`{"query": %q}`, query))
		assert.Equal(t, "LIMIT_EXCEEDED", reply.ErrorCode(), "%s: %.200s", complaint, reply.Body)
		assert.Contains(t, reply.Get("errors.0.message").String(), complaint)
	}
	assert.Equal(t, http.StatusRequestEntityTooLarge, ask(strings.Repeat(" ", 1<<20+1)).Status)
	assert.Equal(t, http.StatusRequestEntityTooLarge, ask(strings.Repeat(" ", 1<<20+1), "Accept", "text/event-stream").Status)
	assert.Equal(t, http.StatusBadRequest, ask(`{"query": "{ revision }", "variables": {"a":`+strings.Repeat("[", 500_000)).Status)
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, n.get("/graphql?query="+url.QueryEscape(strings.Repeat(" ", 80<<10))).Status)
	n.requireModestMemory()
}

func TestAWebSocketIsHeldToItsLimits(t *testing.T) {
	t.Parallel()
	n := install(t, testenv.DatabaseURL(t)).serve()
	ctx, cancel := context.WithTimeout(t.Context(), refusalTime)
	defer cancel()
	//nolint:bodyclose // The connection takes the body over.
	socket, _, err := websocket.Dial(ctx, "ws://"+n.addr+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}})
	require.NoError(t, err)
	defer socket.Close(websocket.StatusNormalClosure, "")
	say := func(format string, args ...any) {
		_ = socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, format, args...))
	}
	hear := func() string {
		_, message, err := socket.Read(ctx)
		if err != nil {
			return err.Error()
		}
		return string(message)
	}

	say(`{"type": "connection_init"}`)
	require.Contains(t, hear(), "connection_ack")
	for id := range 21 {
		say(`{"type": "subscribe", "id": "%d", "payload": {"query": "subscription { changes { revision } }"}}`, id)
	}
	require.Contains(t, hear(), "may have 20 operations open")
	require.Contains(t, hear(), "complete")

	say("%*s", 1<<20+1, "{}")
	require.Contains(t, hear(), "received close frame")
}

func TestAClientIsHeldToItsRate(t *testing.T) {
	t.Parallel()
	n := install(t, testenv.DatabaseURL(t), "GIAS_RATE_LIMIT=1", "GIAS_TRUSTED_PROXIES=127.0.0.1").serve()
	from := func(client string) apptest.Reply { return n.post(`{ revision }`, nil, "X-Forwarded-For", client) }

	require.Eventually(t, func() bool { return from("192.0.2.1").ErrorCode() == "RATE_LIMITED" }, patience, time.Millisecond)
	require.True(t, succeeded(from("192.0.2.2")))
}

func TestOverloadIsShedInBoundedMemory(t *testing.T) {
	t.Parallel()
	address := testenv.DatabaseURL(t)
	n := install(t, address, "GIAS_RATE_LIMIT=off", "GIAS_NO_WORKERS=true").serve()
	require.True(t, succeeded(n.school(1)))

	// With the database stuck, every miss keeps its place until the test lets go.
	_, release := lock(t, address, "history", "access exclusive")
	const requests = 400
	replies := make(chan apptest.Reply, requests)
	padding := apptest.Vars{"padding": strings.Repeat(" ", 900<<10)}
	var clients sync.WaitGroup
	for i := range requests {
		clients.Go(func() {
			replies <- n.post(fmt.Sprintf(`{ changes(filter: {gids: [%d]}) { nodes { kind } } }`, i+1), padding)
		})
	}
	shed := 0
	for range requests - 64 {
		// A client that is refused while it is still sending may see only a closed connection.
		if reply := <-replies; reply.Status != 0 {
			require.Equal(t, "UNAVAILABLE", reply.ErrorCode(), reply.Body)
			if reply.Status == http.StatusServiceUnavailable && reply.Header.Get("Retry-After") != "" {
				shed++
			}
		}
	}
	require.Positive(t, shed)
	require.True(t, succeeded(n.school(1)), "a cached answer needs no place")

	release()
	clients.Wait()
	n.mustPost(`{ changes(filter: {gids: [1]}) { nodes { kind } } }`, nil)
	n.requireModestMemory()
}
