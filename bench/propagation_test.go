package bench_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
)

// BenchmarkPropagation times an approval until a second node serves it, against a bare commit until a
// second connection hears of it. The database is the embedded one, whose commits reach the disk.
func BenchmarkPropagation(b *testing.B) {
	const rounds = 300
	server, err := embedded.Start(b.Context(), b.TempDir())
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, server.Close()) })
	first := apptest.Start(b, func(config *app.Config) { config.DatabaseURL = server.URL(embedded.Database) })
	first.Import(registerFiles(b))
	second := apptest.Start(b, apptest.Beside(first))

	school := first.Query(`{ establishments(filter: {isOpen: true, typeCodes: ["01"]}, first: 1) { nodes { urn } } }`, nil)
	urn := int(school.Get("establishments.nodes.0.urn").Int())
	proposer := first.WithToken(authtest.NewUser(b, first.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: urn}).Token)
	approver := first.WithToken(authtest.Member(b, first.Pool, auth.BackOffice).Token)
	bare := bareCommit(b, first)

	var ours, theirs []time.Duration
	for round := range rounds {
		name := fmt.Sprint("Larkfield School ", round)
		ids := proposer.Query(`mutation($urn: Int!, $name: String!) {
			proposeChangeRequests(record: {urn: $urn}, changes: [{field: "name", value: $name}]) { changeRequests { id } } }`,
			apptest.Vars{"urn": urn, "name": name}).Get("proposeChangeRequests.changeRequests.#.id").Value()

		began := time.Now()
		approved := approver.Query(`mutation($ids: [ID!]!) { approveChangeRequests(ids: $ids) { revision } }`, apptest.Vars{"ids": ids})
		revision := strconv.FormatInt(approved.Get("approveChangeRequests.revision").Int(), 10)
		read := second.WithHeader(graph.MinRevisionHeader, revision).Query(`query($urn: Int!) { establishment(urn: $urn) { name } }`, apptest.Vars{"urn": urn})
		ours, theirs = append(ours, time.Since(began)), append(theirs, bare())
		require.Equal(b, name, read.Get("establishment.name").String())
	}

	slices.Sort(ours)
	slices.Sort(theirs)
	for label, rank := range map[string]int{"p50": rounds / 2, "p99": rounds * 99 / 100} {
		b.ReportMetric(ours[rank].Seconds()*1000, label+"-ms")
		b.ReportMetric(float64(ours[rank])/float64(theirs[rank]), label+"-x-bare")
	}
	b.ReportMetric(0, "ns/op")
}

func bareCommit(b *testing.B, node *apptest.Node) func() time.Duration {
	b.Helper()
	listener, err := pgx.Connect(b.Context(), node.Config.DatabaseURL)
	require.NoError(b, err)
	b.Cleanup(func() { _ = listener.Close(b.Context()) })
	_, err = listener.Exec(b.Context(), "create table bare (n serial); listen bare")
	require.NoError(b, err)
	return func() time.Duration {
		began := time.Now()
		require.NoError(b, pgx.BeginFunc(b.Context(), node.Pool, func(tx pgx.Tx) error {
			_, err := tx.Exec(b.Context(), "insert into bare default values; notify bare")
			return err
		}))
		_, err := listener.WaitForNotification(b.Context())
		require.NoError(b, err)
		return time.Since(began)
	}
}
