package bench_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

// BenchmarkHistory imports five years of generated monthly downloads, and compares the last year with the first.
// Each date's time is taken as a multiple of only reading its files, so that a machine's changing load cancels out.
func BenchmarkHistory(b *testing.B) {
	options := demo.Options{Seed: 1, Scale: registerSource(b).Scale, Today: time.Now()}
	today, months := register.Today(options.Today), 60
	if options.Scale < 0.1 {
		months = 5 // So small a register only shows that this works.
	}
	year := months / 5
	for b.Loop() {
		node := apptest.Start(b)
		empty := databaseSize(b, node)
		var dates []dateCost
		for month := range months {
			options.Day = today.AddDate(0, month-months, 1-today.Time().Day())
			dates = append(dates, importFiles(b, node, options, options.Day))
		}
		// The last files again, under the next day's date.
		repeat := importFiles(b, node, options, options.Day.AddDate(0, 0, 1))

		first, last := dates[1:1+year], dates[months-year:]
		b.ReportMetric(medianOf(dates[1:], func(d dateCost) float64 { return d.importing.Seconds() }), "s/date")
		b.ReportMetric(medianOf(dates[1:], dateCost.timesReading), "x-reading")
		b.ReportMetric(medianOf(last, dateCost.timesReading)/medianOf(first, dateCost.timesReading), "x-first-year")
		b.ReportMetric(bytesPerChange(first), "B/change-first-year")
		b.ReportMetric(bytesPerChange(last), "B/change-last-year")
		b.ReportMetric(float64(repeat.grown)/(1<<10), "KB/unchanged-date")
		b.ReportMetric(float64(databaseSize(b, node)-empty)/float64(dates[0].grown), "x-first-date-disk")
	}
}

// dateCost is what one date of a history took. Its changes are entries in the history: one for each field, or new record.
type dateCost struct {
	importing, reading time.Duration
	changes, grown     int64
}

func (d dateCost) timesReading() float64 { return d.importing.Seconds() / d.reading.Seconds() }

// importFiles generates a day's files, and imports them as those of the given one. Only one date's are on disk at a time.
func importFiles(b *testing.B, node *apptest.Node, options demo.Options, day register.Date) (cost dateCost) {
	ctx, dir := b.Context(), b.TempDir()
	defer func() { require.NoError(b, os.RemoveAll(dir)) }()
	require.NoError(b, demo.Write(dir, options))
	paths, err := sheet.Find([]string{dir})
	require.NoError(b, err)
	var files []importer.LocalFile
	for _, path := range paths {
		files = append(files, importer.LocalFile{Name: filepath.Base(path) + "-" + string(day), Path: path})
		cost.reading += timeToRead(b, path)
	}

	size, began := databaseSize(b, node), time.Now()
	history, err := importer.PlanHistory(ctx, node.Pool, files, register.Today(options.Today))
	require.NoError(b, err)
	require.Len(b, history.Due, 1)
	report, err := history.Due[0].Import(ctx, node.Writer, importer.Request{})
	require.NoError(b, err)
	cost.importing = time.Since(began)
	require.Zero(b, report.Refused())

	cost.grown = databaseSize(b, node) - size
	require.NoError(b, node.Pool.QueryRow(ctx, "select count(*) from history where revision = $1", report.Revision).Scan(&cost.changes))
	if testing.Verbose() {
		b.Logf("%s: %.2f s, %.1f times reading; %d changes, %d KB", day, cost.importing.Seconds(), cost.timesReading(), cost.changes, cost.grown>>10)
	}
	return cost
}

// timeToRead returns how long it takes to split a file into cells.
func timeToRead(b *testing.B, path string) time.Duration {
	file, err := os.Open(path)
	require.NoError(b, err)
	defer file.Close()
	info, err := file.Stat()
	require.NoError(b, err)
	began := time.Now()
	require.NoError(b, sheet.Read(b.Context(), sheet.File{Name: path, Data: file, Size: info.Size()}, sheet.Options{}, func(table *sheet.Table) error {
		for _, err := range table.Rows() {
			if err != nil {
				return err
			}
		}
		return nil
	}))
	return time.Since(began)
}

func databaseSize(b *testing.B, node *apptest.Node) (bytes int64) {
	require.NoError(b, node.Pool.QueryRow(b.Context(), "select pg_database_size(current_database())").Scan(&bytes))
	return bytes
}

func medianOf(dates []dateCost, figure func(dateCost) float64) float64 {
	figures := make([]float64, len(dates))
	for i, d := range dates {
		figures[i] = figure(d)
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func bytesPerChange(dates []dateCost) float64 {
	var grown, changes int64
	for _, d := range dates {
		grown, changes = grown+d.grown, changes+d.changes
	}
	return float64(grown) / float64(changes)
}
