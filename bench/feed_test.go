package bench_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
)

// BenchmarkSubscriptions times an edit on a node with 5,000 subscriptions, each filtered by one local authority,
// against one with none. Each round has both, and an edit's events are received before the next edit begins.
func BenchmarkSubscriptions(b *testing.B) {
	const subscriptions, rounds, edits = 5000, 5, 30
	server, err := embedded.Start(b.Context(), b.TempDir())
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, server.Close()) })
	node := apptest.Start(b, func(config *app.Config) { config.DatabaseURL = server.URL(embedded.Database) })
	node.Import(registerFiles(b))

	authorities := node.Query(`{ lookup(name: "local-authorities") { code } }`, nil).Get("lookup.#.code").Array()
	school := node.Query(`{ establishments(filter: {isOpen: true, typeCodes: ["01"]}, first: 1) { nodes { urn localAuthority { code } } } }`, nil).
		Get("establishments.nodes.0")
	steward, capacity := node.WithToken(authtest.Member(b, node.Pool, auth.BackOffice).Token), 5000
	edit := func(listeners []*apptest.Socket) time.Duration {
		capacity++
		began := time.Now()
		steward.Query(`mutation($urn: Int!, $capacity: String!) {
			proposeChangeRequests(record: {urn: $urn}, changes: [{field: "capacity", value: $capacity}]) { revision } }`,
			apptest.Vars{"urn": school.Get("urn").Int(), "capacity": strconv.Itoa(capacity)})
		took := time.Since(began)
		for _, listener := range listeners {
			for listener.Next().Get("payload.data.changes.field").String() != "capacity" {
				continue
			}
		}
		return took
	}

	var with, without []time.Duration
	for range rounds {
		for range edits {
			without = append(without, edit(nil))
		}
		var sockets, listeners []*apptest.Socket
		for i := range subscriptions {
			if i%graph.MaxPerSocket == 0 {
				sockets = append(sockets, apptest.Dial(b, node.URL, ""))
			}
			socket, authority := sockets[len(sockets)-1], authorities[i%len(authorities)].String()
			socket.Start(strconv.Itoa(i), fmt.Sprintf(
				`subscription { changes(sinceRevision: %d, filter: {localAuthorityCodes: [%q]}) { urn field newValue } }`, node.Published.Revision(), authority))
			if authority == school.Get("localAuthority.code").String() {
				listeners = append(listeners, socket)
			}
		}
		require.NotEmpty(b, listeners)
		edit(listeners)
		for range edits {
			with = append(with, edit(listeners))
		}
		for _, socket := range sockets {
			require.NoError(b, socket.CloseNow())
		}
	}
	b.ReportMetric(median(with).Seconds()*1000, "edit-ms")
	b.ReportMetric(float64(median(with))/float64(median(without)), "x-unwatched")
	b.ReportMetric(0, "ns/op")
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
