package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/gias-register/gias/bench/memory"
)

// firstImport times an import into an empty register, through to published, beside a plain COPY of the same files.
func (b *bench) firstImport(ctx context.Context) error {
	log.Print("importing beside a plain COPY")
	var times figures
	var peakMB float64
	for range b.Rounds {
		d, err := b.emptyDatabase(ctx, "first_import")
		if err != nil {
			return err
		}
		if _, err := d.run(ctx, "cache", "clear"); err != nil { // Any command migrates, which is no part of importing.
			return err
		}
		copied, err := d.copyFiles(ctx, b.files)
		if err != nil {
			return err
		}
		began := time.Now()
		output, residentMB, err := memory.Run(d.command(ctx, "import", b.files))
		if err != nil {
			return fmt.Errorf("gias import: %w\n%s", err, output)
		}
		took := time.Since(began)
		times, peakMB = append(times, took.Seconds()/copied.Seconds()), max(peakMB, residentMB)
		b.report.note("An import took %.1f s, and COPY %.2f s.", took.Seconds(), copied.Seconds())
		d.pool.Close()
	}
	b.report.judge("A first import", "at most 5 times COPY", times.times(), times.median() <= 5)
	if peakMB > 0 {
		b.report.judge("Memory of a first import", "600 MB", whole(peakMB)+" MB", peakMB <= 600)
	}
	return nil
}

// copyFiles returns how long it takes to COPY each file into a table of text with no index. Unpacking is not counted.
func (d *database) copyFiles(ctx context.Context, dir string) (took time.Duration, err error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.csv*"))
	if err != nil {
		return 0, err
	}
	conn, err := d.pool.Acquire(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Release()
	for i, path := range paths {
		content, err := unpacked(path)
		if err != nil {
			return 0, err
		}
		header, _ := bufio.NewReader(bytes.NewReader(content)).ReadString('\n')
		columns := make([]string, strings.Count(header, ",")+1)
		for j := range columns {
			columns[j] = fmt.Sprintf("c%d text", j)
		}
		if _, err := conn.Exec(ctx, fmt.Sprintf("create table plain%d (%s)", i, strings.Join(columns, ", "))); err != nil {
			return 0, err
		}
		began := time.Now()
		statement := fmt.Sprintf("copy plain%d from stdin (format csv, header, encoding 'LATIN1')", i)
		if _, err := conn.Conn().PgConn().CopyFrom(ctx, bytes.NewReader(content), statement); err != nil {
			return 0, fmt.Errorf("copy %s: %w", path, err)
		}
		took += time.Since(began)
	}
	return took, nil
}

func unpacked(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil || filepath.Ext(path) != ".gz" {
		return content, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
