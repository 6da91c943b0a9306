package bench_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/embedded"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/mirror"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/apptest"
)

// BenchmarkMirror times a first load against COPY of the same rows, and an edit until the mirror has committed it
// against the time until a second node serves it. Both databases are in the embedded server, whose commits reach the disk.
func BenchmarkMirror(b *testing.B) {
	server, err := embedded.Start(b.Context(), b.TempDir())
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, server.Close()) })
	node := apptest.Start(b, func(config *app.Config) { config.DatabaseURL = server.URL(embedded.Database) })
	node.Import(registerFiles(b))
	made, err := node.Queue.RunHere(b.Context(), queue.Request{Job: extract.ExtractsJob, Options: extract.Options{Names: extract.SnapshotNames()}}, nil)
	require.NoError(b, err)
	require.Equal(b, queue.Succeeded, made.State, made.Cause)

	_, err = node.Pool.Exec(b.Context(), "create database partner")
	require.NoError(b, err)
	config := mirror.Config{Server: node.URL, Database: server.URL("partner"), Logger: slog.New(slog.DiscardHandler)}
	partner, err := pgx.Connect(b.Context(), config.Database)
	require.NoError(b, err)
	b.Cleanup(func() { _ = partner.Close(b.Context()) })

	b.Run("load", func(b *testing.B) { benchmarkMirrorLoad(b, config, partner) })
	b.Run("edit", func(b *testing.B) { benchmarkMirrorEdit(b, config, partner, node) })
}

// benchmarkMirrorLoad gives COPY every advantage: its text is in memory, and its tables have no keys or indexes.
func benchmarkMirrorLoad(b *testing.B, config mirror.Config, partner *pgx.Conn) {
	const rounds = 3
	ctx, texts := b.Context(), map[string]*bytes.Buffer{}
	config.Once = true
	var ours, theirs []time.Duration
	for range rounds {
		_, err := partner.Exec(ctx, "drop schema if exists gias_mirror, bare cascade; create schema bare")
		require.NoError(b, err)
		began := time.Now()
		require.NoError(b, mirror.Run(ctx, config))
		ours = append(ours, time.Since(began))

		for _, name := range extract.SnapshotNames() {
			if name = strings.TrimPrefix(name, "snapshot_"); texts[name] == nil {
				texts[name] = new(bytes.Buffer)
				_, err := partner.PgConn().CopyTo(ctx, texts[name], "copy gias_mirror."+name+" to stdout")
				require.NoError(b, err)
			}
		}
		began = time.Now()
		require.NoError(b, pgx.BeginFunc(ctx, partner, func(tx pgx.Tx) error {
			for name, text := range texts {
				_, err := tx.Exec(ctx, fmt.Sprintf("create table bare.%s (like gias_mirror.%[1]s)", name))
				require.NoError(b, err)
				_, err = partner.PgConn().CopyFrom(ctx, bytes.NewReader(text.Bytes()), "copy bare."+name+" from stdin")
				require.NoError(b, err)
			}
			return nil
		}))
		theirs = append(theirs, time.Since(began))
	}
	b.ReportMetric(median(ours).Seconds(), "load-s")
	b.ReportMetric(float64(median(ours))/float64(median(theirs)), "x-copy")
	b.ReportMetric(0, "ns/op")
}

// benchmarkMirrorEdit times the two in turn, so that neither waits for the processor while the other works.
func benchmarkMirrorEdit(b *testing.B, config mirror.Config, partner *pgx.Conn, node *apptest.Node) {
	const rounds, edits = 4, 25
	second := apptest.Start(b, apptest.Beside(node), func(config *app.Config) { config.DataDir = node.Config.DataDir })
	urn := node.Query(`{ establishments(filter: {isOpen: true, typeCodes: ["01"]}, first: 1) { nodes { urn } } }`, nil).Get("establishments.nodes.0.urn").Int()
	steward, serial := node.WithToken(authtest.Member(b, node.Pool, auth.BackOffice).Token), 5000
	timed := func(times []time.Duration, read func(revision int) (capacity int)) []time.Duration {
		for range edits {
			serial++
			began := time.Now()
			edited := steward.Query(`mutation($urn: Int!, $capacity: String!) {
				proposeChangeRequests(record: {urn: $urn}, changes: [{field: "capacity", value: $capacity}]) { revision } }`,
				apptest.Vars{"urn": urn, "capacity": strconv.Itoa(serial)})
			capacity := read(int(edited.Get("proposeChangeRequests.revision").Int()))
			times = append(times, time.Since(began))
			require.Equal(b, serial, capacity)
		}
		return times
	}

	var ours, theirs []time.Duration
	for range rounds {
		theirs = timed(theirs, func(revision int) int {
			return int(second.WithHeader(graph.MinRevisionHeader, strconv.Itoa(revision)).
				Query(`query($urn: Int!) { establishment(urn: $urn) { capacity } }`, apptest.Vars{"urn": urn}).Get("establishment.capacity").Int())
		})

		ctx, stop := context.WithCancel(b.Context())
		reached := make(chan int, 2*edits)
		config.Reached = func(revision int) { reached <- revision }
		go func() {
			defer close(reached)
			assert.NoError(b, mirror.Run(ctx, config))
		}()
		<-reached
		ours = timed(ours, func(revision int) (capacity int) {
			for at := range reached {
				if at >= revision {
					break
				}
			}
			require.NoError(b, partner.QueryRow(ctx, "select capacity from gias_mirror.establishments where urn = $1", urn).Scan(&capacity))
			return capacity
		})
		stop()
		for range reached {
			continue
		}
	}
	b.ReportMetric(median(ours).Seconds()*1000, "edit-ms")
	b.ReportMetric(float64(median(ours))/float64(median(theirs)), "x-second-node")
	b.ReportMetric(0, "ns/op")
}
