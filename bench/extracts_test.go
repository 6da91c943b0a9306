package bench_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/dataset"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/apptest"
)

func BenchmarkExtracts(b *testing.B) {
	node := apptest.Start(b)
	node.Import(registerFiles(b))
	b.Run("legacy", func(b *testing.B) { legacyAgainstCopy(b, node) })
	// The daily job: every standard extract in every format, stored and verified.
	b.Run("job", func(b *testing.B) {
		for b.Loop() {
			record, err := node.Queue.RunHere(b.Context(), queue.Request{Job: extract.ExtractsJob}, nil)
			require.NoError(b, errors.Join(err, record.Err()))
		}
	})
}

// legacyAgainstCopy writes the five legacy files to disk. Its baseline is COPY TO of plain tables that
// already hold the views' rows and names, so the baseline joins and sorts nothing.
func legacyAgainstCopy(b *testing.B, node *apptest.Node) {
	ctx := b.Context()
	for name, view := range dataset.LegacyViews {
		_, err := node.Pool.Exec(ctx, "create table if not exists flat_"+name+" as table gias_sharing."+view)
		require.NoError(b, err)
	}
	_, err := node.Pool.Exec(ctx, "vacuum analyze")
	require.NoError(b, err)
	conn, err := node.Pool.Acquire(ctx)
	require.NoError(b, err)
	defer conn.Release()

	folder := b.TempDir()
	writeAll := func(write func(name string, out io.Writer) error) time.Duration {
		began := time.Now()
		for name := range dataset.LegacyViews {
			file, err := os.Create(filepath.Join(folder, name))
			require.NoError(b, err)
			out := bufio.NewWriterSize(file, 256<<10)
			require.NoError(b, errors.Join(write(name, out), out.Flush(), file.Close()))
		}
		return time.Since(began)
	}
	var ours, copying time.Duration
	for b.Loop() {
		copying += writeAll(func(name string, out io.Writer) error {
			_, err := conn.Conn().PgConn().CopyTo(ctx, out, "copy flat_"+name+" to stdout (format csv, header, force_quote *, encoding 'WIN1252')")
			return err
		})
		ours += writeAll(func(name string, out io.Writer) error {
			_, err := node.Extracts.WriteStandard(ctx, out, name, format.LegacyCSV)
			return err
		})
	}
	b.ReportMetric(ours.Seconds()/copying.Seconds(), "x-COPY")
	b.ReportMetric(ours.Seconds()/float64(b.N), "s")
}

// BenchmarkExtractMemory reports the most that writing a legacy file adds to the live heap, at two sizes of register.
func BenchmarkExtractMemory(b *testing.B) {
	for _, scale := range []float64{0.1, 1} {
		b.Run(fmt.Sprint("scale=", scale), func(b *testing.B) {
			node := apptest.Start(b)
			node.Import(apptest.DemoFiles(b, scale))
			gauge := &heapGauge{before: liveBytes()}
			for b.Loop() {
				for name := range dataset.LegacyViews {
					_, err := node.Extracts.WriteStandard(b.Context(), gauge, name, format.LegacyCSV)
					require.NoError(b, err)
				}
			}
			b.ReportMetric(float64(gauge.most)/(1<<20), "MB-added")
		})
	}
}

// heapGauge discards a file, and weighs the heap every so often as it goes by.
type heapGauge struct {
	before, most int64
	writes       int
}

func (g *heapGauge) Write(p []byte) (int, error) {
	if g.writes++; g.writes%20 == 1 {
		g.most = max(g.most, liveBytes()-g.before)
	}
	return len(p), nil
}

func liveBytes() int64 {
	runtime.GC()
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
