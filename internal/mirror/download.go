package mirror

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// snapshotWait is how long a server may take to make a snapshot, and snapshotPoll how often it is asked meanwhile.
	snapshotWait, snapshotPoll = 10 * time.Minute, 500 * time.Millisecond
	// A download is given up if it takes longer than downloadGrace and a second for each slowestRate bytes.
	downloadGrace, slowestRate = 30 * time.Second, 32 << 10
)

// snapshot is the server's latest. Each file is fetched when it is first read.
type snapshot struct {
	source   *source
	revision int
	tables   []table
	fetched  map[string]*os.File
}

// snapshot waits while the server makes one, and calls waiting with its first word on that.
func (s *source) snapshot(ctx context.Context, waiting func(why string)) (*snapshot, error) {
	var listed extract.Snapshot
	for began, isFirst := time.Now(), true; ; isFirst = false {
		request, err := upstream.NewRequest(ctx, http.MethodGet, s.address+extract.SnapshotPath, http.NoBody)
		if err != nil {
			return nil, err
		}
		if _, err = s.single.JSON(request, &listed); err == nil {
			break
		}
		refusal, ok := errors.AsType[*upstream.StatusError](err)
		if !ok || refusal.Status != http.StatusServiceUnavailable {
			return nil, fmt.Errorf("find the snapshot: %w", err)
		}
		if time.Since(began) > snapshotWait {
			return nil, fault.New(fault.Unavailable, "the register has made no snapshot in %s; has it a worker?", snapshotWait)
		}
		if isFirst {
			waiting(fmt.Sprintf("%.200s", strings.TrimSpace(string(refusal.Body))))
		}
		rest(ctx, snapshotPoll)
	}
	found := &snapshot{source: s, revision: listed.Revision, fetched: map[string]*os.File{}}
	for _, t := range listed.Tables {
		found.tables = append(found.tables, table{t})
	}
	return found, nil
}

func (s *snapshot) close() {
	for _, file := range s.fetched {
		_ = file.Close()
	}
}

// read calls visit with some fields of each of a table's rows.
func (s *snapshot) read(ctx context.Context, name string, fields []string, visit func(cells []string) error) error {
	file, err := s.fetch(ctx, name)
	if err != nil {
		return err
	}
	return format.ReadParquet(file, fields, visit)
}

func (s *snapshot) fetch(ctx context.Context, name string) (*io.SectionReader, error) {
	var files []extract.SnapshotFile
	if i := slices.IndexFunc(s.tables, func(t table) bool { return t.Name == name }); i >= 0 {
		files = s.tables[i].Files
	}
	i := slices.IndexFunc(files, func(f extract.SnapshotFile) bool { return f.Format == format.Parquet })
	if i < 0 {
		return nil, fault.New(upstream.Refused, "the snapshot has no Parquet file of %s", name)
	}
	if s.fetched[name] == nil {
		disk, err := os.CreateTemp("", "gias-mirror-")
		if err != nil {
			return nil, err
		}
		// With no name, the file goes with the process however that ends.
		if err := errors.Join(os.Remove(disk.Name()), s.source.download(ctx, files[i], disk)); err != nil {
			return nil, fmt.Errorf("download the snapshot of %s: %w", name, errors.Join(err, disk.Close()))
		}
		s.fetched[name] = disk
	}
	return io.NewSectionReader(s.fetched[name], 0, files[i].Bytes), nil
}

func (s *source) download(ctx context.Context, file extract.SnapshotFile, to io.Writer) error {
	limited, cancel := context.WithTimeout(ctx, downloadGrace+time.Duration(file.Bytes/slowestRate)*time.Second)
	defer cancel()
	request, err := upstream.NewRequest(limited, http.MethodGet, s.address+"/"+strings.TrimPrefix(file.Path, "/"), http.NoBody)
	if err != nil {
		return err
	}
	sum := sha256.New()
	var diskErr error
	err = s.files.Do(request, func(_ http.Header, body io.Reader) error {
		_, err := io.Copy(io.MultiWriter(to, sum), io.LimitReader(body, file.Bytes))
		if onDisk, ok := errors.AsType[*os.PathError](err); ok {
			diskErr = onDisk
		}
		return err
	})
	switch {
	case diskErr != nil:
		return diskErr
	case err != nil && limited.Err() != nil && ctx.Err() == nil:
		return fault.New(fault.Unavailable, "it stalled")
	case upstream.HasStatus(err, http.StatusNotFound):
		return fault.New(fault.Unavailable, "the register has withdrawn it")
	case err == nil && hex.EncodeToString(sum.Sum(nil)) != file.SHA256:
		return fault.New(fault.Unavailable, "it was damaged on the way")
	}
	return err
}
