package bench_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/bulk"
)

// BenchmarkBulkUpdate previews, applies and publishes a new capacity for 50,000 establishments, beside one
// UPDATE of the same rows in a copy of their table, and beside an upload of a tenth of them. A smaller
// register gets fewer rows, in proportion.
func BenchmarkBulkUpdate(b *testing.B) {
	rows := int(50_000 * min(registerSource(b).Scale, 1))
	// The node serves no reads: bringing its search index up to date would compete for the same cores.
	node := apptest.Start(b, func(config *app.Config) { config.PollOnly, config.PollEvery = true, time.Hour })
	node.Import(registerFiles(b))
	ctx := authtest.Member(b, node.Pool, auth.BackOffice).Context(b)
	found, _ := node.Pool.Query(ctx, "select urn from establishment order by urn limit $1", rows)
	urns, err := pgx.CollectRows(found, pgx.RowTo[int32])
	require.NoError(b, err)
	require.Len(b, urns, rows)
	execute := func(sql string, args ...any) float64 {
		began := time.Now()
		_, err := node.Pool.Exec(ctx, sql, args...)
		require.NoError(b, err)
		return time.Since(began).Seconds()
	}
	execute("create table plain (like establishment including all); insert into plain select * from establishment")

	capacity := 100_000
	upload := func(urns []int32) (previewing, whole float64) {
		capacity++
		content := []byte("URN,Capacity\n")
		for _, urn := range urns {
			content = fmt.Appendf(content, "%d,%d\n", urn, capacity)
		}
		began := time.Now()
		previewed, err := node.Bulk.Preview(ctx, sheet.File{Name: "capacities.csv", Data: bytes.NewReader(content), Size: int64(len(content))}, bulk.Options{})
		require.NoError(b, err)
		previewing = time.Since(began).Seconds()
		ran, err := node.Bulk.ConfirmHere(ctx, previewed.ID, bulk.Choice{}, nil)
		require.NoError(b, err)
		require.Equal(b, bulk.Counts{Applies: len(urns)}, ran.Counts)
		return previewing, time.Since(began).Seconds()
	}

	var plain, tenth, previewing, whole float64
	for b.Loop() {
		execute("vacuum analyze")
		plain += execute("update plain set capacity = $2 where urn = any($1)", urns, capacity)
		_, seconds := upload(urns[:rows/10])
		tenth += seconds
		first, seconds := upload(urns)
		previewing, whole = previewing+first, whole+seconds
	}
	b.ReportMetric(whole/plain, "x-plain-update")
	b.ReportMetric(whole/tenth, "x-tenth-of-rows")
	b.ReportMetric(plain/float64(b.N), "s-plain-update")
	b.ReportMetric(previewing/float64(b.N), "s-preview")
	b.ReportMetric(whole/float64(b.N), "s-preview-and-apply")
}
