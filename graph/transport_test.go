package graph_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const (
	urqlAccepts = "application/graphql-response+json, application/graphql+json, application/json, text/event-stream, multipart/mixed"
	onlyEvents  = "text/event-stream"
	// excluding is a mutation that waits while the table constituency_exclusions is locked.
	excluding = `mutation { removeConstituencyExclusion(urn: 100003) { userErrors { code } } }`
)

// lockTable makes statements on a table wait until release is called. awaitWaiters returns once so many do.
func lockTable(t *testing.T, node *apptest.Node, table string) (awaitWaiters func(int), release func()) {
	t.Helper()
	conn, err := pgx.ConnectConfig(t.Context(), node.Pool.Config().ConnConfig)
	require.NoError(t, err)
	release = func() { _ = conn.Close(context.WithoutCancel(t.Context())) }
	t.Cleanup(release)
	_, err = conn.Exec(t.Context(), "begin; lock table "+table)
	require.NoError(t, err)
	return func(count int) {
		require.Eventually(t, func() bool {
			var waiting int
			err := conn.QueryRow(t.Context(), `select count(*) from pg_locks where relation = $1::regclass and not granted
				and database = (select oid from pg_database where datname = current_database())`, table).Scan(&waiting)
			return err == nil && waiting >= count
		}, time.Minute, 5*time.Millisecond)
	}, release
}

func TestAQueryIsTreatedAlikeWhateverItsClientAccepts(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, func(config *app.Config) { config.RateLimit = 500 })
	plant(node)
	partner := node.WithToken(authtest.Member(t, node.Pool, auth.Partner).Token)
	partner.Query(`mutation { registerOperations(sources: [{text: "query Trust { group(uid: 2001) { name } }"}]) { userErrors { code } } }`, nil)

	for accept, mediaType := range map[string]string{urqlAccepts: "application/graphql-response+json", onlyEvents: onlyEvents} {
		reply := partner.WithHeader("Accept", accept).Send(http.MethodPost, "/graphql", []byte(`{"documentId": "Trust"}`))
		require.Contains(t, reply.Body, `{"data":{"group":{"name":"Fen Trust"}}`)
		require.Contains(t, reply.Header.Get("Content-Type"), mediaType)
		require.NotEmpty(t, reply.Header.Get("RateLimit-Remaining"))
	}
	require.Equal(t, "event: next\n"+`data: {"data":{"revision":1},"extensions":{"cost":1,"revision":1}}`+"\n\nevent: complete\ndata:\n\n",
		node.WithHeader("Accept", onlyEvents).Post(`{ revision }`, nil).Body)
}

func TestMutationsShareOneCapOnEveryTransport(t *testing.T) {
	t.Parallel()
	address, err := url.Parse(testenv.DatabaseURL(t))
	require.NoError(t, err)
	// Each mutation holds a connection while it waits, and checking credentials takes another.
	address.RawQuery += fmt.Sprint("&pool_max_conns=", graph.MaxWriting+2)
	node := apptest.Start(t, func(config *app.Config) { config.DatabaseURL = address.String() })
	token := authtest.Member(t, node.Pool, auth.BackOffice).Token
	sockets := []*apptest.Socket{apptest.Dial(t, node.URL, token), apptest.Dial(t, node.URL, token)}
	awaitWaiters, release := lockTable(t, node, "constituency_exclusions")
	for i := range graph.MaxWriting {
		sockets[i%2].Start(strconv.Itoa(i), excluding)
	}
	awaitWaiters(graph.MaxWriting)

	sockets[0].Start("one more", excluding)
	require.Equal(t, "UNAVAILABLE", sockets[0].Next().Get("payload.errors.0.extensions.code").String())
	for _, accept := range []string{"application/json", urqlAccepts, onlyEvents} {
		require.Equal(t, http.StatusServiceUnavailable, node.WithToken(token).WithHeader("Accept", accept).Post(excluding, nil).Status)
	}
	release()
	require.True(t, sockets[1].Next().Get("payload.data.removeConstituencyExclusion").Exists())
}

func TestShutdownEndsSubscriptionsAndFinishesMutationsOnEveryTransport(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	handler, ok := node.Routes.(*edge.Edge)
	require.True(t, ok)
	serving, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(t, handler.Serve(serving, listener, 0)) })
	token := authtest.Member(t, node.Pool, auth.BackOffice).Token
	client := node.WithToken(token)
	client.URL = fmt.Sprint("http://", listener.Addr())

	awaitWaiters, release := lockTable(t, node, "constituency_exclusions")
	writer, follower := apptest.Dial(t, client.URL, token), apptest.Dial(t, client.URL, "")
	follower.Start("1", `subscription { changes { revision } }`)
	writer.Start("1", excluding)
	for _, accept := range []string{urqlAccepts, onlyEvents} {
		running.Go(func() {
			assert.Contains(t, client.WithHeader("Accept", accept).Post(excluding, nil).Body, `{"data":{"removeConstituencyExclusion"`)
		})
	}
	awaitWaiters(3)

	stop()
	_, _, err = follower.Read(t.Context())
	require.Error(t, err)
	release()
	require.True(t, writer.Next().Get("payload.data.removeConstituencyExclusion").Exists())
	require.NoError(t, writer.CloseNow())
	running.Wait()
}

func TestAnonymousRequestsCannotTakeTheConnectionsThatWritesNeed(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t, apptest.WithoutResponseCache)
	plant(node)
	steward := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	for table, query := range map[string]string{
		"extract_definitions": `{ extracts { name } }`,
		"postcodes":           `{ postcode(postcode: "ZZ1 1ZZ") { latitude } }`,
	} {
		awaitWaiters, release := lockTable(t, node, table)
		connections := int(node.Pool.Config().MaxConns)
		var readers sync.WaitGroup
		for range 2 * connections {
			readers.Go(func() { assert.Empty(t, node.Post(query, nil).ErrorCode()) })
		}
		awaitWaiters(connections / 4)

		node.Apply(apptest.Update(register.Groups, 2001, fields{"name": table}))
		require.Equal(t, table, steward.Query(`{ group(uid: 2001) { name } }`, nil).Get("group.name").String())
		require.LessOrEqual(t, int(node.Pool.Stat().AcquiredConns()), connections/4+1)
		release()
		readers.Wait()
	}
}
